// Usage: node workers.js GAME WORKERS PAIRS MS
// Plays several workers that share the root moves against one worker. The workers run one after
// another with the whole time each, which is the best that a core apiece could do.
import { deal, join } from "../../../protocol/web/page/split.js";
import { loadEngine } from "../site.js";

/** @import { GameName, GameRecord, Report } from "../../../protocol/web/page/types.js" */

const game = /** @type {GameName} */ (process.argv[2]);
const [workers, pairs, timeMs] = process.argv.slice(3).map(Number);

/** @type {Report[]} */
let history = [];
const [single, ...team] = await Promise.all(
  Array.from({ length: 1 + workers }, () =>
    loadEngine({ onReport: (json) => history.push(JSON.parse(json)) }),
  ),
);

/** @param {GameRecord} record */
function teamMove(record) {
  const histories = deal(JSON.parse(team[0].list_moves(record)).moves, workers).map(
    (allowed, i) => {
      history = [];
      const last = JSON.parse(team[i].search_game(record, { timeMs, allowed }));
      return [...history, last];
    },
  );
  return String(join(histories)?.move);
}

/** A few random moves from among the likelier, drawn again until a search finds them even. */
function opening() {
  for (;;) {
    /** @type {string[]} */
    const moves = [];
    while (moves.length < (game === "tiles" ? 2 : 5)) {
      const likely = JSON.parse(single.list_moves({ game, moves })).moves.slice(0, 30);
      moves.push(likely[Math.floor(Math.random() * likely.length)]);
    }
    if (Math.abs(JSON.parse(single.search_game({ game, moves }, { timeMs })).winRate - 0.5) < 0.2)
      return moves;
  }
}

/** The team's result, from 0 to 1.
 * @param {string[]} start
 * @param {number} side */
function play(start, side) {
  const record = { game, moves: [...start] };
  for (;;) {
    const { outcome, mover } = JSON.parse(single.describe_game(record));
    if (outcome) return outcome.winner === null ? 0.5 : Number(outcome.winner === side);
    record.moves.push(
      mover === side ? teamMove(record) : JSON.parse(single.search_game(record, { timeMs })).move,
    );
  }
}

const results = Array.from({ length: pairs }, opening).map(
  (start) => (play(start, 0) + play(start, 1)) / 2,
);
const mean = results.reduce((a, b) => a + b) / pairs;
const variance = results.reduce((sum, result) => sum + (result - mean) ** 2, 0) / (pairs - 1);
console.log(
  `${game}: ${workers} workers score ${(100 * mean).toFixed(1)}% ± ${(196 * Math.sqrt(variance / pairs)).toFixed(1)} against one, in ${2 * pairs} games at ${timeMs} ms`,
);
