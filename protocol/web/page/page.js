// Keeps what the page shows in step with the match.
import { configure, connectControls } from "./controls.js";
import { byId, mark, nextFrame } from "./dom.js";
import { Files } from "./files.js";
import { connectFindings, showFindings } from "./findings.js";
import { Goban } from "./goban.js";
import { say } from "./language.js";
import { Match } from "./match.js";
import { sayMessage } from "./messages.js";
import { Moves } from "./moves.js";
import { connectNotice, notify, notifyFailure } from "./notice.js";
import { Opening } from "./opening.js";
import { showPlayers, showProgress, showStatus } from "./panel.js";
import { preference } from "./preference.js";
import { connectRecent } from "./recent.js";
import { SetUp } from "./set-up.js";
import { onSetting, showSettings } from "./settings.js";
import { Shelf } from "./shelf.js";
import { Table } from "./table.js";
import { guardTaps, keepingFocus } from "./taps.js";

/** @import { Settings } from "./game.js" */
/** @import { Tile, TilesView, View } from "./types.js" */

const TICK_MS = 100;

export class Page {
  /** @type {View | undefined} */
  #shown;
  /** One tile of each shape.
   * @type {Tile[]} */
  #shapes = [];
  /** While it is set, nothing is drawn. */
  #readingLink = false;
  #linksBegun = 0;
  /** The view of a damaged link, whose address is left as the person gave it.
   * @type {View | undefined} */
  #damaged;
  #numbered = preference("numbers") === "true";
  #match;
  #shelf;
  #goban;
  #table;
  #moves;
  #files;
  #opening;
  #setUp;

  /** @param {import("./loader.js").Program} program */
  constructor(program) {
    const match = (this.#match = new Match(program, {
      onChange: () => this.#show(),
      onIllegal: (cause) => notify(say("ruleStops", sayMessage(cause))),
      onFailure: notifyFailure,
    }));
    const shelf = (this.#shelf = new Shelf(match));
    const change = (/** @type {Partial<Settings>} */ changes) =>
      void match.attempt(configure(match, shelf, changes));
    this.#goban = new Goban(match, () => this.#show());
    this.#table = new Table(match);
    this.#moves = new Moves(match);
    this.#files = new Files(match, shelf, change);
    this.#opening = new Opening(match);
    this.#setUp = new SetUp(match, shelf);
    onSetting(change);
    connectFindings(match, (turn) => this.#table.lay(turn));
    connectRecent(shelf);
    connectNotice();
    guardTaps();
  }

  async start() {
    const match = this.#match;
    const opening = await match.referee.call("describe_game", { game: "tiles", moves: [] });
    this.#shapes = /** @type {TilesView} */ (opening).choices;
    onpopstate = () => void match.attempt(this.#followLink());
    await this.#followLink();
    connectControls(match, this.#shelf);
    byId("numbers").onclick = () => {
      this.#numbered = !this.#numbered;
      preference("numbers", `${this.#numbered}`);
      this.#show();
    };
    byId("language").addEventListener("change", () => {
      this.#shown = undefined;
      this.#show();
    });
    setInterval(() => match.thinker.busy && this.#show(true), TICK_MS);
    document.body.classList.remove("loading");
    void this.#shelf.store.trim();
  }

  async #followLink() {
    this.#readingLink = true;
    mark(byId("main"), "aria-busy", "true");
    const link = ++this.#linksBegun;
    const fault = await this.#shelf.followAddress();
    this.#damaged = fault ? this.#match.view : undefined;
    await this.#showInSteps();
    if (link !== this.#linksBegun) return;
    this.#readingLink = false;
    mark(byId("main"), "aria-busy", "false");
    this.#show();
    notify(fault ? say("damagedLink", fault) : "");
  }

  /** A link can change everything at once, which is too much for one frame of a slow phone. */
  async #showInSteps() {
    for (const part of [this.#showFrame, () => this.#moves.show(), this.#showBoard]) {
      const { view, loading } = this.#match;
      if (view && !loading) part.call(this, view);
      await nextFrame();
    }
  }

  /** Each part gets a frame of its own, after the board's, to keep a slow phone's tasks short.
   * @param {View} view */
  async #showPanel(view) {
    await nextFrame();
    if (view === this.#match.view) showPlayers(this.#match, view, this.#shapes);
    await nextFrame();
    showSettings(this.#match.settings);
    this.#files.show();
  }

  /** @param {View} view */
  #showFrame(view) {
    const { body } = document;
    mark(body, "data-game", view.game);
    body.classList.toggle("setting-up", this.#setUp.active);
    body.classList.toggle("reviewed", Boolean(this.#match.study.review));
    body.classList.toggle("numbered", this.#numbered);
    mark(byId("numbers"), "aria-pressed", `${this.#numbered}`);
    for (const game of ["gomoku", "tiles"])
      mark(byId(`show-${game}`), "aria-pressed", `${game === view.game}`);
  }

  /** @param {View} view */
  #showBoard(view) {
    const task = this.#setUp.active
      ? this.#setUp
      : this.#match.inOpening
        ? this.#opening
        : undefined;
    byId("set-up-task").hidden = task !== this.#setUp;
    byId("opening-task").hidden = task !== this.#opening;
    task?.show();
    if (view.game === "gomoku") this.#goban.show(view, task, this.#numbered);
    else this.#table.show(view);
  }

  #keep() {
    const { view, loading } = this.#match;
    if (!loading && !this.#readingLink && view !== this.#damaged) this.#shelf.keep();
  }

  /** @param {boolean} tick Whether only the engine's progress has changed. */
  #show(tick = false) {
    const match = this.#match;
    const { view } = match;
    if (!view || match.loading || this.#readingLink) return;
    // A new address makes the browser lay out whatever has changed, so it comes first or waits.
    if (view !== this.#shown) this.#keep();
    else if (!tick) void nextFrame().then(() => this.#keep());
    if (view !== this.#shown) void this.#showPanel(view);
    this.#shown = view;
    const draw = () => {
      if (!tick) this.#showFrame(view);
      if (!tick || match.study.reviewing) this.#moves.show();
      if (!tick || match.study.engaged || match.study.tool) this.#showBoard(view);
      const aiming = view.game === "gomoku" && this.#goban.aiming;
      showStatus(match, view, { aiming, editing: this.#setUp.active });
      showFindings(match, view);
      showProgress(match.thinker);
    };
    keepingFocus(draw, (lost) => {
      const heir = byId(lost.id === "cancel" ? "resume" : "cancel");
      if (lost.id !== "move-now" && lost.closest("#engine") && !heir.hidden) return heir;
      return byId(view.game === "gomoku" ? "goban" : "table");
    });
  }
}
