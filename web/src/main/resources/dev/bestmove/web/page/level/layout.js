// A level's layout is everything that is painted on its board. This module reads it from the work, and writes it back.
import { useAnswer } from "../kit/answer.js";
import { resized } from "../kit/grid.js";
import { cells, isPlain, pairsIn, pairsText, sizeOf, valueAt, written } from "../match3/drawing.js";
import { plainly } from "../match3/wording.js";

/** @import { Field } from "./view.js" */
/** @typedef {{spawners: Cell[], exits: Cell[], portals: Swap[]}} Routes */
/** @typedef {Routes & {rows: string[][], jelly: number[][]}} Layout */

/**
 * @param {string} text
 * @returns {Cell[]}
 */
const cellsIn = (text) => [...text.matchAll(/(\d+),(\d+)/g)].map(([, row, column]) => [Number(row), Number(column)]);

/**
 * @param {Work<Field>} work
 * @returns {Routes}
 */
export const routesIn = (work) => ({
  spawners: cellsIn(work.spawners),
  exits: cellsIn(work.exits),
  portals: pairsIn(work.portals),
});

/**
 * Whether a cell is on the board, and is neither a wall nor a gap.
 * @param {string[][]} rows
 * @param {Cell} cell
 */
export const isOpen = (rows, cell) => !"_#".includes(valueAt(rows, cell) ?? "#");

/** @param {Work<Field>} work */
const isPlainlyDrawn = (work) => isPlain(work.board) && isPlain(work.jelly);

/**
 * A hook that returns a level's layout. The engine reads drawings that are not plain, and until it has, there is none.
 * @param {Work<Field>} work
 * @param {Question<"match3.start">["level"]} level
 */
export function useLayout(work, { board, jelly }) {
  const plain = isPlainlyDrawn(work);
  // A survey's reply has both drawings cell by cell. With no time, it plays no game.
  const request = { level: { board, jelly, moves: 1, goals: { score: 1 } }, games: 1 };
  const reading = useAnswer(plain ? undefined : request, (run) => run.ask("match3.survey", request, 0));
  const rows = plain ? cells(work.board) : reading.value?.board;
  const depths = reading.value?.jelly ?? cells(work.jelly).map((row) => row.map((depth) => Number(depth) || 0));
  const [height, width] = sizeOf(rows ?? []);
  /** @type {Layout | undefined} */
  const layout = rows && { rows, jelly: resized(depths, height, width, 0), ...routesIn(work) };
  return { layout, reading: plainly(reading) };
}

/** @param {Layout} layout */
const textsOf = ({ rows, jelly, spawners, exits, portals }) => ({
  board: written(rows),
  jelly: jelly.flat().some(Boolean) ? written(jelly.map((row) => row.map((depth) => String(depth || ".")))) : "",
  spawners: spawners.join(" "),
  exits: exits.join(" "),
  portals: pairsText(portals),
});

/**
 * The edit that turns one layout into another. A text that does not change stays as it was typed, except that both
 * drawings become plain.
 * @param {Work<Field>} work
 * @param {Layout} before
 * @param {Layout} after
 * @returns {Partial<Work<Field>>}
 */
export function editTo(work, before, after) {
  const [old, texts] = [textsOf(before), textsOf(after)];
  const changed = Object.entries(texts).filter(([name, text]) => text !== old[/** @type {keyof typeof old} */ (name)]);
  if (changed.length === 0) return {};
  const redrawn = !isPlainlyDrawn(work) || String(sizeOf(before.rows)) !== String(sizeOf(after.rows));
  return { ...(redrawn && { board: texts.board, jelly: texts.jelly }), ...Object.fromEntries(changed) };
}

/**
 * Removes the jelly, spawners, exits and portals that are on a wall, on a gap, or off the board.
 * @param {Layout} layout
 * @returns {Layout}
 */
export function tidied({ rows, jelly, spawners, exits, portals }) {
  const open = (/** @type {Cell} */ cell) => isOpen(rows, cell);
  return {
    rows,
    jelly: jelly.map((row, y) => row.map((depth, x) => (open([y + 1, x + 1]) ? depth : 0))),
    spawners: spawners.filter(open),
    exits: exits.filter(open),
    portals: portals.filter(({ from, to }) => open(from) && open(to)),
  };
}

/**
 * @param {Layout} layout
 * @param {number} height
 * @param {number} width
 */
export const withSize = (layout, height, width) =>
  tidied({ ...layout, rows: resized(layout.rows, height, width, "?"), jelly: resized(layout.jelly, height, width, 0) });
