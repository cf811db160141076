// The editor's tools that widen a stroke: fill and mirror.
import { distinctOn, sizeOf, valueAt } from "../match3/drawing.js";
import { tidied } from "./layout.js";
import { withPortal } from "./portals.js";

/** @import { Layout } from "./layout.js" */
/** @typedef {{sideways: boolean, upAndDown: boolean}} Mirrors */

/**
 * The cells that can be reached from some cells through neighbours with the same content and the same jelly.
 * @param {Layout} layout
 * @param {Cell[]} starts they come first in the result
 * @param {boolean} alongRows whether to keep to the rows of `starts`
 */
export function filled({ rows, jelly }, starts, alongRows) {
  const look = (/** @type {Cell} */ cell) => `${valueAt(rows, cell)} ${valueAt(jelly, cell)}`;
  const area = new Map(starts.map((cell) => [String(cell), cell]));
  // The loop also visits the cells that it adds.
  for (const [y, x] of area.values()) {
    const neighbours = [-1, 1].flatMap((step) => [[y, x + step], ...(alongRows ? [] : [[y + step, x]])]);
    for (const cell of neighbours) if (look(cell) === look([y, x])) area.set(String(cell), cell);
  }
  return [...area.values()];
}

/**
 * Some cells, followed by their mirror images.
 * @param {string[][]} rows
 * @param {Cell[]} cells
 * @param {Mirrors} mirrors
 */
export function mirrored(rows, cells, { sideways, upAndDown }) {
  const [height, width] = sizeOf(rows);
  const both = sideways ? [...cells, ...cells.map(([y, x]) => [y, width + 1 - x])] : cells;
  return distinctOn(rows, upAndDown ? [...both, ...both.map(([y, x]) => [height + 1 - y, x])] : both);
}

/**
 * A portal's image in the sideways mirror.
 * @param {string[][]} rows
 * @param {Swap} portal
 */
export function mirroredPortal(rows, portal) {
  const [from, to] = [portal.from, portal.to].map(([y, x]) => [y, sizeOf(rows)[1] + 1 - x]);
  return { from, to };
}

/**
 * Makes a layout symmetric, by copying its left half to the right, its top half to the bottom, or both. Pieces fall
 * downwards, so spawners, exits and portals are copied only sideways.
 * @param {Layout} layout
 * @param {Mirrors} mirrors
 */
export function symmetric(layout, { sideways, upAndDown }) {
  const { rows } = layout;
  const [height, width] = sizeOf(rows);
  /** @type {<T>(grid: T[][]) => T[][]} */
  const copied = (grid) =>
    grid.map((row, y) =>
      row.map(
        (value, x) =>
          grid[upAndDown ? Math.min(y, height - 1 - y) : y][sideways ? Math.min(x, width - 1 - x) : x] ?? value,
      ),
    );
  const drawn = { ...layout, rows: copied(rows), jelly: copied(layout.jelly) };
  if (!sideways) return tidied(drawn);
  const onLeft = (/** @type {Cell} */ cell) => 2 * cell[1] <= width + 1;
  const marks = (/** @type {Cell[]} */ all) => mirrored(rows, all.filter(onLeft), { sideways, upAndDown: false });
  const kept = layout.portals.filter(({ from }) => onLeft(from));
  const portals = [...kept.map((portal) => mirroredPortal(rows, portal)), ...kept].reduce(withPortal, []);
  return tidied({ ...drawn, spawners: marks(layout.spawners), exits: marks(layout.exits), portals });
}
