// Draws pieces and packings from above. A three-dimensional packing is shown one layer at a time.
import { h, html } from "../kit/html.js";
import { boundsOf, isPile } from "./grids.js";
import { NONE, at, nameIn, pointsOf, shortLabel } from "./shapes.js";
import { Solid } from "./solid.js";

/** @import { Lattice } from "./grids.js" */
/** @import { Layers, Point } from "./shapes.js" */

/**
 * Turning the hue by about the golden angle keeps neighbours in the list apart. After eight steps it is nearly back, so
 * the next eight are darker.
 */
const HUE_STEP = 137;
/** The room around a drawing for its outline, in cells. */
const MARGIN = 0.1;

/**
 * @param {string[]} names the puzzle's pieces
 * @returns {(label: string) => string}
 */
export const colouring = (names) => (label) => {
  const index = Math.max(0, names.indexOf(nameIn(label)));
  const copy = Number(label.split(":")[1] ?? 0);
  return `hsl(${(index * HUE_STEP + 12 * (copy % 4)) % 360} 65% ${Math.floor(index / 8) % 2 === 0 ? 80 - 5 * (copy % 3) : 65 + 4 * (copy % 3)}%)`;
};

/**
 * @template T
 * @param {T[]} layers
 * @param {(layer: T, z: number) => Content} draw
 * @param {{whole?: Content, long?: boolean}} [solid] a picture of all the layers together, and whether they are too
 *   many to wrap on a phone
 */
export const byLayer = (layers, draw, { whole, long } = {}) =>
  layers.length === 1
    ? draw(layers[0], 0)
    : html`<div class="layers ${long ? "long" : ""}">
        ${layers.map(
          (layer, z) =>
            html`<figure>
              ${draw(layer, z)}
              <figcaption>Layer ${z + 1}${z === 0 ? ", bottom" : z === layers.length - 1 ? ", top" : ""}</figcaption>
            </figure>`,
        )}
        ${whole}
      </div>`;

/**
 * @typedef {object} Plane
 * @property {string} kind
 * @property {string} label
 * @property {Lattice} lattice
 * @property {Layers} labels the piece on each cell
 * @property {Point[]} points the cells that the frame must hold. Only those in the layer are drawn
 * @property {(label: string) => string} fill
 * @property {(point: Point) => string} [text]
 */

/** @type {(z: number, how: Plane) => Content} */
function plane(z, { kind, label, lattice, labels, points, fill, text }) {
  /** The edges that have a piece on one side, and not the same piece on the other. Balls have bars instead. */
  const edges = new Map();
  const [cells, words] = [[], []].map(() => /** @type {Content[]} */ ([]));
  let bars = "";
  const [left, top, width, height] = boundsOf(lattice, points).map((length, i) => length + (i < 2 ? -1 : 2) * MARGIN);
  for (const point of points.filter(([layer]) => layer === z)) {
    const piece = at(labels, point) ?? NONE;
    const [x, y] = lattice.centre(point);
    const corners = lattice
      .corners(point)
      .map(([dx, dy]) => [x + dx, y + dy].map((n) => +(n + 1e-6).toFixed(3)).join(" "));
    const paint = piece === NONE ? { class: "free" } : { fill: fill(piece), stroke: corners.length > 0 && fill(piece) };
    cells.push(
      corners.length > 0
        ? html`<polygon points=${corners.join(" ")} ...${paint} />`
        : html`<circle cx=${x} cy=${y} r="0.43" ...${paint} />`,
    );
    for (const [i, from] of piece === NONE ? [] : corners.entries()) {
      const to = corners[(i + 1) % corners.length];
      if (!edges.delete(`${piece} ${to} ${from}`)) edges.set(`${piece} ${from} ${to}`, `M${from}L${to}`);
    }
    if (corners.length === 0 && piece !== NONE) {
      if (at(labels, [z, point[1], point[2] + 1]) === piece) bars += `M${x} ${y}h1`;
      if (at(labels, [z, point[1] + 1, point[2]]) === piece) bars += `M${x} ${y}v1`;
    }
    const word = text?.(point);
    const place = { x: `${(100 * (x - left)) / width}%`, y: `${(100 * (y - top)) / height}%` };
    if (word) words.push(html`<text class=${piece === NONE ? "open" : ""} ...${place}>${word}</text>`);
  }
  // The words are outside the scaled drawing, so that they keep their size when it shrinks.
  return html`<svg
    class="${kind} of-${lattice.cell}s"
    style=${{ "--wide": width, "--tall": height }}
    role="img"
    aria-label=${label}
  >
    <svg viewBox="${left} ${top} ${width} ${height}">
      <path class="bars" d=${bars} />
      ${cells}
      <path d=${[...edges.values()].join("")} />
    </svg>
    ${words}
  </svg>`;
}

/**
 * @param {Lattice} lattice
 * @param {Layers} shape
 * @param {string} colour
 */
export function piecePicture(lattice, shape, colour) {
  const points = pointsOf(shape);
  const label = shape.map((rows) => rows.map((row) => row.join("")).join(" / ")).join(" -- ");
  return html`<span class="thumbnail">
    ${shape.length > 1
      ? h(Solid, { lattice, frame: points, bodies: [{ label: "", points, colour }], label, small: true })
      : plane(0, { kind: "piece", label, lattice, labels: shape, points, fill: () => colour })}
  </span>`;
}

/**
 * @param {Layers} packing
 * @param {{lattice: Lattice, board?: Layers, labels?: Layers}} parts the labels show where no piece lies
 * @param {(label: string) => string} fill
 */
export const packingPicture = (packing, { lattice, board = packing, labels = [] }, fill) =>
  byLayer(packing, (rows, z) =>
    plane(z, {
      kind: "packing",
      label: rows.map((row) => row.join(" ")).join(" / "),
      lattice,
      labels: packing,
      points: pointsOf(board).filter(([layer]) => layer === z || !isPile(lattice, board)),
      fill,
      text: (point) => {
        const word = [at(packing, point), at(labels, point)].find((each) => each && each !== NONE) ?? "";
        return packing.length > 1 ? shortLabel(word) : nameIn(word).slice(0, 3);
      },
    }),
  );
