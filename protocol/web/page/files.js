// Opening and saving gomoku games.
import { messageOf, notify } from "./dom.js";
import { say } from "./language.js";

/** @import { Match } from "./match.js" */

/** One byte past the engine's limit is enough for it to refuse the file. */
const READ_BYTES = (64 << 20) + 1;

/** The game opens with a person on both sides, so that the engine adds nothing to it unasked.
 * @param {Match} match
 * @param {File} file
 * @param {() => void} onLeave Called before the old game goes, so not for a bad file. */
export async function openFile(match, file, onLeave) {
  try {
    const bytes = new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer());
    const { games, notes, ...record } = await match.referee.call("read_file", bytes);
    onLeave();
    await match.load({ ...record, you: "both" });
    notify([games > 1 ? say("firstOfMany", games) : "", notes].join(" ").trim());
  } catch (error) {
    notify(say("badFile", file.name, messageOf(error)));
  }
}

/** @param {Match} match
 * @param {"psq" | "sgf"} format */
export async function saveFile(match, format) {
  try {
    const { contents } = await match.referee.call("write_file", match.settings, format);
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `fivefold.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch (error) {
    notify(messageOf(error));
  }
}
