// Shows the deck, in which the user taps a card to add it to the position. The deck never moves or changes size when
// the position changes.
import { button } from "../kit/controls.js";
import { grid } from "../kit/grid.js";
import { h, html, useNarrow, useState } from "../kit/html.js";
import { JOKER, face, held, look } from "./cards.js";
import { placeInDeck } from "./places.js";

/** @import { Pack } from "./places.js" */

const KEYS_IN_A_ROW = 7;

/**
 * @typedef {object} Props
 * @property {Pack} pack
 * @property {string[]} near the meld that is aimed at, if any
 * @property {Content} bar the buttons above the keys
 * @property {Content} undo
 * @property {string} [verb] what a tap on a card does, if not "Add"
 * @property {(name: string) => void} add
 * @property {(name: string) => Record<string, unknown>} attributes
 */

/**
 * The page of the deck on which a meld's neighbours are: its suit, or else its rank in every suit.
 * @param {string[]} near
 * @param {Pack} pack
 */
function pageOf(near, pack) {
  const places = near.flatMap((name) => placeInDeck(held(name), pack) ?? []);
  if (places.length === 0) return undefined;
  return places.every(({ row }) => row === places[0].row) ? { row: places[0].row } : { column: places[0].column };
}

/** @param {Props} props */
function Palette({ pack, near, bar, undo, verb = "Add", add, attributes }) {
  const narrow = useNarrow();
  const [chosen, choose] = useState({ row: 0, near: "" });
  const suits = pack.deck.filter((row) => row[0] !== JOKER);
  const jokers = pack.deck.flat().filter((name) => name === JOKER);
  const key = (/** @type {string} */ name) => {
    const drawn = look(name, pack);
    const own = { "data-card": name, ...attributes(name) };
    return { ...drawn, label: `${verb} ${drawn.label}`, tap: () => add(name), attributes: own };
  };
  if (!narrow) {
    const rows = suits.map((row, i) => (i === 0 ? [...row, ...jokers] : row).map(key));
    return html`<div class="palette">
      ${grid("Deck", "keys", rows)}
      <div class="tools">${bar}</div>
    </div>`;
  }

  // A phone has no room for the whole deck at a size that a finger can hit, so it shows a page of it.
  const { row, column } = (chosen.near !== near.join() && pageOf(near, pack)) || { row: chosen.row, column: undefined };
  const keys = [...(row === undefined ? suits.map((suit) => suit[column]) : (suits[row] ?? [])), ...jokers].map(key);
  /** @type {(suit: string[], i: number) => Content} */
  const tab = ([first], i) =>
    button(face(first).mark, () => choose({ row: i, near: near.join() }), {
      class: `suit suit-${face(first).colour}`,
      "aria-label": `Show ${face(first).suit}`,
      "aria-pressed": i === row,
    });
  return html`<div class="palette docked">
    <div class="tools">${bar}</div>
    <div class="tools" data-roving>${suits.map(tab)}${undo}</div>
    ${grid(
      "Deck",
      "keys",
      [keys.slice(0, KEYS_IN_A_ROW), keys.slice(KEYS_IN_A_ROW)].filter((some) => some.length > 0),
    )}
  </div>`;
}

/** @param {Props} props */
export const palette = (props) => h(Palette, { key: "palette", ...props });
