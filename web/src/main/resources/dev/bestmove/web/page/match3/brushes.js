// The brushes that the user can pick to paint cells on a board.
import { button } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { cellLook } from "./board.js";

/** @import { Colours, Marks } from "./board.js" */

/**
 * @typedef {object} Brush
 * @property {string} name
 * @property {string} sample the cell that shows it
 * @property {Marks} [marks]
 * @property {(value: string) => string} paint what it makes of a cell
 */

const MAX_LAYERS = 9;

/**
 * @param {string} name
 * @param {string} value
 * @returns {Brush}
 */
export const solid = (name, value) => ({ name, sample: value, paint: () => value });

/**
 * @param {string[]} symbols the colours
 * @returns {Brush[]}
 */
export function cellBrushes(symbols) {
  /** @type {(name: string, suffix: string) => Brush} */
  const special = (name, suffix) => ({
    name,
    sample: symbols[0] + suffix,
    // It keeps the colour that the cell has.
    paint: (value) => (/^[^\W_]/.test(value) ? value[0] : symbols[0]) + suffix,
  });
  /** @param {string} value */
  const crate = (value) => {
    const layers = value[0] === "@" ? (Number(value[2] ?? 1) % MAX_LAYERS) + 1 : 1;
    return layers > 1 ? `@:${layers}` : "@";
  };
  /** @param {string} value */
  const lock = (value) => (/:l$/i.test(value) ? value.slice(0, -":l".length) : `${value}:l`);
  return [
    ...symbols.map((symbol) => solid(`Colour ${symbol}`, symbol)),
    solid("Empty", "."),
    solid("Gap", "_"),
    solid("Wall", "#"),
    { name: "Crate", sample: "@", paint: crate },
    { name: "Lock", sample: `${symbols[0]}:l`, paint: lock },
    solid("Moss", "&"),
    solid("Item", "$"),
    special("Across", ":h"),
    special("Down", ":v"),
    special("Bomb", ":b"),
    solid("Colour bomb", "*"),
    solid("Flyer", "^"),
  ];
}

/**
 * @param {Brush[]} all
 * @param {Brush} chosen
 * @param {(name: string) => void} choose
 * @param {Colours} colours
 */
export function brushes(all, chosen, choose, colours) {
  /** @param {Brush} brush */
  function item({ name, sample, marks }) {
    const look = cellLook(sample, colours, marks);
    const content = html`<span class=${look.class} aria-hidden="true">${look.content}</span>${name}`;
    return button(content, () => choose(name), { key: name, "aria-label": name, "aria-pressed": name === chosen.name });
  }
  return html`<div class="brushes" role="group" aria-label="Brush">${all.map(item)}</div>`;
}
