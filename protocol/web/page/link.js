// A game and its settings as the part of an address after "#".
// The version stands last, so a link that was cut short is noticed.

import { say } from "./language.js";

/** @import { GameName, Settings } from "./types.js" */

const VERSION = "1";

export const CHOICES = /** @type {const} */ ({
  you: ["first", "second", "both", "watch"],
  rule: ["freestyle", "standard", "renju", "caro", "caro-overline"],
  searcher: ["default", "alphabeta", "mcts"],
});

/** @type {Record<string, [number, number]>} */
const RANGES = { level: [0, 100], time: [10, 600000], workers: [0, 16] };

/** @param {GameName} game
 * @returns {Settings} */
export function defaultSettings(game) {
  return {
    game,
    rule: "freestyle",
    width: 15,
    height: 15,
    start: "",
    moves: [],
    you: "first",
    level: 100,
    time: 1000,
    searcher: "default",
    workers: 0,
  };
}

/** @param {{ width: number, height: number }} size */
export function writeSize({ width, height }) {
  return width === height ? `${width}` : `${width}x${height}`;
}

/** One setting from its text; undefined if that is not one. The engine judges sizes and moves.
 * @param {string} name
 * @param {string} text
 * @returns {Partial<Settings> | undefined} */
export function readSetting(name, text) {
  if (name === "start") return { start: text };
  if (name === "moves") return { moves: text ? text.split(/[;,]/) : [] };
  if (name === "size") {
    const [, width, height = width] = /^(\d{1,2})(?:x(\d{1,2}))?$/.exec(text) ?? [];
    return width ? { width: Number(width), height: Number(height) } : undefined;
  }
  if (Object.hasOwn(RANGES, name)) {
    const [low, high] = RANGES[name];
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    return value >= low && value <= high ? { [name]: value } : undefined;
  }
  const known = Object.entries(CHOICES).some(
    ([key, values]) => key === name && values.some((value) => value === text),
  );
  return known ? { [name]: text } : undefined;
}

/** @param {Settings} settings */
export function writeLink(settings) {
  const { game, rule, start, searcher, you, level, time, workers } = settings;
  const own = game === "gomoku" ? { rule, size: writeSize(settings), start } : { searcher };
  const moves = settings.moves.join(",").replaceAll(" ", "+");
  return `#${Object.entries({ game, ...own, you, level, time, workers, moves, v: VERSION })
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name}=${value}`)
    .join("&")}`;
}

/** What can be read of a link, and the first part that cannot.
 * @param {string} hash
 * @returns {{ settings: Settings, damage?: string }} */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const settings = defaultSettings(fields.get("game") === "tiles" ? "tiles" : "gomoku");
  let damage;
  for (const [name, text] of fields) {
    if ((name === "game" && text === settings.game) || (name === "v" && text === VERSION)) continue;
    const setting = readSetting(name, text);
    Object.assign(settings, setting);
    if (!setting) damage ??= `${name}=${text}`.slice(0, 40);
  }
  if ([...fields].length > 1 && !fields.has("v")) damage ??= say("cutShort");
  return { settings, damage };
}
