// The game being played: whose turn it is, and when the engine thinks.
import { Refusal, Remote } from "./remote.js";
import { Thinker } from "./thinker.js";

/** @import { Report, Settings, View } from "./types.js" */

/** An instant reply is hard to follow. */
const LEAST_REPLY_MS = 350;
/** Kept back from the time for a move, to put it on the board. */
const SHOWING_MS = 50;
/** Neither of those takes more of a short time than this. */
const SHORT_SHARE = 0.4;
const TEAM = 4;
export const FULL_LEVEL = 100;

export class Match {
  /** Answers questions about the rules, and so is never busy for long. */
  referee;
  thinker;
  settings;
  /** @type {View | undefined} */
  view;
  /** Moves taken back, the next one first.
   * @type {string[]} */
  future = [];
  /** Whether the engine waits although it is to move. */
  paused = false;
  /** Whether the thinker's latest search is a hint for this position. */
  hinting = false;
  /** Counts changes, so that work for an earlier state can tell that it is stale. */
  #epoch = 0;
  #loading = false;
  /** Whether Cancel came while a position was loading. */
  #cancelled = false;
  #listeners;

  /** @param {WebAssembly.Module} module
   * @param {Settings} settings
   * @param {{ onChange: () => void, onFailure: (error: unknown) => void }} listeners */
  constructor(module, settings, listeners) {
    this.referee = new Remote(module);
    this.thinker = new Thinker(module);
    this.settings = settings;
    this.#listeners = listeners;
  }

  /** @param {number} player */
  isPerson(player) {
    return this.settings.you === "both" || this.settings.you === (player ? "second" : "first");
  }

  get awaitsPerson() {
    return !this.#loading && !!this.view && !this.view.outcome && this.isPerson(this.view.mover);
  }

  get awaitsEngine() {
    return !this.#loading && !!this.view && !this.view.outcome && !this.isPerson(this.view.mover);
  }

  /** @returns {Report | undefined} */
  get advice() {
    return this.hinting ? this.thinker.progress?.report : undefined;
  }

  /** Goes to another game or position. If the engine refuses it, this throws and the old one stays.
   * @param {Partial<Settings>} changes
   * @param {{ future?: string[], paused?: boolean }} state */
  async load(changes, { future = [], paused = false } = {}) {
    const epoch = this.#interrupt();
    const began = performance.now();
    const settings = { ...this.settings, ...changes };
    this.#loading = true;
    this.#cancelled = false;
    this.paused = true;
    this.hinting = false;
    try {
      const view = await this.referee.call("describe_game", settings);
      if (epoch !== this.#epoch) return;
      if (settings.game !== this.settings.game || !view.moves.length)
        this.thinker.progress = undefined;
      this.settings = { ...settings, start: view.start, moves: view.moves };
      this.view = view;
      this.future = future;
      this.paused = paused || this.#cancelled;
    } finally {
      if (epoch === this.#epoch) {
        this.#loading = false;
        if (this.awaitsEngine && !this.paused) this.#attempt(this.#reply(began));
        else if (this.awaitsPerson && !this.thinker.busy)
          this.thinker.staff(this.#countWorkers(this.settings.level));
        this.#listeners.onChange();
      }
    }
  }

  /** As load, but it reports a failure itself.
   * @param {Parameters<Match["load"]>} values */
  change(...values) {
    this.#attempt(this.load(...values));
  }

  /** Loads as much of a game as is legal, and returns what was wrong with the rest.
   * @param {Settings} settings
   * @param {Settings} fallback For when even the board is impossible.
   * @param {boolean} paused */
  async salvage(settings, fallback, paused) {
    try {
      await this.load(settings, { paused });
      return undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.load(error.moves ? { ...settings, moves: error.moves } : fallback, {
        paused: true,
      });
      return error.message;
    }
  }

  /** @param {string} move */
  play(move) {
    const future = this.future[0] === move ? this.future.slice(1) : [];
    this.change({ moves: [...this.settings.moves, move] }, { future });
  }

  /** Steps through the game, back (-1) or on (1), to a person's turn if there is one.
   * @param {-1 | 1} direction */
  step(direction) {
    if (!this.view) return;
    const { moves, you } = this.settings;
    const all = [...moves, ...this.future];
    const stride = you === "watch" || this.isPerson(1 - this.view.mover) ? 1 : 2;
    const count = Math.max(moves.length + direction * stride, 0);
    this.change(
      { moves: all.slice(0, count) },
      { future: all.slice(count), paused: you === "watch" || (direction < 0 && count === 0) },
    );
  }

  /** Shows the best move and the heatmap, or hides them again. */
  toggleHint() {
    if (this.#loading) return;
    const wanted = !this.hinting;
    this.cancel();
    this.hinting = wanted;
    if (wanted)
      this.#attempt(
        this.#search({ analyse: true, level: FULL_LEVEL }).then(this.#listeners.onChange),
      );
    this.#listeners.onChange();
  }

  /** Stops thinking. What a hint has found so far stays on show. */
  cancel() {
    this.#cancelled = true;
    if (this.#loading) return;
    this.#interrupt();
    this.paused = this.awaitsEngine;
    this.#listeners.onChange();
  }

  resume() {
    this.change({}, { future: this.future });
  }

  /** Plays the engine's best move so far. */
  moveNow() {
    const move = this.thinker.progress?.report?.move;
    if (move && this.awaitsEngine) this.play(move);
  }

  #interrupt() {
    this.thinker.cancel();
    return ++this.#epoch;
  }

  /** A weak level chooses among the best of all moves, and a tree has no depths to compare, so
   * neither can share. Otherwise sharing wins in gomoku, if each worker has a core.
   * @param {number} level */
  #countWorkers(level) {
    const { game, searcher, workers } = this.settings;
    if (level < FULL_LEVEL || searcher === "mcts") return 1;
    return workers || (game === "gomoku" && navigator.hardwareConcurrency > TEAM ? TEAM : 1);
  }

  /** @param {{ level: number, analyse?: boolean, seed?: number }} options
   * @param {number} began */
  #search(options, began = performance.now()) {
    const { time, searcher } = this.settings;
    const timeMs = time - Math.min(SHOWING_MS, time * SHORT_SHARE);
    const workers = this.#countWorkers(options.level);
    return this.thinker.search(this.settings, { ...options, timeMs, searcher }, workers, began);
  }

  /** @param {number} began */
  async #reply(began) {
    const epoch = this.#epoch;
    const earliest = began + Math.min(LEAST_REPLY_MS, this.settings.time * SHORT_SHARE);
    const seed = 1 + Math.floor(Math.random() * 2 ** 30);
    const report = await this.#search({ level: this.settings.level, seed }, began);
    const early = earliest - performance.now();
    if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
    if (epoch === this.#epoch) this.play(report.move);
  }

  /** @param {Promise<unknown>} work */
  #attempt(work) {
    work.catch((error) => {
      this.cancel();
      this.#listeners.onFailure(error);
    });
  }
}
