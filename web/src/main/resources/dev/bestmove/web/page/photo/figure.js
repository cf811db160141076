// Draws a photograph with marks on its tiles.
import { h, html, useLayoutEffect, useRef } from "../kit/html.js";
import { pointOn, widthOf } from "./reading.js";

/** @import { Tile } from "./reading.js" */

/**
 * @typedef {object} Mark
 * @property {Tile} tile
 * @property {string} kind the CSS classes of its outline
 * @property {Content} [text] a badge, below the numeral
 * @property {Record<string, unknown>} [attributes] those of the badge, which is a button if it has an `onClick`
 */

/**
 * Paints a picture through a transform.
 * @param {{picture: HTMLCanvasElement, width: number, height: number, transform: DOMMatrix, label: string}} props
 */
function Painted({ picture, width, height, transform, label }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.reset();
    pen?.setTransform(transform);
    pen?.drawImage(picture, 0, 0);
  }, [picture, width, height, String(transform)]);
  return html`<canvas ref=${canvas} width=${width} height=${height} role="img" aria-label=${label}></canvas>`;
}

/**
 * One tile, enlarged and turned upright.
 * @param {HTMLCanvasElement} picture
 * @param {Tile} tile
 */
export function closeUp(picture, tile) {
  const [width, height] = [96, 128];
  const [origin, right, below] = [pointOn(tile, -0.1, -0.1), pointOn(tile, 1.1, -0.1), pointOn(tile, -0.1, 1.1)];
  const steps = [right.map((at, i) => (at - origin[i]) / width), below.map((at, i) => (at - origin[i]) / height)];
  const transform = new DOMMatrix([...steps.flat(), ...origin]).inverse();
  return h(Painted, { picture, width, height, transform, label: "The tile in the photograph" });
}

/**
 * The part of a picture that has tiles, as left, top, right and bottom.
 * @param {HTMLCanvasElement} picture
 * @param {Tile[]} tiles
 */
export function boundsOf({ width, height }, tiles) {
  const points = tiles.flatMap((tile) => [-0.4, 1.4].flatMap((x) => [-0.3, 1.3].map((y) => pointOn(tile, x, y))));
  const along = (/** @type {number} */ axis) => points.map((point) => point[axis]);
  const low = [0, 1].map((axis) => Math.max(0, Math.min(...along(axis))));
  return [...low, ...[width, height].map((side, axis) => Math.min(side, Math.max(...along(axis))))].map(Math.round);
}

/**
 * @param {HTMLCanvasElement} picture
 * @param {object} parts
 * @param {string} parts.label
 * @param {Mark[]} parts.marks
 * @param {number[]} [parts.bounds] the part to show
 * @param {Content} [parts.shapes] more SVG, in the picture's pixels
 * @param {Record<string, unknown>} [parts.attributes]
 */
export function figure(picture, { label, marks, bounds = [0, 0, picture.width, picture.height], shapes, attributes }) {
  const [left, top] = bounds;
  const [width, height] = [bounds[2] - left, bounds[3] - top];
  const transform = new DOMMatrix([1, 0, 0, 1, -left, -top]);

  /** @param {Mark} mark */
  function badge({ tile, kind, text, attributes: own }) {
    const [x, y] = pointOn(tile, 0.5, 0.8);
    const style = {
      left: `${((x - left) / width) * 100}%`,
      top: `${((y - top) / height) * 100}%`,
      "--tile": `${(widthOf(tile) / width) * 100}cqw`,
    };
    return (
      text && html`<${own?.onClick ? "button" : "span"} class="badge ${kind}" style=${style} ...${own}>${text}<//>`
    );
  }

  return html`<div class="photo" style=${{ "--ratio": width / height }} ...${attributes}>
    ${h(Painted, { picture, width, height, transform, label })}
    <svg viewBox="${left} ${top} ${width} ${height}" aria-hidden="true">
      ${shapes} ${marks.map(({ tile, kind }) => html`<polygon class=${kind} points=${tile.corners.join(" ")} />`)}
    </svg>
    ${marks.map(badge)}
  </div>`;
}
