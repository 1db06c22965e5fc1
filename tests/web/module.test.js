// The WebAssembly module's calls, without a browser.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE, loadEngine } from "./site.js";

/** @import { GameRecord, GomokuView, Report, TilesView } from "../../protocol/web/page/types.js" */

/** @type {Report[]} */
const reports = [];
const engine = await loadEngine({ onReport: (json) => reports.push(JSON.parse(json)) });

/** @param {number[]} black
 * @param {number[]} white
 * @returns {number[]} */
function board(black, white, area = 225) {
  return Array.from({ length: area }, (_, i) =>
    black.includes(i) ? 1 : white.includes(i) ? -1 : 0,
  );
}

/** @param {string[]} moves
 * @returns {TilesView & { error?: string }} */
function tiles(moves, draft = "") {
  return JSON.parse(engine.describe_game({ game: "tiles", moves }, draft));
}

test("search_best_move takes a five or blocks one, even with no time", () => {
  const cells = board([140, 141, 142, 143], [139, 0, 2]);
  for (const isBlack of [true, false]) {
    const { r, c, move, nodes, heatmap, pv } = JSON.parse(
      engine.search_best_move(cells, isBlack, 0),
    );
    assert.deepEqual([r, c, move, pv[0].move], [9, 9, "j10", "j10"]);
    assert.ok(nodes > 0 && heatmap.length > 0);
  }
});

test("allowed_moves confines the search, which reports as it goes", () => {
  reports.length = 0;
  const allowed = [0, 17, 224];
  /** @type {Report} */
  const { r, c, heatmap } = JSON.parse(
    engine.search_best_move(Int8Array.from(board([112], [])), false, 50, allowed),
  );
  assert.ok(allowed.includes(r * 15 + c));
  assert.deepEqual(new Set(heatmap.map((point) => point.r * 15 + point.c)), new Set(allowed));
  assert.equal(reports[0].phase, "root");
});

test("other rules and sizes have their own call", () => {
  const cells = board([20, 21, 22, 24, 25], [], 10 * 7);
  const search = (/** @type {"freestyle" | "standard"} */ rule) =>
    JSON.parse(engine.search_position(rule, 10, 7, cells, true, 20));
  assert.deepEqual([search("freestyle").move, search("freestyle").mate], ["d3", 1]);
  assert.notEqual(search("standard").mate, 1);
});

test("bad arguments give an error that names the cause, and the engine lives on", () => {
  const empty = board([], []);
  const game = { game: "gomoku", moves: ["h8"] };
  /** @type {[keyof typeof engine, unknown[], RegExp][]} */
  const cases = [
    ["search_best_move", [], /is_black_turn/],
    ["search_best_move", [null, true, 10], /cells must be an array/],
    ["search_best_move", [empty.slice(1), true, 10], /224 values, not 225/],
    ["search_best_move", [empty.with(3, 2), true, 10], /cells\[3\] is 2/],
    ["search_best_move", [empty.with(3, 0.5), true, 10], /cells\[3\]/],
    ["search_best_move", [empty.with(3, 2 ** 32), true, 10], /cells\[3\]/],
    ["search_best_move", [empty, "yes", 10], /is_black_turn/],
    ["search_best_move", [empty, true, NaN], /think_time_ms/],
    ["search_best_move", [empty, true, -1], /time must be/],
    ["search_best_move", [empty, true, 10, [225]], /allowed_moves\[0\] is 225/],
    ["search_best_move", [empty, true, 10, [-1]], /allowed_moves\[0\] is -1/],
    ["search_best_move", [empty, true, 10, Array(40000).fill(1)], /more than/],
    ["search_best_move", [board([112], []), false, 10, [112]], /h8 is occupied/],
    ["search_best_move", [board([0, 1, 2, 3, 4], []), false, 10], /over/],
    ["search_best_move", [Array(2 ** 31), true, 10], /cells has more than/],
    ["search_game", [game], /options must be an object/],
    ["describe_game", [null], /game must be an object/],
    ["search_position", ["chess", 15, 15, empty, true, 10], /chess/],
    ["search_position", ["renju", 31, 15, empty, true, 10], /31/],
    ["search_game", [{ game: "go", moves: [] }, { timeMs: 10 }], /go/],
    ["search_game", [game, { timeMs: 10, level: 101 }], /level/],
    ["search_game", [game, { timeMs: 10, searcher: "luck" }], /searcher/],
    ["search_game", [game, { timeMs: 10, allowed: ["h8"] }], /occupied/],
    ["describe_game", [{ ...game, moves: ['"\\<b>é'] }], /move 1/],
    ["describe_game", [{ ...game, start: "a1" }], /set-up/],
    ["describe_game", [{ ...game, start: "a1/a1/b" }], /one point/],
    ["describe_game", [{ game: "tiles", moves: ["K0"] }, "K0@9.1"], /no legal turn/],
    ["describe_game", [{ game: "tiles", moves: ["K0"] }, "K0@0.0 K0@0.0"], /overlap/],
    ["read_file", ["text"], /Uint8Array/],
    ["read_file", [new Uint8Array()], /./],
    ["write_file", [game, "pdf"], /format/],
  ];
  for (const [name, values, cause] of cases)
    assert.match(JSON.parse(Reflect.apply(engine[name], null, values)).error ?? "", cause);
  assert.equal(JSON.parse(engine.search_best_move(empty, true, 0)).move, "h8");
});

