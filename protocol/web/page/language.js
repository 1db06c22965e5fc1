// The reader's language, and words and numbers in it.
import { LANGUAGES, STRINGS } from "./strings.js";

/** @typedef {keyof typeof STRINGS} Word */

let column = 0;
/** @type {Intl.NumberFormat | undefined} */
let compact;

/** The first of a browser's language tags that the page speaks.
 * @param {readonly string[]} tags */
export function chooseLanguage(tags) {
  const tag = tags.find((each) => /^(en|zh)\b/i.test(each)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /^zh-(Hant|TW|HK|MO)/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

/** Also rewrites the elements that name a word in data-text or data-label.
 * @param {string} language */
export function setLanguage(language) {
  column = LANGUAGES.indexOf(language);
  compact = undefined;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = say(/** @type {Word} */ (element.getAttribute("data-text")));
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(/** @type {Word} */ (element.getAttribute("data-label")));
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/** @param {Word} word
 * @param {...(string | number)} values */
export function say(word, ...values) {
  return STRINGS[word][column].replace(/\{(\d)\}/g, (_, place) => String(values[place]));
}

/** A large number in short, such as 1.2M.
 * @param {number} count */
export function sayCount(count) {
  compact ??= new Intl.NumberFormat(LANGUAGES[column], {
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  return compact.format(count);
}

/** @param {import("./types.js").GameName} game
 * @param {number} player */
export function sayPlayer(game, player) {
  if (game === "gomoku") return say(player ? "white" : "black");
  return say(player ? "coral" : "jade");
}
