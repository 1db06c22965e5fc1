// Sharing a position's moves between workers, and joining their reports.

/** @import { Report } from "./types.js" */

const LEAST_SHARE = 2;

/** Deals the moves like cards, so that each worker has some of the likeliest. One empty share
 * stands for all moves, when they are too few to share.
 * @param {string[]} moves
 * @param {number} workers */
export function deal(moves, workers) {
  const count = Math.min(workers, Math.floor(moves.length / LEAST_SHARE));
  if (count < 2) return [[]];
  return Array.from({ length: count }, (_, share) => moves.filter((_, i) => i % count === share));
}

/** Scores of different depths cannot be compared, so this takes the best move at the greatest depth
 * that all workers have finished. A proved result holds at every depth.
 * @param {Report[][]} histories Each worker's reports so far.
 * @returns {Report | undefined} */
export function join(histories) {
  const latest = histories.flatMap((history) => history.slice(-1));
  if (histories.length === 1 || latest.length < histories.length) return latest[0];
  const open = latest.filter((report) => report.mate === undefined);
  const depth = Math.min(...(open.length ? open : latest).map((report) => report.depth));
  const compared = histories.map((history, i) =>
    latest[i].mate === undefined
      ? (history.findLast((report) => report.depth <= depth) ?? history[0])
      : latest[i],
  );
  const best = compared.reduce((a, b) => (b.score > a.score ? b : a));
  return {
    ...best,
    depth,
    phase: (latest.find((report) => report.phase !== "done") ?? latest[0]).phase,
    nodes: latest.reduce((sum, report) => sum + report.nodes, 0),
    heatmap: compared.flatMap((report) => report.heatmap),
  };
}
