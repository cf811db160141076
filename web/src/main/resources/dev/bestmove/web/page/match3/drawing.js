// Converts a board's text to rows of cells and back, for display and painting. Validation is left to the engine.
import { cellNamedIn } from "../kit/grid.js";

/** @import { Fault } from "../kit/ask.js" */

export const MAX_SIDE = 64;
const CELL = /[^\s,;"](:[^\s,;"])*/gu;

/** @param {string} text */
export function cells(text) {
  const rows = text
    .split(/[\r\n]+/)
    .map((line) => [...(line.match(CELL) ?? [])])
    .filter((row) => row.length > 0);
  return rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE) ? [] : rows;
}

/**
 * Whether `cells` reads a drawing as the engine does: it has no title, words, brackets, slashes or empty fields, and
 * no row such as `1 2 12`.
 * @param {string} text
 */
export const isPlain = (text) =>
  !/[[({/'=]|\p{L}{2}|^[ "]*[,;\t]|[,;\t][ "]*([,;\t]|$)|[ ,;\t]\d\d|\d\d[ ,;\t]+\S|:\w\w/mu.test(text);

/** @param {string[][]} rows */
export const written = (rows) => rows.map((row) => row.join(" ")).join("\n");

/** @param {string[][]} rows */
export const sizeOf = (rows) => [rows.length, Math.max(0, ...rows.map((row) => row.length))];

/**
 * @template T
 * @param {T[][]} rows
 * @param {Cell} cell
 * @returns {T | undefined}
 */
export const valueAt = (rows, [row, column]) => rows[row - 1]?.[column - 1];

/**
 * The cells of a list that are on a board, each once.
 * @param {string[][]} rows
 * @param {Cell[]} list
 */
export const distinctOn = (rows, list) => [
  ...new Map(list.filter((cell) => valueAt(rows, cell) !== undefined).map((cell) => [String(cell), cell])).values(),
];

/** @param {string} value */
export const unlocked = (value) => value.replace(/:l$/i, "");

/** @param {string} value */
export const isLocked = (value) => value !== unlocked(value);

/**
 * The layers of a crate, or 0 for any other cell.
 * @param {string} value
 */
export const crateLayers = (value) => (value[0] === "@" ? Number(value[2]) || 1 : 0);

/**
 * @param {Cell | undefined} one
 * @param {Cell} other
 */
export const same = (one, other) => one?.[0] === other[0] && one[1] === other[1];

/**
 * @param {Cell[] | undefined} all
 * @param {Cell} cell
 */
export const among = (all, cell) => all?.some((other) => same(other, cell)) ?? false;

/**
 * The cell at fault: the one that the message names, or the one at its place in a plain drawing.
 * @param {Fault} fault
 * @param {string} text
 * @returns {Cell | undefined}
 */
export function faultyCell({ message, line, column }, text) {
  if (cellNamedIn(message) || line === 0 || !isPlain(text)) return cellNamedIn(message);
  const lines = text.split(/\r\n|\r|\n/, line);
  const before = cells([...lines.slice(0, -1), lines.at(-1)?.slice(0, column)].join("\n"));
  return [before.length, before.at(-1)?.length ?? 0];
}

/**
 * Pairs of cells, as in `2,3-2,4 5,1-6,1`.
 * @param {string} text
 * @returns {Swap[]}
 */
export const pairsIn = (text) =>
  [...text.matchAll(/(\d+),(\d+)-(\d+),(\d+)/g)].map(([, ...ends]) => ({
    from: ends.slice(0, 2).map(Number),
    to: ends.slice(2).map(Number),
  }));

/** @param {Swap[]} pairs */
export const pairsText = (pairs) => pairs.map(({ from, to }) => `${from}-${to}`).join(" ");