test("renju's forbidden points come with their reason, for Black only", () => {
  const moves = "h8 a1 i8 a3 j9 a5 j10".split(" ");
  /** @type {(moves: string[]) => GomokuView} */
  const view = (played) =>
    JSON.parse(engine.describe_game({ game: "gomoku", rule: "renju", moves: played }));
  assert.deepEqual(view(moves).forbidden, []);
  assert.deepEqual(view([...moves, "a7"]).forbidden, [
    { cell: 7 * 15 + 9, reason: "double three" },
  ]);
});

test("every tile on offer leads to a legal turn, and its points are those scored", () => {
  /** @type {string[]} */
  const moves = [];
  for (let view = tiles(moves); !view.outcome; view = tiles(moves)) {
    const lone = view.laid === 0 || view.laid === 35;
    for (const { name } of view.choices)
      assert.equal(tiles(moves, name).choices.length > 0, !lone, name);
    const { move } = JSON.parse(engine.search_game({ game: "tiles", moves }, { timeMs: 5 }));
    const [first, second] = move.split(" ");
    const offered = (second ? tiles(moves, first) : view).choices.find(
      ({ name }) => name === (second ?? first),
    );
    const { draftOutcome } = tiles(moves, move);
    moves.push(move);
    const after = tiles(moves);
    assert.deepEqual(
      offered?.gains,
      after.hands.map(({ score }, i) => score - view.hands[i].score),
    );
    assert.deepEqual(draftOutcome, after.outcome);
  }
});

test("a game survives each file format, and SGF keeps its rule and set-up stones", () => {
  /** @type {(record: GameRecord, format: string) => Required<GameRecord>} */
  const reread = (record, format) =>
    JSON.parse(
      engine.read_file(Buffer.from(JSON.parse(engine.write_file(record, format)).contents)),
    );
  const moves = ["a1", "t20", "k10"];
  for (const format of ["psq", "sgf"]) {
    const read = reread({ game: "gomoku", width: 20, moves }, format);
    assert.deepEqual([read.moves, read.width, read.height], [moves, 20, 20]);
  }
  const { rule, start } = reread(
    { game: "gomoku", rule: "renju", start: "h8i9/j10/b", moves: [] },
    "sgf",
  );
  assert.deepEqual([rule, start], ["renju", "h8i9/j10/b"]);
});

test("the whole download is under 3 MB compressed", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert.ok(sizes.reduce((a, b) => a + b) < 3e6);
});
