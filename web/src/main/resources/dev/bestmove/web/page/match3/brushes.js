// The brushes that the user can pick to paint cells on a board. No brush makes a cell that the engine would refuse.
import { button, stepper } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { cellLook } from "./board.js";
import { MAX_SIDE, crateLayers, isLocked, unlocked, valueAt } from "./drawing.js";

/** @import { Colours, Marks } from "./board.js" */

/**
 * What the user sees of a brush.
 * @typedef {object} Swatch
 * @property {string} name
 * @property {string} sample the cell that shows it
 * @property {boolean} [plain] whether the sample says it all, so that the name is not written below it
 * @property {Marks} [marks]
 * @property {string} [help] how to use it
 * @property {string} [refusal] why a stroke changed nothing
 * @property {string | false} [barred] why the rules do not allow it
 */

/**
 * `paint` gives what a cell becomes. It also gets the stroke's first cell, so that a brush which adds a layer or
 * toggles a lock does the same all along the stroke.
 * @typedef {Swatch & {paint: (value: string, first: string) => string}} Brush
 */

const MAX_LAYERS = 9;

/**
 * @param {string} name
 * @param {string} value
 * @returns {Brush}
 */
export const solid = (name, value) => ({ name, sample: value, paint: () => value });

/** @type {Brush} */
const CRATE = {
  name: "Crate",
  sample: "@",
  help: "Tap a cell for a crate. Tap again to add a layer.",
  paint(_, first) {
    const layers = (crateLayers(first) % MAX_LAYERS) + 1;
    return layers > 1 ? `@:${layers}` : "@";
  },
};

/** @param {string} value */
const takesLock = (value) => /^[1-9A-Z?*^]/i.test(value);

/**
 * @param {string[]} symbols the colours
 * @param {{specials: boolean, obstacles: boolean}} allowed whether the rules have specials, and locks, moss and items
 * @returns {Brush[]}
 */
export function cellBrushes(symbols, allowed) {
  /** @type {(name: string, suffix: string) => Brush} */
  const coloured = (name, suffix) => ({
    name,
    sample: symbols[0] + suffix,
    help: "Tap a piece to make it special. It keeps its colour.",
    paint: (value) => (/^[1-9A-Z]/i.test(value) ? value[0] : symbols[0]) + suffix,
  });
  /** @type {Brush} */
  const lock = {
    name: "Lock",
    sample: `${symbols[0]}:l`,
    help: "Tap a piece to lock it, or to unlock it.",
    refusal: "Only a piece can be locked, and an item cannot.",
    paint: (value, first) => unlocked(value) + (takesLock(value) && !isLocked(first) ? ":l" : ""),
  };
  const obstacles = [lock, solid("Moss", "&"), solid("Item", "$")];
  const specials = [
    coloured("Across", ":h"),
    coloured("Down", ":v"),
    coloured("Bomb", ":b"),
    solid("Colour bomb", "*"),
    solid("Flyer", "^"),
  ];
  return [
    ...symbols.map((symbol) => ({ ...solid(`Colour ${symbol}`, symbol), plain: true })),
    CRATE,
    solid("Wall", "#"),
    solid("Gap", "_"),
    solid("Empty", "."),
    ...obstacles.map((brush) => ({
      ...brush,
      barred: !allowed.obstacles && "These rules have no locks, moss or items.",
    })),
    ...specials.map((brush) => ({ ...brush, barred: !allowed.specials && "These rules have no special pieces." })),
  ];
}

/**
 * Returns the board after a stroke.
 * @param {string[][]} rows
 * @param {Brush} brush
 * @param {Cell[]} stroke
 */
export function painted(rows, brush, stroke) {
  const copy = rows.map((row) => [...row]);
  for (const [y, x] of stroke) copy[y - 1][x - 1] = brush.paint(rows[y - 1][x - 1], valueAt(rows, stroke[0]) ?? "");
  return copy;
}

/**
 * The brush with this name if the rules allow it, and otherwise the first.
 * @template {Swatch} B
 * @param {B[]} all
 * @param {string} name
 */
export const brushNamed = (all, name) => all.find((brush) => brush.name === name && !brush.barred) ?? all[0];

/**
 * @param {Swatch[]} all
 * @param {Swatch} chosen
 * @param {(name: string) => void} choose
 * @param {Colours} colours
 */
export function brushes(all, chosen, choose, colours) {
  /** @param {Swatch} brush */
  function item({ name, sample, plain, marks, barred }) {
    const look = cellLook(sample, colours, marks);
    const content = html`<span class=${look.class} aria-hidden="true">${look.content}</span>${!plain && name}`;
    const state = { "aria-pressed": name === chosen.name, disabled: Boolean(barred) };
    return button(content, () => choose(name), { key: name, "aria-label": name, ...state });
  }
  const reasons = [...new Set(all.map(({ barred }) => barred).filter(Boolean))];
  return html`<div class="brushes" role="group" aria-label="Brush" data-roving>
    ${all.map(item)}${reasons.length > 0 && html`<p class="quiet">${reasons.join(" ")}</p>`}
  </div>`;
}

/**
 * Says how to paint with a brush.
 * @param {Swatch} brush
 */
export const paintingHelp = ({ help = "Pick a brush, then tap or drag on the board." }) => [
  help,
  html`<span class="with-keys"> Shift and the arrow keys paint a line.</span>`,
];

/**
 * The buttons that change a board's size.
 * @param {number[]} size
 * @param {(height: number, width: number) => void} resize
 * @param {Content} [more] another control for the same row
 */
export const sizeControls = ([height, width], resize, more) =>
  html`<div class="row sizes">
    ${stepper("row", height, (tall) => resize(tall, Math.max(1, width)), 1, MAX_SIDE)}
    ${stepper("column", width, (wide) => resize(Math.max(1, height), wide), 1, MAX_SIDE)} ${more}
  </div>`;
