// Changes the board itself: its size, its holes and its kind of cell.
import { modes, row, stepper } from "../kit/controls.js";
import { closeDrawer } from "../kit/drawer.js";
import { select } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { range } from "../kit/words.js";
import { LATTICES, isPile } from "./grids.js";
import { liftedFrom } from "./placing.js";
import { MAX_SIDE, NONE, SIDES, at, boardText, mapped, reframed, sizeOf, wordsText } from "./shapes.js";

/** @import { Parts } from "./puzzle.js" */
/** @import { Layers } from "./shapes.js" */
/** @import { Field } from "./view.js" */
/** @typedef {{mode: string, setMode: (mode: string) => void}} Tapping what a tap on the board does */

const MODES = { place: "Place pieces", holes: "Holes", optional: "Optional cells" };
const GRIDS = { square: "Squares or cubes", triangle: "Triangles", hexagon: "Hexagons", ball: "Balls" };

/**
 * The changes that give the board a new shape. A piece that loses a cell is taken off.
 * @param {Parts} parts
 * @param {Layers} next
 * @returns {Partial<Work<Field>>}
 */
export function reshaped({ lattice, placed, labels, colours }, next) {
  const size = sizeOf(next);
  const kept = placed && liftedFrom(placed, (point) => (at(next, point) ?? NONE) === NONE);
  return {
    board: boardText(next, lattice === LATTICES.square),
    ...(kept && { placed: wordsText(reframed(kept, size, NONE)) }),
    ...(labels && String(size) !== String(sizeOf(labels)) && { labels: wordsText(reframed(labels, size, NONE)) }),
    ...(colours && {
      colours: wordsText(mapped(next, (cell, point) => (cell === NONE ? NONE : (at(colours, point) ?? NONE)))),
    }),
  };
}

/**
 * @param {Desk<Field>} desk
 * @param {Parts} parts
 * @param {Tapping} tapping
 */
export function outlineControls(desk, parts, { mode, setMode }) {
  const { lattice, board } = parts;

  /** @param {Layers} layers */
  function sides(layers) {
    const size = sizeOf(layers);
    const steppers = (lattice === LATTICES.hexagon ? [1, 2] : range(3)).map((axis) => {
      const resize = (/** @type {number} */ side) =>
        desk.edit(reshaped(parts, reframed(layers, size.with(axis, side), "#")));
      return stepper(SIDES[axis], size[axis], resize, 1, MAX_SIDE);
    });
    return html`<div class="row sides">${steppers}</div>`;
  }

  /** @param {string} chosen */
  function choose(chosen) {
    setMode(chosen);
    closeDrawer();
  }

  const setGrid = (/** @type {string} */ grid) => desk.edit({ grid, placed: "" });
  return [
    board && (!isPile(lattice, board) || mode === "holes") && sides(board),
    row(
      board && modes("A tap on the board", MODES, mode, choose),
      select({ id: "grid", label: "Made of", value: desk.work.grid || "square", set: setGrid }, GRIDS),
    ),
  ];
}
