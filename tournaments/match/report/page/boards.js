// Steps through the games of a match report. game.c wrote each game into the data attributes of
// an option of the list.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}`);
  return element;
}

const list = byId("list", HTMLSelectElement);
const filter = byId("filter", HTMLInputElement);
const step = byId("step", HTMLInputElement);
const board = byId("board", SVGSVGElement);
const games = [...list.options];

/** @type {DOMStringMap} */
let game = {};

/**
 * Reads "1,2 3,4" as [[1, 2], [3, 4]].
 * @param {string} [text]
 * @returns {number[][]}
 */
function rowsOf(text = "") {
  return (text.match(/\S+/g) ?? []).map((row) => row.split(",").map(Number));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string | number} [text]
 */
function draw(tag, attributes, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.textContent = String(text);
  board.append(shape);
}

/** @param {number} shown the number of moves */
function drawStones(shown) {
  const columns = (list.dataset.columns ?? "").trim().split(" ");
  const rows = Number(list.dataset.rows);
  board.setAttribute("viewBox", `-1.4 -0.8 ${columns.length + 1.2} ${rows + 1.2}`);
  columns.forEach((name, x) => {
    draw("path", { d: `M${x} 0V${rows - 1}` });
    draw("text", { x, y: rows - 0.15 }, name);
  });
  for (let y = 0; y < rows; y++) {
    draw("path", { d: `M0 ${y}H${columns.length - 1}` });
    draw("text", { x: -0.9, y }, rows - y);
  }
  const stones = rowsOf(game.stones).slice(0, shown);
  stones.forEach(([x = 0, row = 0], move) => {
    const y = rows - 1 - row;
    const style = `stone${move % 2} ${move === shown - 1 ? "last" : ""}`;
    draw("circle", { cx: x, cy: y, r: 0.45, class: style });
    draw("text", { x, y, class: move % 2 ? "" : "light" }, move + 1);
  });
}

/**
 * @param {number} shown the number of turns
 * @returns {number[]} the players' points
 */
function drawTiles(shown) {
  const tiles = rowsOf(game.tiles);
  const corners = tiles.flatMap((tile) => tile.slice(2));
  const [xs = [], ys = []] = [0, 1].map((axis) => corners.filter((_, i) => i % 2 === axis));
  const left = Math.min(0, ...xs) - 0.5;
  const top = Math.min(0, ...ys) - 0.5;
  const size = [Math.max(0, ...xs) + 0.5 - left, Math.max(0, ...ys) + 0.5 - top];
  board.setAttribute("viewBox", [left, top, ...size].join(" "));
  for (const [turn = 0, owner = 0, ...points] of tiles) {
    const style = `tile${owner} ${turn === shown - 1 ? "last" : ""}`;
    if (turn < shown) draw("polygon", { points: points.join(" "), class: style });
  }
  const scores = [0, 0];
  for (const [turn = 0, owner = 0, points = 0, x = 0, y = 0] of rowsOf(game.pokes)) {
    if (turn >= shown) continue;
    draw("circle", { cx: x, cy: y, r: 0.3, class: `poke${owner}` });
    draw("text", { x, y, class: "light" }, points);
    scores[owner] = (scores[owner] ?? 0) + points;
  }
  return scores;
}

function showMove() {
  const shown = step.valueAsNumber;
  const notes = [`Move ${shown} of ${step.max}`];
  if (shown > 0) {
    const time = `${game.times?.split(",")[shown - 1] ?? 0} ms`;
    notes.push(game.moves?.split(";")[shown - 1] ?? "");
    notes.push(shown <= Number(game.opening) ? "opening" : time);
  }
  board.replaceChildren();
  board.classList.toggle("tiles", "tiles" in game);
  if ("tiles" in game) notes.push(`points ${drawTiles(shown).join(" : ")}`);
  else drawStones(shown);
  byId("status", HTMLElement).textContent = notes.join(" · ");
}

function showGame() {
  const option = list.selectedOptions[0];
  if (!option) return;
  game = option.dataset;
  byId("title", HTMLElement).textContent = option.text;
  step.max = String(game.moves ? game.moves.split(";").length : 0);
  step.value = step.max;
  showMove();
}

function showList() {
  const wanted = filter.value.toLowerCase();
  list.replaceChildren(...games.filter((option) => option.text.toLowerCase().includes(wanted)));
  list.selectedIndex = 0;
  showGame();
}

/** @param {number} moves */
function advance(moves) {
  step.stepUp(moves);
  showMove();
}

list.addEventListener("change", showGame);
filter.addEventListener("input", showList);
step.addEventListener("input", showMove);
byId("back", HTMLElement).addEventListener("click", () => {
  advance(-1);
});
byId("forward", HTMLElement).addEventListener("click", () => {
  advance(1);
});
document.addEventListener("keydown", (event) => {
  const moves = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  if (moves === 0 || event.altKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  advance(moves);
});
list.selectedIndex = 0;
showGame();
