// The module searches exactly as the native program does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { loadEngine } from "./site.js";

const native =
  process.env.FIVEFOLD ?? fileURLToPath(new URL("../../build/release/fivefold", import.meta.url));
const skip = !existsSync(native) && "there is no native build";

for (const game of /** @type {const} */ (["gomoku", "tiles"])) {
  test(`the ${game} bench has the native scores, moves and node counts`, { skip }, async () => {
    const { output } = JSON.parse((await loadEngine()).bench(game));
    const expected = execFileSync(native, ["bench", "--game", game], { encoding: "utf8" });
    assert.equal(output.replace(/\d+ nps/, ""), expected.replace(/\d+ nps/, ""));
  });
}
