// Lays out one button for each cell of a layer. Squares form a table, and other cells are placed and cut to shape.
import { grid } from "../kit/grid.js";
import { html } from "../kit/html.js";
import { LATTICES, boundsOf } from "./grids.js";

/** @import { Key } from "../kit/grid.js" */
/** @import { Lattice } from "./grids.js" */
/** @import { Point } from "./shapes.js" */
/** @typedef {Key & {style?: Record<string, string>}} CellKey */

/** Cells are drawn a little small, so that there is a line between them. */
const SHRINK = 0.92;

const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(2)}%`;

/**
 * @param {{label: string, kind: string, lattice: Lattice, points: Point[], z: number}} layer `points` are the cells
 *   that the frame must hold, in reading order. Only those in layer `z` get a button
 * @param {(point: Point) => CellKey} keyAt
 */
export function cellButtons({ label, kind, lattice, points, z }, keyAt) {
  const [left, top, width, height] = boundsOf(lattice, points);
  const isTable = lattice === LATTICES.square;

  /** @param {Point} point */
  function place(point) {
    if (isTable) return { gridArea: `${point[1] + 1} / ${point[2] + 1}` };
    const [[x, y], corners] = [lattice.centre(point), lattice.corners(point)];
    // The button is a square around the cell's centre, so that its text is in the middle.
    const side = corners.length > 0 ? 1.16 : SHRINK;
    const outline = corners.map((corner) => corner.map((offset) => percent(0.5 + (SHRINK * offset) / side)).join(" "));
    return {
      left: percent((x - side / 2 - left) / width),
      top: percent((y - side / 2 - top) / height),
      width: percent(side / width),
      clipPath: corners.length > 0 ? `polygon(${outline.join()})` : "",
    };
  }

  /** @type {Key[][]} */
  const rows = [];
  for (const point of points.filter(([layer]) => layer === z)) {
    const { style, attributes, ...key } = keyAt(point);
    (rows[point[1]] ??= []).push({ ...key, attributes: { ...attributes, style: { ...style, ...place(point) } } });
  }
  if (isTable) {
    const style = { "--columns": Math.round(width), "--tall": height };
    return grid(label, kind, rows.filter(Boolean), { attributes: { style } });
  }
  return html`<div class="frame of-${lattice.cell}s" style=${{ "--wide": width, "--tall": height }}>
    ${grid(label, `${kind} shaped`, rows.filter(Boolean))}
  </div>`;
}
