// Draws cards and tiles from their names, such as r7, 10C and J=r5.
import { html } from "../kit/html.js";

/**
 * By a suit's letter: its colour, its mark and its name.
 * @type {Record<string, string[] | undefined>}
 */
const SUITS = {
  r: ["red", "●", "red"],
  b: ["blue", "▲", "blue"],
  k: ["black", "■", "black"],
  o: ["orange", "◆", "orange"],
  y: ["orange", "◆", "yellow"],
  g: ["green", "✚", "green"],
  S: ["black", "♠", "spades"],
  H: ["red", "♥", "hearts"],
  D: ["orange", "♦", "diamonds"],
  C: ["green", "♣", "clubs"],
  K: ["orange", "K", "suit K"],
  T: ["green", "T", "suit T"],
  P: ["blue", "P", "suit P"],
};

export const JOKER = "J";

/**
 * The card itself, without what it stands for.
 * @param {string} name
 */
export const held = (name) => name.split("=")[0];

/** @param {string} name */
export function face(name) {
  const tile = /^[a-z]/.test(name);
  const letter = tile ? name[0] : name.slice(-1);
  const [colour, mark, suit] = SUITS[letter] ?? ["none", letter, letter];
  return { colour, suit, mark: tile ? `${mark} ${letter}` : mark, rank: tile ? name.slice(1) : name.slice(0, -1) };
}

/** @typedef {{wilds?: string[], played?: boolean}} Marks */

/**
 * @param {string} name
 * @param {Marks} marks
 */
export function look(name, { wilds = [], played = false }) {
  const [own, as] = name.split("=");
  const { colour, mark, rank } = face(as ?? own);
  const [big, small] = as ? [own === JOKER ? "★" : own, as] : own === JOKER ? ["★", JOKER] : [rank, mark];
  const wild = wilds.includes(own);
  return {
    class: `card suit-${colour}${played ? " played" : ""}${wild ? " wild" : ""}${big.length > 2 ? " long" : ""}`,
    label: `${name}${wild ? ", wild" : ""}${played ? ", from the hand" : ""}`,
    content: html`${big}<small>${small}</small>`,
  };
}

/**
 * @param {string} name
 * @param {Marks} [marks]
 */
export function card(name, marks = {}) {
  const drawn = look(name, marks);
  return html`<span class=${drawn.class} role="img" aria-label=${drawn.label}>${drawn.content}</span>`;
}

/**
 * @param {string[]} names
 * @param {{wilds?: string[], fromHand?: number[], active?: boolean}} [marks]
 */
export const meld = (names, { wilds, fromHand = [], active = false } = {}) =>
  html`<div class="meld ${active ? "active" : ""}">
    ${names.map((name, i) => card(name, { wilds, played: fromHand.includes(i) }))}
  </div>`;

/**
 * @param {string[]} cards
 * @param {string[]} others each takes away one card of its name, if there is one
 */
export const without = (cards, others) =>
  others.reduce((rest, other) => (rest.includes(other) ? rest.toSpliced(rest.indexOf(other), 1) : rest), cards);
