// Helpers for the shapes of pieces and boards. A shape is an array of layers, each an array of rows of cells.
import { resized } from "../kit/grid.js";
import { range } from "../kit/words.js";

/** @import { Lattice } from "./grids.js" */
/** @typedef {string[][][]} Layers */
/**
 * Layer, row and column, from 0.
 * @typedef {number[]} Point
 */

export const NONE = ".";
export const SIDES = ["layer", "row", "column"];
export const MAX_SIDE = 64;
/** Names and labels may be written over a copy of the board's drawing, whose own marks then mean nothing. */
const BOARD_MARKS = ["#", "?", "█", "■", "^"];

/**
 * @param {string} text
 * @param {(line: string) => string[]} cellsOf
 * @returns {Layers}
 */
const layersOf = (text, cellsOf) =>
  text
    .trimEnd()
    .split(/\n--\n/)
    .map((layer) => layer.split("\n").map(cellsOf));

/** @param {Layers} layers */
export const sizeOf = (layers) => [layers.length, layers[0].length, layers[0][0].length];

/**
 * @param {Layers} layers
 * @param {number[]} size
 */
const hasSize = (layers, [depth, height, width]) =>
  layers.length === depth &&
  layers.every((rows) => rows.length === height && rows.every((row) => row.length === width));

/**
 * @param {Layers} layers
 * @param {number[]} size
 * @param {string} blank
 */
export const reframed = (layers, [depth, height, width], blank) =>
  range(depth).map((z) => resized(layers[z] ?? [], height, width, blank));

/**
 * A size, or a drawing as the engine writes one; nothing for any other text.
 * @param {string} text
 * @param {boolean} [squares] whether the cells are squares, since only then is a size a whole box
 */
export function plainShape(text, squares = true) {
  const box = /^(?:([1-9]\d?)x)?([1-9]\d?)x([1-9]\d?)$/
    .exec(text.trim())
    ?.slice(1)
    .map((side) => Number(side ?? 1));
  if (box) return squares && box[0] * box[1] * box[2] <= MAX_SIDE ** 2 ? reframed([], box, "#") : undefined;
  const layers = layersOf(text, (line) => [...line]);
  return layers.flat(2).every((cell) => "#.?".includes(cell)) &&
    layers[0][0].length > 0 &&
    hasSize(layers, sizeOf(layers))
    ? layers
    : undefined;
}

/**
 * A drawing with a word in each cell.
 * @param {string} text
 */
export const wordsOf = (text) => layersOf(text, (line) => line.trim().split(/\s+/));

/**
 * The same, or one with a letter in each, if it has a board's size; a blank is a drawing with no word. Nothing for any other text.
 * @param {string} text
 * @param {number[]} size
 */
export function plainWords(text, size) {
  if (text.trim() === "") return reframed([], size, NONE);
  const found = [wordsOf(text), layersOf(text, (line) => [...line])].find(
    (layers) => hasSize(layers, size) && layers.flat(2).every((cell) => cell.trim() !== ""),
  );
  return found && mapped(found, (cell) => (BOARD_MARKS.includes(cell) ? NONE : cell));
}

/**
 * @param {Layers} layers
 * @param {string} gap between the cells of a row
 */
const drawn = (layers, gap) => layers.map((rows) => rows.map((row) => row.join(gap)).join("\n")).join("\n--\n");

/** @param {Layers} layers */
export const shapeText = (layers) => drawn(layers, "");

/**
 * A whole box is written as its size.
 * @param {Layers} layers
 * @param {boolean} squares whether the cells are squares
 */
export const boardText = (layers, squares) =>
  squares && layers.flat(2).every((cell) => cell === "#")
    ? sizeOf(layers)
        .slice(layers.length > 1 ? 0 : 1)
        .join("x")
    : shapeText(layers);

/** @param {Layers} layers */
export const wordsText = (layers) => (layers.flat(2).every((cell) => cell === NONE) ? "" : drawn(layers, " "));

/**
 * @param {Layers} layers
 * @param {Point} point
 * @returns {string | undefined}
 */
export const at = (layers, [z, y, x]) => layers[z]?.[y]?.[x];

/**
 * @param {Layers} layers
 * @param {(cell: string, point: Point) => string} change
 */
export const mapped = (layers, change) =>
  layers.map((rows, z) => rows.map((row, y) => row.map((cell, x) => change(cell, [z, y, x]))));

/**
 * @param {Layers} layers
 * @returns {Point[]}
 */
export const pointsOf = (layers) =>
  layers.flatMap((rows, z) => rows.flatMap((row, y) => row.flatMap((cell, x) => (cell === NONE ? [] : [[z, y, x]]))));

/**
 * Every position of a drawing, whether or not it is a cell.
 * @param {Layers} layers
 */
export const positionsOf = (layers) => pointsOf(mapped(layers, () => "#"));

/**
 * The cells of each piece in a drawing.
 * @param {Layers} layers
 */
export function cellsByLabel(layers) {
  /** @type {Map<string, Point[]>} */
  const cells = new Map();
  for (const point of pointsOf(layers)) {
    const label = at(layers, point) ?? NONE;
    if (!cells.get(label)?.push(point)) cells.set(label, [point]);
  }
  return cells;
}

/**
 * The tightest drawing of some points, in which triangles still point the same way.
 * @param {Lattice} lattice
 * @param {Point[]} points
 */
export function tight(lattice, points) {
  const least = range(3).map((axis) => Math.min(...points.map((point) => point[axis])));
  least[2] -= lattice.pointing(least);
  const size = least.map((from, axis) => 1 + Math.max(...points.map((point) => point[axis])) - from);
  const layers = reframed([], size, NONE);
  for (const [z, y, x] of points) layers[z - least[0]][y - least[1]][x - least[2]] = "#";
  return layers;
}

/**
 * The piece of a label such as L:2.
 * @param {string} label
 */
export const nameIn = (label) => label.split(":")[0];

/**
 * A label that is short enough for a cell. A copy keeps its number.
 * @param {string} label
 */
export function shortLabel(label) {
  const [name, copy] = label.split(":");
  return copy ? name.slice(0, 2) + (/\d$/.test(name.slice(0, 2)) ? ":" : "") + copy : name.slice(0, 3);
}
