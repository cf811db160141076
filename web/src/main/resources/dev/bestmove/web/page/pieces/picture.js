// Draws pieces and packings. A three-dimensional shape is shown one layer at a time.
import { html } from "../kit/html.js";
import { NONE, nameIn } from "./shapes.js";

/** @import { Layers } from "./shapes.js" */

/** Turning the hue by about the golden angle keeps neighbours in the list apart. */
const HUE_STEP = 137;

/**
 * @param {string[]} names the puzzle's pieces
 * @returns {(label: string) => string}
 */
export const colouring = (names) => (label) => {
  const index = Math.max(0, names.indexOf(nameIn(label)));
  const copy = Number(label.split(":")[1] ?? 0);
  return `hsl(${(index * HUE_STEP) % 360} 65% ${76 - 5 * (copy % 3)}%)`;
};

/**
 * @template T
 * @param {T[]} layers
 * @param {(layer: T, z: number) => Content} draw
 */
export const byLayer = (layers, draw) =>
  layers.length === 1
    ? draw(layers[0], 0)
    : html`<div class="layers">
        ${layers.map(
          (layer, z) =>
            html`<figure>
              ${draw(layer, z)}
              <figcaption>Layer ${z + 1}${z === 0 ? ", bottom" : z === layers.length - 1 ? ", top" : ""}</figcaption>
            </figure>`,
        )}
      </div>`;

/**
 * @param {string[][]} rows
 * @param {{kind: string, label: string, fill: (label: string) => string, text?: (y: number, x: number) => string}} how
 */
function plane(rows, { kind, label, fill, text }) {
  /** @type {(y: number, x: number) => string} */
  const at = (y, x) => rows[y]?.[x] ?? NONE;
  let outline = "";
  const parts = [];
  for (let y = 0; y <= rows.length; y++) {
    for (let x = 0; x <= rows[0].length; x++) {
      if (at(y, x) !== at(y - 1, x)) outline += `M${x} ${y}h1`;
      if (at(y, x) !== at(y, x - 1)) outline += `M${x} ${y}v1`;
      if (at(y, x) !== NONE) parts.push(html`<rect x=${x} y=${y} width="1.01" height="1.01" fill=${fill(at(y, x))} />`);
      const word = text?.(y, x);
      if (word)
        parts.push(html`<text class=${at(y, x) === NONE ? "open" : ""} x=${x + 0.5} y=${y + 0.64}>${word}</text>`);
    }
  }
  const style = { "--wide": rows[0].length + 0.2, "--tall": rows.length + 0.2 };
  return html`<svg
    class=${kind}
    style=${style}
    viewBox="-0.1 -0.1 ${style["--wide"]} ${style["--tall"]}"
    role="img"
    aria-label=${label}
  >
    ${parts}
    <path d=${outline} />
  </svg>`;
}

/**
 * @param {Layers} shape
 * @param {string} colour
 */
export const piecePicture = (shape, colour) =>
  html`<span class="shape">
    ${shape.map((rows) =>
      plane(rows, { kind: "piece", label: rows.map((row) => row.join("")).join(" / "), fill: () => colour }),
    )}
  </span>`;

/**
 * @param {Layers} packing
 * @param {Layers | undefined} labels what is printed on the board, and shows where no piece lies
 * @param {(label: string) => string} fill
 */
export const packingPicture = (packing, labels, fill) =>
  byLayer(packing, (rows, z) =>
    plane(rows, {
      kind: "packing",
      label: rows.map((row) => row.join(" ")).join(" / "),
      fill,
      text: (y, x) =>
        [rows[y]?.[x], labels?.[z]?.[y]?.[x]]
          .find((word) => word && word !== NONE)
          ?.split(":")[0]
          .slice(0, 3) ?? "",
    }),
  );
