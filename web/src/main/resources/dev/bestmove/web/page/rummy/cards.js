// Draws cards and tiles from their names, such as r7, 10C and J=r5.
import { button } from "../kit/controls.js";
import { h, html } from "../kit/html.js";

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

/** @type {Record<string, string | undefined>} */
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
/** An iPhone would otherwise draw the four suits as emoji, in their own colours. */
const AS_TEXT = "\uFE0E";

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
  return { tile, colour, suit, mark: mark + AS_TEXT, rank: tile ? name.slice(1) : name.slice(0, -1) };
}

/**
 * A card's name in words, such as "red 7" or "Joker standing for queen of hearts".
 * @param {string} name
 * @returns {string}
 */
export function spokenName(name) {
  if (name.includes("=")) return name.split("=").map(spokenName).join(" standing for ");
  const { tile, suit, rank } = face(name);
  return name === JOKER ? "Joker" : tile ? `${suit} ${rank}` : `${RANKS[rank] ?? rank} of ${suit}`;
}

/**
 * @typedef {object} Marks
 * @property {string[]} [wilds]
 * @property {boolean} [played] whether the card has come from the hand
 * @property {boolean} [fresh] whether it has just come to the hand
 * @property {boolean} [latest] whether an opponent has just played it
 * @property {boolean} [hinted] whether the advice is to play it
 * @property {string} [tag] a word that is written on it
 */

/**
 * @param {string} name
 * @param {Marks} marks
 */
export function look(name, { wilds = [], played, fresh, latest, hinted, tag }) {
  const [own, as] = name.split("=");
  const [front, meant] = [own, as ?? own].map(face);
  const big = own === JOKER ? "★" : as ? front.rank + front.mark : front.rank;
  const small = as ? meant.rank + meant.mark : own !== JOKER && front.mark;
  const wild = wilds.includes(own);
  const kinds = { played, wild, latest: latest || fresh, hinted, long: as && own !== JOKER };
  const states = [wild && "wild", played && "from the hand", fresh && "new", latest && "just played", tag];
  return {
    class: [`card suit-${meant.colour}`, ...Object.entries(kinds).flatMap(([kind, on]) => (on ? [kind] : []))].join(
      " ",
    ),
    label: [spokenName(name), ...states].filter(Boolean).join(", "),
    // These texts are no sentences, so they bypass the notation of `html`, which would take a jack for a joker.
    content: [h("b", null, big), small && h("small", null, small), tag && h("i", { class: tag }, tag)],
  };
}

/**
 * What is written on a card of the hand that must be laid in this turn, or that it would cost a fine to discard.
 * @param {{mustLay?: string, fined?: string[]}} view
 * @param {string} name
 */
export const handTag = ({ mustLay, fined }, name) =>
  name === mustLay ? "lay it" : fined?.includes(name) ? "fined" : undefined;

/**
 * @param {string} name
 * @param {Marks} [marks]
 */
export function card(name, marks = {}) {
  const drawn = look(name, marks);
  return html`<span class=${drawn.class} role="img" aria-label=${drawn.label} data-card=${held(name)}
    >${drawn.content}</span
  >`;
}

/**
 * @param {string} name
 * @param {Marks} marks
 * @param {() => void} tap
 * @param {boolean} [pressed]
 */
export function cardButton(name, marks, tap, pressed) {
  const drawn = look(name, marks);
  const attributes = { class: drawn.class, "aria-label": drawn.label, "aria-pressed": pressed };
  return button(drawn.content, tap, { ...attributes, "data-card": held(name) });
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

/**
 * Where some cards are in a hand. A card that is named once is found once, even if the hand has two of it.
 * @param {string[]} cards
 * @param {string[]} hand
 * @param {Set<number>} [left] the indexes that may be found. Those that are found are removed from it
 */
export function indexesOf(cards, hand, left = new Set(hand.keys())) {
  return cards.flatMap((name) => [...left].find((at) => held(hand[at]) === held(name) && left.delete(at)) ?? []);
}

/**
 * The class that sets the size of the tiles on a shared table, so that a long game still fits a phone.
 * @param {string[][]} table
 */
export const sizeFor = (table) => (table.flat().length > 40 ? "small crowded" : "small");
