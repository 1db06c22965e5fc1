// Playing on the gomoku board, by mouse, finger or keyboard.
import { ARROWS, byId, locate, notify, update } from "./dom.js";
import { PITCH, drawAdvice, drawCursor, drawGrid, drawStones, frame } from "./goban-drawing.js";
import { say, sayPlayer } from "./language.js";

/** @import { GomokuView, Report } from "./types.js" */

/** A finger covers points that are closer than this, so its first tap only aims. */
const FINGER_PIXELS = 34;

export class Goban {
  #board = byId("goban");
  #layers = {
    grid: byId("grid"),
    stones: byId("stones"),
    advice: byId("heatmap"),
    cursor: byId("cursor"),
  };
  /** @type {GomokuView | undefined} */
  #view;
  /** @type {Report | undefined} */
  #advice;
  /** @type {number | undefined} */
  #cursor;
  /** What last moved the cursor: "keys", or a kind of pointer. */
  #device = "mouse";
  #match;
  #onAim;

  /** @param {import("./match.js").Match} match
   * @param {() => void} onAim Called when `aiming` may have changed. */
  constructor(match, onAim) {
    this.#match = match;
    this.#onAim = onAim;

    this.#board.onpointerdown = (event) => void (this.#device = event.pointerType);
    this.#board.onpointermove = this.#board.onpointerleave = (event) => {
      if (event.pointerType !== "mouse") return;
      this.#device = "mouse";
      this.#aim(event.type === "pointerleave" ? undefined : this.#cellAt(event));
    };
    this.#board.onclick = (event) => this.#tap(event);
    this.#board.onkeydown = (event) => this.#press(event);
  }

  /** Whether a second tap would play. */
  get aiming() {
    return this.#device === "touch" && this.#cursor !== undefined && this.#isPlayable(this.#cursor);
  }

  /** @param {GomokuView} view */
  show(view) {
    const old = this.#view;
    this.#view = view;
    if (view.width !== old?.width || view.height !== old.height) {
      this.#board.setAttribute("viewBox", frame(view));
      update(this.#layers.grid, drawGrid(view));
      this.#cursor = undefined;
    }
    if (view !== old) {
      update(this.#layers.stones, drawStones(view));
      if (this.#device === "touch") this.#cursor = undefined;
    }
    const { advice } = this.#match;
    if (advice !== this.#advice)
      update(this.#layers.advice, advice ? drawAdvice(view, advice) : []);
    this.#advice = advice;
    this.#board.classList.toggle("open", this.#match.awaitsPerson);
    this.#showCursor();
  }

  /** @param {MouseEvent} event */
  #cellAt(event) {
    const { width = 0, height = 0 } = this.#view ?? {};
    const { x, y } = locate(this.#board, event);
    const [c, r] = [Math.round(x / PITCH), height - 1 - Math.round(y / PITCH)];
    return c >= 0 && c < width && r >= 0 && r < height ? r * width + c : undefined;
  }

  /** @param {number} cell */
  #name(cell) {
    const { columns = [], width = 1 } = this.#view ?? {};
    return `${columns[cell % width]}${Math.floor(cell / width) + 1}`;
  }

  /** @param {number} cell */
  #foul(cell) {
    return this.#view?.forbidden.find((point) => point.cell === cell)?.reason;
  }

  /** @param {number} cell */
  #isPlayable(cell) {
    return this.#match.awaitsPerson && this.#view?.cells[cell] === 0 && !this.#foul(cell);
  }

  #showCursor() {
    const [view, cell] = [this.#view, this.#cursor];
    const parts =
      view && cell !== undefined
        ? drawCursor(view, cell, this.#isPlayable(cell), this.#device === "keys" || this.aiming)
        : [];
    update(this.#layers.cursor, parts);
  }

  /** @param {number | undefined} cell */
  #aim(cell) {
    if (cell === this.#cursor) return;
    this.#cursor = cell;
    this.#showCursor();
  }

  /** @param {number} cell */
  #play(cell) {
    const foul = this.#match.awaitsPerson && this.#foul(cell);
    if (foul) notify(say(foul));
    else if (this.#isPlayable(cell)) this.#match.play(this.#name(cell));
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const cell = this.#cellAt(event);
    const unsure =
      this.#device === "touch" && locate(this.#board, event).scale * PITCH < FINGER_PIXELS;
    if (cell !== undefined && (!unsure || cell === this.#cursor || this.#foul(cell)))
      this.#play(cell);
    this.#aim(cell);
    this.#onAim();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = ARROWS[event.key];
    if (!this.#view || event.altKey || !(arrow || event.key === "Enter" || event.key === " "))
      return;
    event.preventDefault();
    const { width, height, last, cells } = this.#view;
    let cell = this.#cursor ?? last ?? (height >> 1) * width + (width >> 1);
    if (arrow && this.#cursor !== undefined) {
      const c = Math.min(Math.max((cell % width) + arrow[0], 0), width - 1);
      const r = Math.min(Math.max(Math.floor(cell / width) - arrow[1], 0), height - 1);
      cell = r * width + c;
    }
    if (!arrow) this.#play(cell);
    this.#device = "keys";
    this.#cursor = cell;
    this.#showCursor();
    const foul = this.#foul(cell);
    const content = cells[cell]
      ? sayPlayer("gomoku", cells[cell] > 0 ? 0 : 1)
      : foul
        ? say(foul)
        : "";
    byId("cursor-name").textContent = `${this.#name(cell)} ${content}`;
  }
}
