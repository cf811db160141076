// The kinds of cell: where the cells lie, and how a piece turns among them. The engine has the same coordinates.

/** @import { Layers, Point } from "./shapes.js" */
/**
 * @typedef {object} Lattice
 * @property {string} cell the word for a cell
 * @property {(point: Point) => number[]} centre how far a cell is to the right, to the front and up
 * @property {(point: Point) => number[][]} corners a cell's outline from above, clockwise around its centre; a ball
 *   has none
 * @property {(point: Point) => number} pointing 1 for a triangle that points down, and otherwise 0
 * @property {Record<string, (point: Point) => Point>} motions ways to handle a piece
 */

const ROW = Math.sqrt(3) / 2;

/**
 * A regular polygon, from its corner at an angle in degrees.
 * @type {(corners: number, radius: number, angle: number) => number[][]}
 */
const polygon = (corners, radius, angle) =>
  Array.from({ length: corners }, (_, i) => (angle / 180 + (2 * i) / corners) * Math.PI).map((turn) => [
    radius * Math.cos(turn),
    radius * Math.sin(turn),
  ]);

/** @type {Lattice["motions"]} */
const HEXAGONAL = {
  Turn: ([z, y, x]) => [z, y + x, -y],
  Flip: ([z, y, x]) => [z, y, -x - y],
  Tip: ([z, y, x]) => [-z, y, -x - y],
};

/**
 * The centres of triangles lie on a grid of hexagons with three times as many rows, so a motion is made there.
 * @type {(name: string) => (point: Point) => Point}
 */
const amongTriangles =
  (name) =>
  ([z, y, x]) => {
    const fine = 3 * y + 2 - ((y + x) & 1);
    const [layer, row, column] = HEXAGONAL[name]([z, fine, (3 * x - fine) / 2]);
    return [layer, Math.floor(row / 3), (2 * column + row) / 3];
  };

const SQUARE = polygon(4, Math.SQRT1_2, 225);
const HEXAGON = polygon(6, 0.5 / ROW, 270);
const TRIANGLES = [polygon(3, 0.5 / ROW, 270), polygon(3, 0.5 / ROW, 90)];

/** @type {Record<string, Lattice>} */
export const LATTICES = {
  square: {
    cell: "square",
    centre: ([z, y, x]) => [x, y, z],
    corners: () => SQUARE,
    pointing: () => 0,
    motions: { Turn: ([z, y, x]) => [z, x, -y], Flip: ([z, y, x]) => [z, y, -x], Tip: ([z, y, x]) => [-y, z, x] },
  },
  triangle: {
    cell: "triangle",
    centre: ([z, y, x]) => [x / 2, (y - ((y + x) & 1) / 3) * ROW, z],
    corners: ([, y, x]) => TRIANGLES[(y + x) & 1],
    pointing: ([, y, x]) => (y + x) & 1,
    motions: Object.fromEntries(Object.keys(HEXAGONAL).map((name) => [name, amongTriangles(name)])),
  },
  hexagon: {
    cell: "hexagon",
    centre: ([z, y, x]) => [x + y / 2, y * ROW, z],
    corners: () => HEXAGON,
    pointing: () => 0,
    motions: HEXAGONAL,
  },
  ball: {
    cell: "ball",
    centre: ([z, y, x]) => [x + z / 2, y + z / 2, z * Math.SQRT1_2],
    corners: () => [],
    pointing: () => 0,
    motions: {
      Turn: ([z, y, x]) => [z, x, -y - z],
      Flip: ([z, y, x]) => [z, y, -x - z],
      Tip: ([z, y, x]) => [y - x, x, x + z],
    },
  },
};

/**
 * Whether a board is a pile of balls, such as a pyramid.
 * @param {Lattice} lattice
 * @param {Layers} board
 */
export const isPile = (lattice, board) => lattice === LATTICES.ball && board.length > 1;

/**
 * The rectangle around some cells, as seen from above: its left, top, width and height.
 * @param {Lattice} lattice
 * @param {Point[]} points
 */
export function boundsOf(lattice, points) {
  const [least, most] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  for (const point of points) {
    const [centre, corners] = [lattice.centre(point), lattice.corners(point)];
    for (const corner of corners.length > 0 ? corners : SQUARE) {
      for (const axis of [0, 1]) {
        least[axis] = Math.min(least[axis], centre[axis] + corner[axis]);
        most[axis] = Math.max(most[axis], centre[axis] + corner[axis]);
      }
    }
  }
  return points.length > 0 ? [...least, most[0] - least[0], most[1] - least[1]] : [0, 0, 1, 1];
}
