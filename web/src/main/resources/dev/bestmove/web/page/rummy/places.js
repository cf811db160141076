// Converts each field's cards between text and groups, and moves cards between groups. It does not check melds.
import { JOKER, held } from "./cards.js";

/** @typedef {"hand" | "table" | "seen" | "upcard" | "indicator" | "cut" | "firstUpcard"} Holder */
/**
 * The groups of each field: the table's melds, and one for any other. A field that cannot be read has none.
 * @typedef {Partial<Record<Holder, string[][]>>} Groups
 */
/**
 * A group, or with `index` one of its cards. The meld after the last is a new one.
 * @typedef {{field: Holder, meld: number, index?: number}} Spot
 */
/** @typedef {{deck: string[][], wilds: string[]}} Pack */

/** @type {Holder[]} */
export const HOLDERS = ["hand", "table", "seen", "upcard", "indicator", "cut", "firstUpcard"];

/** @param {string} field */
export const holdsOne = (field) => ["upcard", "indicator", "cut", "firstUpcard"].includes(field);

/**
 * @param {Holder} field
 * @param {string} text
 */
export function split(field, text) {
  const cards = (/** @type {string} */ group) => group.split(" ").filter(Boolean);
  return field === "table"
    ? text
        .split("|")
        .map(cards)
        .filter((group) => group.length > 0)
    : [cards(text)];
}

/**
 * The groups of a text that is written as the engine writes one, so that a tap need not wait for a reply.
 * @param {Holder} field
 * @param {string} text
 * @param {string[][]} deck
 */
export function plainGroups(field, text, deck) {
  const groups = split(field, text);
  const names = new Set(deck.flat());
  return groups.flat().every((name) => name.split("=").every((part) => names.has(part))) ? groups : undefined;
}

/** @param {string[][]} groups */
export const written = (groups) =>
  groups
    .filter((group) => group.length > 0)
    .map((group) => group.join(" "))
    .join(" | ");

/**
 * A card's row and column in the deck; nothing for one that has no fixed place among others.
 * @param {string} name
 * @param {Pack} pack
 */
export function placeInDeck(name, { deck, wilds }) {
  const row = deck.findIndex((suit) => suit.includes(name));
  return row < 0 || name === JOKER || wilds.includes(name) ? undefined : { row, column: deck[row].indexOf(name) };
}

/**
 * Where a card goes in a meld: in the deck's order among its suit, and a wild card beside the one that was tapped.
 * @param {string[]} group
 * @param {string} name
 * @param {number | undefined} tapped
 * @param {Pack} pack
 */
function indexFor(group, name, tapped, pack) {
  const own = placeInDeck(name, pack);
  if (!own) return tapped === undefined || tapped === group.length - 1 ? group.length : tapped;
  const places = group.map((other) => placeInDeck(held(other), pack));
  if (places.some((place) => place && place.row !== own.row)) return group.length;
  const first = places.findIndex(Boolean);
  const later = places.findIndex(
    (place, i) => (place?.column ?? (places[first]?.column ?? 0) + i - first) > own.column,
  );
  return later < 0 ? group.length : later;
}

/**
 * Takes a card from one spot, puts one on another, or both. What a wild card stood for is dropped from the melds that
 * change, since its position says as much.
 * @param {Groups} groups
 * @param {Pack} pack
 * @param {{from?: Spot, name?: string, to?: Spot}} move
 * @returns {{texts: Partial<Work<Holder>>, to?: Spot}} the fields that change, and where `to` is afterwards
 */
export function moved(groups, pack, { from, name, to }) {
  /** @type {Groups} */
  const next = {};
  const open = (/** @type {Spot} */ { field, meld }) => {
    const all = (next[field] ??= [...(groups[field] ?? [])]);
    return (all[meld] = (all[meld] ?? []).map(held));
  };
  const taken = from?.index === undefined ? name : open(from).splice(from.index, 1)[0];
  if (to && taken) {
    const group = open(to);
    if (holdsOne(to.field)) group.length = 0;
    const passed = from?.field === to.field && from.meld === to.meld && (from.index ?? 0) < (to.index ?? 0);
    const tapped = to.index === undefined ? undefined : to.index - Number(passed);
    group.splice(to.field === "table" ? indexFor(group, taken, tapped, pack) : group.length, 0, taken);
  }
  const emptied = (to && next[to.field]?.slice(0, to.meld).filter((group) => group.length === 0).length) ?? 0;
  return {
    texts: Object.fromEntries(Object.entries(next).map(([field, all]) => [field, written(all)])),
    to: to && { field: to.field, meld: to.meld - emptied },
  };
}

/**
 * The table with a meld parted before one of its cards.
 * @param {string[][]} table
 * @param {Spot} at
 */
export function parted(table, { meld, index = 0 }) {
  const cards = table[meld].map(held);
  return written(table.toSpliced(meld, 1, cards.slice(0, index), cards.slice(index)));
}

/**
 * The card at a column of a plainly written text.
 * @param {Holder} field
 * @param {string} text
 * @param {number} column from 1
 * @returns {Spot}
 */
export function spotAt(field, text, column) {
  const groups = split(field, text.slice(0, column));
  return { field, meld: groups.length - 1, index: (groups.at(-1)?.length ?? 0) - 1 };
}
