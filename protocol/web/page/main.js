// Starts the page, and connects its controls to the match.
import { byId, messageOf, nextFrame, notify } from "./dom.js";
import { openFile, saveFile } from "./files.js";
import { Goban } from "./goban.js";
import { openGuide } from "./guide.js";
import { chooseLanguage, say, setLanguage } from "./language.js";
import { defaultSettings, readLink, writeLink } from "./link.js";
import { Match } from "./match.js";
import { scrollMoves, showMoves, showPlayers, showProgress, showStatus } from "./panel.js";
import { onSetting, showSettings } from "./settings.js";
import { Table } from "./table.js";
import { compileModule } from "./wasm.js";

/** @import { GameName, Settings, TilesView, View } from "./types.js" */

const TICK_MS = 100;
const GAMES = /** @type {const} */ (["gomoku", "tiles"]);

/** Reads a preference, after writing it if a value is given. Storage may be forbidden.
 * @param {string} name
 * @param {string} [value] */
function preference(name, value) {
  try {
    if (value) localStorage.setItem(`fivefold.${name}`, value);
    return localStorage.getItem(`fivefold.${name}`);
  } catch {
    return null;
  }
}

class Page {
  /** Each game as it was last on show. */
  #games = { gomoku: defaultSettings("gomoku"), tiles: defaultSettings("tiles") };
  /** @type {View | undefined} */
  #shown;
  /** @type {import("./types.js").Tile[]} */
  #shapes = [];
  /** While it is set, the address is left as the person gave it. */
  #readingLink = false;
  #match;
  #goban;
  #table;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#match = new Match(module, this.#games.gomoku, {
      onChange: () => this.#show(),
      onFailure: (error) => notify(say("failed", messageOf(error))),
    });
    this.#goban = new Goban(this.#match, () => this.#show());
    this.#table = new Table(this.#match);
  }

  async start() {
    const opening = await this.#match.referee.call("describe_game", this.#games.tiles);
    this.#shapes = /** @type {TilesView} */ (opening).choices;
    await this.#followLink();
    this.#connectPlay();
    this.#connectRest();
    setInterval(() => this.#match.thinker.busy && this.#show(), TICK_MS);
    document.body.classList.remove("loading");
  }

  async #followLink() {
    const { settings, damage } = readLink(location.hash);
    this.#readingLink = true;
    const fault =
      (await this.#match.salvage(settings, defaultSettings(settings.game), Boolean(damage))) ??
      damage;
    await this.#showInSteps();
    this.#readingLink = false;
    this.#show();
    notify(fault ? say("damagedLink", fault) : "");
  }

  /** A link can change everything at once, which is too much for one frame of a slow phone. */
  async #showInSteps() {
    const { view } = this.#match;
    if (!view) return;
    this.#showFrame(view);
    await nextFrame();
    showMoves(view);
    await nextFrame();
    this.#shown = view;
    this.#showBoard(view);
    await nextFrame();
    void this.#showPanel(view);
  }

  /** Leaves the game in the browser's history, so that Back returns to it.
   * @param {Partial<Settings>} changes */
  #begin(changes) {
    this.#keepInHistory();
    this.#match.change({ ...changes, start: "", moves: [] });
  }

  /** Keeps the moves that the rule allows, since an opened file may not have named its rule.
   * @param {Settings["rule"]} rule */
  async #replayUnder(rule) {
    const settings = { ...this.#match.settings, rule };
    this.#keepInHistory();
    const fault = await this.#match.salvage(settings, { ...settings, start: "", moves: [] }, false);
    notify(fault ?? "");
  }

  #showLink() {
    try {
      history.replaceState(null, "", writeLink(this.#match.settings));
    } catch {
      // Safari refuses an address that changes many times a second.
      setTimeout(() => this.#showLink(), 2000);
    }
  }

  #keepInHistory() {
    const { moves, start } = this.#match.settings;
    if (moves.length || start) history.pushState(null, "", location.href);
  }

  #connectPlay() {
    const match = this.#match;
    byId("cancel").onclick = () => {
      match.cancel();
      void nextFrame().then(() =>
        byId(match.paused ? "resume" : "hint").focus({ preventScroll: true }),
      );
    };
    byId("resume").onclick = () => match.resume();
    byId("move-now").onclick = () => match.moveNow();
    byId("undo").onclick = () => match.step(-1);
    byId("redo").onclick = () => match.step(1);
    byId("hint").onclick = () => match.toggleHint();
    byId("new-game").onclick = () => this.#begin({});
    onSetting((changes) => {
      if (changes.rule && match.settings.you === "both") void this.#replayUnder(changes.rule);
      else if (changes.rule ?? changes.width) this.#begin(changes);
      else match.change(changes, { future: match.future, paused: match.paused && !changes.you });
    });
    for (const game of GAMES) byId(`show-${game}`).onclick = () => this.#switchTo(game);
    onhashchange = () => void this.#followLink();
    onkeydown = ({ key }) => {
      if (key !== "Escape" || byId("guide").hasAttribute("open")) return;
      notify("");
      match.cancel();
    };
  }

  #connectRest() {
    const match = this.#match;
    const picker = /** @type {HTMLInputElement} */ (byId("file"));
    byId("open").onclick = () => picker.click();
    picker.onchange = () => {
      const file = picker.files?.[0];
      picker.value = "";
      if (file) void openFile(match, file, () => this.#keepInHistory());
    };
    byId("save-psq").onclick = () => saveFile(match, "psq");
    byId("save-sgf").onclick = () => saveFile(match, "sgf");
    byId("open-guide").onclick = () => openGuide(match.referee);
    byId("share").onclick = async () => {
      this.#showLink();
      try {
        await navigator.clipboard.writeText(location.href);
        notify(say("copied"));
      } catch {
        notify(say("copyByHand"));
      }
    };
    byId("language").addEventListener("change", () => {
      this.#shown = undefined;
      this.#show();
    });
  }

  /** @param {GameName} game */
  #switchTo(game) {
    if (game === this.#match.settings.game) return;
    this.#keepInHistory();
    this.#match.change(this.#games[game]);
  }

  /** Each part gets a frame of its own, after the board's, to keep a slow phone's tasks short.
   * @param {View} view */
  async #showPanel(view) {
    await nextFrame();
    if (view === this.#shown) showPlayers(this.#match, view, this.#shapes);
    await nextFrame();
    if (view === this.#shown) showSettings(this.#match.settings);
  }

  /** @param {View} view */
  #showFrame(view) {
    this.#games[view.game] = this.#match.settings;
    document.body.dataset.game = view.game;
    for (const game of GAMES)
      byId(`show-${game}`).setAttribute("aria-pressed", `${game === view.game}`);
  }

  /** @param {View} view */
  #showBoard(view) {
    if (view.game === "gomoku") this.#goban.show(view);
    else this.#table.show(view);
  }

  #show() {
    const match = this.#match;
    const { view } = match;
    if (!view || this.#readingLink) return;
    if (view !== this.#shown) {
      this.#shown = view;
      // First, because a new address makes the browser lay out whatever has changed.
      this.#showLink();
      notify("");
      this.#showFrame(view);
      showMoves(view);
      void this.#showPanel(view);
    }
    this.#showBoard(view);
    showStatus(match, view, view.game === "gomoku" && this.#goban.aiming);
    showProgress(match.thinker);
  }
}

const languages = /** @type {HTMLSelectElement} */ (byId("language"));
languages.value = chooseLanguage([preference("language") ?? "", ...navigator.languages]);
languages.onchange = () => {
  preference("language", languages.value);
  setLanguage(languages.value);
};
setLanguage(languages.value);
new ResizeObserver(scrollMoves).observe(byId("moves"));
byId("dismiss").onclick = () => notify("");
try {
  await new Page(await compileModule()).start();
} catch (error) {
  notify(say("noEngine", messageOf(error)));
}
