// One search at a time, on one or more workers.
import { Remote } from "./remote.js";
import { deal, join } from "./split.js";

/** @import { GameRecord, Report, SearchOptions } from "./types.js" */

/** @typedef {object} Progress
 * @property {number} began By performance.now().
 * @property {number} limit
 * @property {number} [ended]
 * @property {number} nodes
 * @property {Report} [report] */

/** The page shows that a search was cancelled before it starts another worker. */
const REPLACE_AFTER_MS = 100;

export class Thinker {
  #module;
  /** @type {Remote[]} */
  #team = [];
  /** Of the search that is running, or else of the last.
   * @type {Progress | undefined} */
  progress;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#recruit(1);
    // The browser compiles each function when it is first called: better now than on the clock.
    for (const game of /** @type {const} */ (["tiles", "gomoku"]))
      this.#team[0]
        .call("list_moves", { game, moves: [game === "tiles" ? "K0" : "h8"] })
        .catch(() => {});
  }

  get busy() {
    return this.progress !== undefined && this.progress.ended === undefined;
  }

  /** Never settles if it is cancelled.
   * @param {GameRecord} record
   * @param {SearchOptions} options
   * @param {number} workers
   * @param {number} began When the time began to run, by performance.now(). */ async search(
    record,
    { timeMs, ...options },
    workers,
    began,
  ) {
    this.cancel();
    const until = Date.now() + began + timeMs - performance.now();
    /** @type {Progress} */
    const progress = (this.progress = { began, limit: timeMs, nodes: 0 });
    this.#recruit(workers);
    try {
      const shares =
        workers > 1
          ? deal((await this.#team[0].call("list_moves", record, options.analyse)).moves, workers)
          : [[]];
      const histories = shares.map(() => /** @type {Report[]} */ ([]));
      const counts = shares.map(() => 0);
      await Promise.all(
        shares.map(async (allowed, i) => {
          const hear = (this.#team[i].onNews = ({ nodes, report }) => {
            counts[i] = nodes;
            progress.nodes = counts.reduce((a, b) => a + b);
            if (!report) return;
            histories[i].push(report);
            progress.report = join(histories);
          });
          const report = await this.#team[i].call(
            "search_until",
            record,
            { ...options, allowed },
            until,
          );
          hear({ nodes: report.nodes, report });
        }),
      );
    } catch (error) {
      this.cancel();
      throw error;
    }
    progress.ended = performance.now();
    return /** @type {Report} */ (progress.report);
  }

  /** A searching worker reads no messages, and memory cannot be shared with it without special
   * headers. So it is ended, whatever its phase, and a new one takes its place. */
  cancel() {
    if (!this.progress || !this.busy) return;
    this.progress.ended = performance.now();
    for (const worker of this.#team.splice(0)) worker.end();
    setTimeout(() => this.#recruit(1), REPLACE_AFTER_MS);
  }

  /** @param {number} workers */
  #recruit(workers) {
    while (this.#team.length < workers) this.#team.push(new Remote(this.#module));
  }
}
