// The parts of a gomoku board's picture. Row 1 is at the bottom.
import { svg } from "./dom.js";

/** @import { GomokuView, Report } from "./types.js" */

export const PITCH = 40;
const MARGIN = 46;
const FAR_MARGIN = 28;
const PLANNED_MOVES = 7;

/** @param {GomokuView} view
 * @param {number} cell */
function centre({ width, height }, cell) {
  return [(cell % width) * PITCH, (height - 1 - Math.floor(cell / width)) * PITCH];
}

/** A group with its origin on a point.
 * @param {GomokuView} view
 * @param {number} cell
 * @param {string} kind
 * @param {...import("./dom.js").Sketch} parts */
function at(view, cell, kind, ...parts) {
  return svg("g", { class: kind, transform: `translate(${centre(view, cell)})` }, ...parts);
}

/** @param {number} player */
export function stone(player) {
  return svg("use", { href: `#stone-${player}` });
}

/** @param {GomokuView} view */
export function frame({ width, height }) {
  const extra = MARGIN + FAR_MARGIN - PITCH;
  return `${-MARGIN} ${-FAR_MARGIN} ${width * PITCH + extra} ${height * PITCH + extra}`;
}

/** @param {GomokuView} view */
export function drawGrid({ width, height, columns }) {
  const [right, bottom] = [(width - 1) * PITCH, (height - 1) * PITCH];
  const rows = Array.from({ length: height }, (_, row) => bottom - row * PITCH);
  const lines = [
    ...columns.map((_, c) => `M${c * PITCH} 0V${bottom}`),
    ...rows.map((y) => `M0 ${y}H${right}`),
  ];
  const inset = (Math.min(width, height) < 12 ? 2 : 3) * PITCH;
  const stars =
    Math.min(width, height) < 9
      ? []
      : [inset, right - inset].flatMap((x) => [
          [x, inset],
          [x, bottom - inset],
        ]);
  if (width % 2 && height % 2) stars.push([right / 2, bottom / 2]);
  return [
    svg("path", { class: "grid", d: lines.join("") }),
    svg("rect", { class: "grid border", width: right, height: bottom }),
    ...stars.map(([cx, cy]) => svg("circle", { class: "star", cx, cy, r: 4 })),
    ...columns.map((name, c) =>
      svg("text", { class: "coordinate", x: c * PITCH, y: bottom + 30 }, name),
    ),
    ...rows.map((y, row) => svg("text", { class: "coordinate", x: -31, y }, `${row + 1}`)),
  ];
}

/** @param {GomokuView} view */
export function drawStones(view) {
  const { cells, last, winningLine, forbidden } = view;
  const parts = cells.flatMap((value, cell) =>
    value
      ? [at(view, cell, cell === last ? "stone fresh" : "stone", stone(value > 0 ? 0 : 1))]
      : [],
  );
  for (const { cell } of forbidden)
    parts.push(at(view, cell, "forbidden", svg("path", { d: "M-8-8L8 8M-8 8L8-8" })));
  if (winningLine.length)
    parts.push(
      svg("polyline", {
        class: "winning fresh",
        points: winningLine.map((cell) => centre(view, cell)).join(" "),
      }),
    );
  if (last !== undefined)
    parts.push(at(view, last, "last", svg("circle", { r: winningLine.length ? 7 : 5 })));
  return parts;
}

/** The heatmap, from blue for the worst points to red for the best, and the best line over it.
 * @param {GomokuView} view
 * @param {Report} report */
export function drawAdvice(view, { heatmap, pv }) {
  const cellOf = (/** @type {{ r: number, c: number }} */ { r, c }) => r * view.width + c;
  const line = pv.slice(0, PLANNED_MOVES).map(cellOf);
  const top = Math.max(...heatmap.map(({ winRate }) => winRate), 0.001);
  const spots = heatmap
    .filter((point) => !line.includes(cellOf(point)))
    .map((point) => {
      const heat = point.winRate / top;
      const spot = svg("circle", {
        class: point.searched ? "heat" : "heat estimated",
        r: Math.round(5 + 10 * heat),
        style: `--heat: ${heat.toFixed(1)}`,
      });
      return at(view, cellOf(point), "", spot);
    });
  const stones = line.map((cell, i) => {
    const player = (view.mover + i) % 2;
    const ring = i ? [] : [svg("circle", { class: "best", r: 19 })];
    return at(
      view,
      cell,
      `planned player-${player}`,
      stone(player),
      svg("text", {}, `${i + 1}`),
      ...ring,
    );
  });
  return [...spots, ...stones];
}

/** @param {GomokuView} view
 * @param {number} cell
 * @param {boolean} playable
 * @param {boolean} framed */
export function drawCursor(view, cell, playable, framed) {
  const corners = "M-21-11V-21H-11M11-21H21V-11M21 11V21H11M-11 21H-21V11";
  return [
    ...(playable ? [at(view, cell, "preview", stone(view.mover))] : []),
    ...(framed ? [at(view, cell, "cursor", svg("path", { d: corners }))] : []),
  ];
}
