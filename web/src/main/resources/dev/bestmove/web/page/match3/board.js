// Draws a match-3 board. Each colour also has its own shape, and shows its letter or digit.
import { grid } from "../kit/grid.js";
import { html, useState } from "../kit/html.js";
import { repeatable } from "../kit/taps.js";
import { same } from "./drawing.js";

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

/**
 * @param {string} value
 * @param {Colours} colours
 * @param {Marks} [marks]
 */
export function cellLook(value, colours, { kind = "", told = "", badges, motion } = {}) {
  const symbol = value[0].toUpperCase();
  const locked = /:l$/i.test(value);
  const suffix = value.replace(/:l$/i, "")[2]?.toLowerCase() ?? "";
  const name = NAMES[symbol];
  const [sign = "", special = suffix] = KINDS[suffix] ?? [];
  const look = name ? name.replace(" ", "-") : `colour-${Number(symbol) || colours(symbol)} kind-${suffix}`;
  const text = symbol === "@" ? suffix || "1" : symbol + sign;
  const style = { "--down": motion?.from?.[0], "--across": motion?.from?.[1] };
  return {
    class: `cell ${"_#".includes(symbol) ? name : ""} ${locked ? "locked" : ""} ${kind}`,
    label: [locked && "locked", name ?? `colour ${symbol}`, special].filter(Boolean).join(" ") + told,
    content: [
      !"._#".includes(symbol) &&
        html`<span key=${motion?.key ?? ""} class="gem ${look} ${motion?.name ?? ""}" style=${style}>${text}</span>`,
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
 * @param {string} label
 * @param {string[][]} rows
 * @param {Colours} colours
 * @param {(cell: Cell) => Marks} marksOf
 * @param {(cell: Cell) => void} tap
 * @param {boolean} [painting] whether quick taps on one cell all count, as they must to add layers
 */
export const board = (label, rows, colours, marksOf, tap, painting = false) =>
  rows.length > 0 &&
  grid(
    label,
    "board",
    rows.map((row, y) =>
      row.map((value, x) => {
        const cell = [y + 1, x + 1];
        const look = cellLook(value, colours, marksOf(cell));
        const attributes = painting ? repeatable(String(cell)) : {};
        return { ...look, label: `row ${cell[0]}, column ${cell[1]}: ${look.label}`, tap: () => tap(cell), attributes };
      }),
    ),
  );

/**
 * Two taps on neighbours are a swap. A tap further off picks that cell instead.
 * @param {(swap: Swap) => void} swap
 * @returns {[Cell | undefined, (cell: Cell) => void]} the cell that is picked, and what a tap does
 */
export function useSwapping(swap) {
  const [picked, pick] = useState(/** @type {Cell | undefined} */ (undefined));
  /** @param {Cell} cell */
  function tap(cell) {
    const beside = picked && Math.abs(picked[0] - cell[0]) + Math.abs(picked[1] - cell[1]) === 1;
    pick(beside || same(picked, cell) ? undefined : cell);
    if (beside) swap({ from: picked, to: cell });
  }
  return [picked, tap];
}
