// The form of settings.
import { byId, html, update } from "./dom.js";
import { say, sayPlayer } from "./language.js";
import { CHOICES, readSetting, writeSize } from "./link.js";
import { FULL_LEVEL } from "./match.js";

/** @import { Settings } from "./types.js" */

const LEVELS = /** @type {const} */ ({
  0: "beginner",
  25: "casual",
  50: "club",
  75: "strong",
  100: "full",
});
const SIZES = Array.from({ length: 26 }, (_, i) => `${5 + i}`);
const TIMES = ["100", "300", "1000", "3000", "10000", "30000"];

/** For each field: its value, the values on offer, and how one is named.
 * @param {Settings} settings
 * @returns {Record<string, [string | number, readonly string[], (value: never) => string]>} */
function fields(settings) {
  const { game, you, level, rule, time, searcher, workers } = settings;
  const sides = {
    first: say("movesFirst", sayPlayer(game, 0)),
    second: say("movesSecond", sayPlayer(game, 1)),
    both: say("both"),
    watch: say("watch"),
  };
  return {
    you: [you, CHOICES.you, (/** @type {keyof typeof sides} */ side) => sides[side]],
    level: [
      level,
      Object.keys(LEVELS),
      (/** @type {keyof typeof LEVELS} */ value) =>
        value in LEVELS ? say(LEVELS[value]) : `${value}`,
    ],
    rule: [rule, CHOICES.rule, say],
    size: [
      writeSize(settings),
      SIZES,
      (/** @type {string} */ size) =>
        size.includes("x") ? size.replace("x", " × ") : `${size} × ${size}`,
    ],
    time: [time, TIMES, (/** @type {string} */ ms) => say("seconds", Number(ms) / 1000)],
    searcher: [searcher, CHOICES.searcher, say],
    workers: [
      workers,
      ["0", "1", "2", "4", "8"],
      (count) => (count === "0" ? say("default") : count),
    ],
  };
}

/** @param {Settings} settings */
export function showSettings(settings) {
  const offers = fields(settings);
  for (const select of byId("settings").querySelectorAll("select")) {
    const [current, values, label] = offers[select.name];
    const all = new Set([...values, `${current}`]);
    update(
      select,
      [...all].map((value) => html("option", { value }, label(/** @type {never} */ (value)))),
    );
    if (select.value !== `${current}`) select.value = `${current}`;
  }
}

/** Below full strength the engine always uses alpha-beta on one worker, and the form shows that.
 * @param {Partial<Settings>} changes
 * @returns {Partial<Settings>} */
function reconcile(changes) {
  const { level = FULL_LEVEL, searcher, workers = 1 } = changes;
  if (level < FULL_LEVEL) return { level, searcher: "default", workers: 0 };
  return searcher === "mcts" || workers > 1 ? { ...changes, level } : changes;
}

/** @param {(changes: Partial<Settings>) => void} listener */
export function onSetting(listener) {
  byId("settings").onchange = (event) => {
    const { name, value } = /** @type {HTMLSelectElement} */ (event.target);

    listener(reconcile(readSetting(name, value) ?? {}));
  };
}
