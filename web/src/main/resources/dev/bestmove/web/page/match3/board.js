// Draws a match-3 board. Each colour also has its own shape, and shows its letter or digit.
import { grid } from "../kit/grid.js";
import { html } from "../kit/html.js";
import { repeatable } from "../kit/taps.js";
import { crateLayers, isLocked, sizeOf, unlocked } from "./drawing.js";
import { crate, flyer, item, lock, moss } from "./pictures.js";

/** @type {Record<string, string | undefined>} */
const NAMES = {
  ".": "empty",
  _: "gap",
  "#": "wall",
  "?": "random piece",
  "*": "colour bomb",
  "@": "crate",
  "&": "moss",
  $: "item",
  "^": "flyer",
};
/** @type {Record<string, string[] | undefined>} */
const KINDS = { h: ["↔", "striped across"], v: ["↕", "striped down"], b: ["✸", "bomb"] };
/** @type {Record<string, ((layers: number) => Content) | undefined>} */
const PICTURES = { "@": crate, "&": moss, $: item, "^": flyer };
/** The letters of the style sheet's colours, in order. */
const INITIALS = "WKRGBOPCIY";
export const DIGITS = [..."123456789"];

/** @typedef {(letter: string) => number} Colours */

/**
 * Gives each letter a colour of its own: the one that it is the initial of, or else one that is free.
 * @param {string[][]} rows
 * @returns {{symbols: string[], colours: Colours}} what to paint with: the digits, or the letters and one to spare
 */
export function lettering(rows) {
  const used = new Set(rows.flat().map((value) => value[0].toUpperCase()));
  const letters = [...used].filter((symbol) => /[A-Z]/.test(symbol)).sort();
  const free = [...INITIALS].filter((initial) => !used.has(initial));
  const others = letters.filter((letter) => !INITIALS.includes(letter));
  const symbols = letters.length > 0 ? [...letters, free[others.length]].slice(0, DIGITS.length) : DIGITS;
  return { symbols, colours: (letter) => 1 + INITIALS.indexOf(free[others.indexOf(letter)] ?? letter) };
}

/**
 * @typedef {object} Marks
 * @property {string} [kind] more classes
 * @property {string} [told] what they mean, in words
 * @property {Content} [badges]
 * @property {{name: string, key: string, from?: Cell}} [motion] how its piece moves, and from how far off
 */

/** @type {Marks} */
export const AT_FAULT = { kind: "faulty", told: ", at fault" };

/**
 * @param {string} value
 * @param {Colours} colours
 * @param {Marks} [marks]
 */
export function cellLook(value, colours, { kind = "", told = "", badges, motion } = {}) {
  const symbol = value[0].toUpperCase();
  const [locked, layers] = [isLocked(value), crateLayers(value)];
  const suffix = layers > 0 ? "" : (unlocked(value)[2]?.toLowerCase() ?? "");
  const name = NAMES[symbol];
  const [sign = "", special = layers > 1 ? `of ${layers} layers` : suffix] = KINDS[suffix] ?? [];
  const look = name ? name.replace(" ", "-") : `colour-${Number(symbol) || colours(symbol)} kind-${suffix}`;
  const face = PICTURES[symbol]?.(layers) ?? (symbol === "*" ? "✦" : symbol + sign);
  const style = { "--down": motion?.from?.[0], "--across": motion?.from?.[1] };
  return {
    class: `cell ${"_#".includes(symbol) ? name : ""} ${kind}`,
    label: [locked && "locked", name ?? `colour ${symbol}`, special].filter(Boolean).join(" ") + told,
    content: [
      !"._#".includes(symbol) &&
        html`<span key=${motion?.key ?? ""} class="gem ${look} ${motion?.name ?? ""}" style=${style}
          >${face}${layers > 1 && html`<b>${layers}</b>`}</span
        >`,
      locked && lock(),
      badges,
    ],
  };
}

/**
 * @param {string} corner its class
 * @param {Content} text
 */
export const badge = (corner, text) => text && html`<span key=${corner} class="badge ${corner}">${text}</span>`;

/**
 * How a board responds to the user.
 * @typedef {object} Gestures
 * @property {(cell: Cell) => void} tap
 * @property {Record<string, unknown>} [attributes] those with which it reports drags
 * @property {boolean} [repeats] whether quick taps on one cell all count, as they must to add layers
 */

/**
 * @param {string} label
 * @param {string[][]} rows
 * @param {Colours} colours
 * @param {(cell: Cell) => Marks} marksOf
 * @param {Gestures} gestures
 * @param {Content} [overlay] what is drawn across the cells
 */
export function board(label, rows, colours, marksOf, { tap, attributes, repeats }, overlay) {
  /** @type {(value: string, cell: Cell) => import("../kit/grid.js").Key} */
  function key(value, cell) {
    const look = cellLook(value, colours, marksOf(cell));
    return {
      ...look,
      label: `row ${cell[0]}, column ${cell[1]}: ${look.label}`,
      tap: () => tap(cell),
      attributes: repeats ? repeatable(String(cell)) : {},
    };
  }
  const keys = rows.map((row, y) => row.map((value, x) => key(value, [y + 1, x + 1])));
  const [height, width] = sizeOf(rows);
  const style = { "--rows": height, "--columns": width };
  return height > 0 && grid(label, "board", keys, { attributes: { ...attributes, style }, overlay });
}
