// Draws the middle of the table: the stock, the pile, the cards that lie face up, and the melds.
import { button, note } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count, words } from "../kit/words.js";
import { card, cardButton, meld, sizeFor } from "../rummy/cards.js";
import { split } from "../rummy/places.js";

/** @import { Setting } from "../adviser/wording.js" */
/** @import { Seated } from "./deal.js" */
/** @typedef {Seated["view"]} View */

/** How many discards are listed under the top one, or are shown in a game that needs the room for melds. */
const EARLIER_SHOWN = 11;
const PILE_BESIDE_MELDS = 4;

/**
 * What the adviser's wording needs to know of a position in this deal.
 * @param {Seated} seated
 * @param {View} view
 * @returns {Setting}
 */
export const settingOf = ({ game: { noun, sharedTable }, wilds }, view) => ({
  noun,
  sharedTable,
  wilds,
  top: words(view.pile ?? "").at(-1),
  pile: words(view.pile ?? ""),
});

/** @param {View} view */
export const meldsOf = (view) => split("table", view.table ?? "");

/**
 * What the first upcard means for this deal, in a game where it matters.
 * @param {View} view
 */
function terms({ upcard, knockLimit, multiplier = 1 }) {
  if (knockLimit === undefined) return undefined;
  const limit = knockLimit === 0 ? "Only gin ends this deal." : `You may knock with deadwood of ${knockLimit} or less.`;
  return note(`The first upcard was ${upcard}. ${limit}${multiplier > 1 ? " The score is doubled." : ""}`);
}

/** @type {(kind: string, title: string, cards: Content) => Content} */
const lying = (kind, title, cards) =>
  html`<figure class=${kind}>
    <div class="meld" data-roving>${cards}</div>
    <figcaption>${title}</figcaption>
  </figure>`;

/**
 * @param {Seated} seated
 * @param {View} view
 * @param {(() => void) | false} [draw] what a tap does, if the player may draw
 */
export function stock({ game: { noun } }, { stock: size = 0 }, draw) {
  const label = `The stock, ${count(size, noun)}`;
  const kind = `card back ${size === 0 ? "spent" : ""}`;
  return lying(
    "stock",
    "Stock",
    draw
      ? button(size, draw, { class: kind, "aria-label": `${label}: draw one` })
      : html`<span class=${kind} role="img" aria-label=${label}>${size}</span>`,
  );
}

/**
 * What a tap on the stock or the pile does now.
 * @typedef {object} Taps
 * @property {(() => void) | false} [draw]
 * @property {((count: number) => void) | false} [take]
 * @property {number[]} [takes] the numbers of cards that may be taken, if those cards are to be marked
 * @property {(() => void) | false} [discard] discards the card that is picked
 */

/**
 * The stock, the pile, and the indicator or the cut card, in a game of drawing and discarding.
 * @param {Seated} seated
 * @param {View} view
 * @param {Taps} [taps]
 */
export function piles(seated, view, { draw, take, takes = [], discard } = {}) {
  const { wilds, told, game } = seated;
  const { laysDown, digs } = game.wholeDeal ?? {};
  const { indicator, cut } = view;
  const pile = words(view.pile ?? "");
  const shown = pile.slice(digs ? 0 : laysDown ? -PILE_BESIDE_MELDS : -1);
  const earlier = laysDown ? [] : pile.slice(-1 - EARLIER_SHOWN, -1);
  const justThrown = view === seated.view && told.at(-1)?.action === "discard";

  /** @type {(name: string, at: number) => Content} */
  function thrown(name, at) {
    const depth = shown.length - at;
    const marks = { wilds, latest: justThrown && depth === 1, tag: takes.includes(depth) ? "take" : "" };
    return take && (digs || depth === 1) ? cardButton(name, marks, () => take(depth)) : card(name, marks);
  }
  return [
    html`<div class="piles ${laysDown ? "small" : "large"}">
      ${indicator && lying("turned", "Indicator", card(indicator, { wilds }))}
      ${cut && lying("turned", "Cut card", card(cut, { wilds }))} ${stock(seated, view, draw)}
      ${lying("pile", laysDown && shown.length > 1 ? "Pile, the top one last" : "Pile", [
        shown.length > 0 ? shown.map(thrown) : html`<span class="card spent"></span>`,
        discard && button("", discard, { key: "target", class: "target", "aria-label": "Put it on the pile" }),
      ])}
    </div>`,
    earlier.length > 0 && note(`Under it, the latest first: ${earlier.toReversed().join(" ")}`),
    terms(view),
  ];
}

/**
 * The melds on a shared table, which cannot be moved.
 * @param {View} view
 * @param {string[]} wilds
 */
export const fixedTable = (view, wilds) =>
  html`<div class="felt ${sizeFor(meldsOf(view))}">
    ${view.table ? meldsOf(view).map((cards) => meld(cards, { wilds })) : "The table is empty."}
  </div>`;
