// The players, the status, the engine's progress and the list of moves.
import { byId, html, nextFrame, svg, update, write } from "./dom.js";
import { stone } from "./goban-drawing.js";
import { say, sayCount, sayPlayer } from "./language.js";
import { drawIcon } from "./tile-drawing.js";

/** @import { Match } from "./match.js" */
/** @import { Report, Tile, TilesView, View } from "./types.js" */

/** @param {TilesView} view
 * @param {number} owner
 * @param {Tile[]} shapes */
function drawHand(view, owner, shapes) {
  const { score, stock } = view.hands[owner];
  const counts = shapes.map((tile) =>
    html(
      "span",
      {
        class: stock[tile.shape] ? "" : "empty",
        role: "img",
        title: say(tile.shape),
        "aria-label": `${say(tile.shape)} ${stock[tile.shape]}`,
      },
      drawIcon({ ...tile, owner }),
      `${stock[tile.shape]}`,
    ),
  );
  return [html("span", { class: "score" }, `${score}`), html("div", { class: "stock" }, ...counts)];
}

/** @param {Match} match
 * @param {View} view
 * @param {Tile[]} shapes One tile of each shape. */
export function showPlayers(match, view, shapes) {
  [...byId("players").children].forEach((card, player) => {
    const token =
      view.game === "gomoku"
        ? stone(player)
        : svg("circle", { class: `tile owner-${player}`, r: 16 });
    const role = say(match.isPerson(player) ? "person" : "engine");
    card.classList.toggle("winner", view.outcome?.winner === player);
    card.classList.toggle("active", !view.outcome && view.mover === player);
    update(card, [
      svg("svg", { viewBox: "-22 -22 46 46", "aria-hidden": "true" }, token),
      html("div", {}, html("b", {}, sayPlayer(view.game, player)), html("small", {}, role)),
      ...(view.game === "tiles" ? drawHand(view, player, shapes) : []),
    ]);
  });
}

/** @param {View} view */
export function showMoves({ moves }) {
  const list = byId("moves");
  update(
    list,
    moves.map((move, i) => html("li", { value: i + 1 }, move)),
  );
  void nextFrame().then(scrollMoves);
}

export function scrollMoves() {
  byId("moves").scrollTop = byId("moves").scrollHeight;
}

/** A headline, and a detail to go under it.
 * @param {Match} match
 * @param {View} view
 * @param {boolean} aiming */
function status(match, { game, outcome, mover, moves }, aiming) {
  const alone = match.isPerson(0) !== match.isPerson(1);
  if (outcome) {
    const { winner, reason } = outcome;
    if (winner === null) return [say("draw"), say(reason)];
    return [
      alone && match.isPerson(winner) ? say("youWin") : say("wins", sayPlayer(game, winner)),
      say(reason),
    ];
  }
  const toMove = say("toMove", sayPlayer(game, mover));
  if (match.thinker.busy || (match.awaitsEngine && !match.paused))
    return [say("thinking"), say(match.thinker.progress?.report?.phase ?? "root")];
  if (match.awaitsEngine) return [say("paused"), toMove];
  const last = moves.length
    ? say("played", sayPlayer(game, 1 - mover), moves[moves.length - 1])
    : "";
  return [alone ? say("yourTurn") : toMove, aiming ? say("tapAgain") : last];
}

/** @param {View} view
 * @param {Report} report */
function advice({ game, mover }, { mate, winRate, pv }) {
  const verdict =
    mate === undefined
      ? say("winRate", sayPlayer(game, mover), Math.round(100 * winRate))
      : say("forcedWin", sayPlayer(game, mate > 0 ? mover : 1 - mover));
  const line = pv.slice(0, game === "tiles" ? 3 : 12).map(({ move }) => move);
  return [
    html("b", {}, verdict),
    html("span", {}, say("bestLine", line.join(game === "tiles" ? "; " : " "))),
  ];
}

/** @param {string} id
 * @param {boolean} enabled */
function enable(id, enabled) {
  byId(id).toggleAttribute("disabled", !enabled);
}

/** @param {Match} match
 * @param {View} view
 * @param {boolean} aiming */
export function showStatus(match, view, aiming) {
  const [headline, detail] = status(match, view, aiming);
  update(byId("status"), [html("span", {}, headline), html("small", {}, detail)]);
  const replying = match.awaitsEngine && !match.paused;
  byId("cancel").hidden = !replying && !match.thinker.busy;
  byId("move-now").hidden = !replying;
  byId("resume").hidden = !match.awaitsEngine || replying || match.thinker.busy;
  enable("undo", view.moves.length > 0);
  enable("redo", match.future.length > 0);
  enable("hint", !view.outcome && !replying);
  byId("hint").setAttribute("aria-pressed", `${match.hinting}`);
  byId("advice").hidden = !match.advice;
  update(byId("advice"), match.advice ? advice(view, match.advice) : []);
}

/** @param {import("./thinker.js").Thinker} thinker */
export function showProgress({ progress, busy }) {
  const elapsed = progress ? (progress.ended ?? performance.now()) - progress.began : 0;
  const { nodes = 0, limit = 1, report } = progress ?? {};
  write("elapsed", say("seconds", (elapsed / 1000).toFixed(elapsed < 100 && progress ? 2 : 1)));
  write("depth", `${report?.depth ?? 0}`);
  write("nodes", sayCount(nodes));
  write("speed", say("perSecond", sayCount(Math.round((1000 * nodes) / Math.max(elapsed, 1)))));
  byId("meter-fill").style.transform = `scaleX(${busy ? Math.min(elapsed / limit, 1) : 0})`;
}
