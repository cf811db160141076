// Draws what the player can see of a deal: the other seats, the cards that lie face up, and the table.
import { note } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count, words } from "../kit/words.js";
import { card, meld } from "../rummy/cards.js";
import { split } from "../rummy/places.js";

/** @import { Setting } from "../adviser/wording.js" */
/** @import { Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */
/** @typedef {Seated["view"]} View */

const PILE_SHOWN = 12;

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
});

/** @param {View} view */
export const meldsOf = (view) => split("table", view.table ?? "");

/**
 * What the other seats hold, and the size of the stock.
 * @param {View} view
 * @param {Setting} setting
 * @param {Names} names
 */
export function others(view, { noun, sharedTable }, names) {
  const { sizes = [], known = [], dropped = [], misdeclared = [], out = [], opened, stock = 0 } = view;
  /** @type {(size: number, seat: number) => string} */
  function holding(size, seat) {
    if (out.includes(seat)) return `${names(seat)} is out of the match.`;
    if (misdeclared.includes(seat)) return `${names(seat)} declared wrongly.`;
    if (dropped.includes(seat)) return `${names(seat)} has dropped.`;
    // Without a shared table every hand is the same size, which is not worth saying of each of several players.
    if (!sharedTable && sizes.length > 2) return known[seat] ? `${names(seat)} has picked up ${known[seat]}.` : "";
    const shown = known[seat] ? `, including ${known[seat]}` : "";
    const closed = opened?.includes(seat) === false ? " and has not opened" : "";
    return `${names(seat)} holds ${count(size, noun)}${shown}${closed}.`;
  }
  return note([...sizes.map(holding).slice(1).filter(Boolean), `The stock has ${stock}.`].join(" "));
}

/**
 * What the first upcard means for this deal, in a game where it matters.
 * @param {View} view
 */
function terms({ upcard, knockLimit, multiplier = 1 }) {
  if (knockLimit === undefined) return undefined;
  const limit =
    knockLimit === 0 ? "Only gin ends this deal." : `You may knock with a penalty of ${knockLimit} or less.`;
  return note(`The first upcard was ${upcard}. ${limit}${multiplier > 1 ? " The score is doubled." : ""}`);
}

/**
 * The pile, and the indicator or the cut card, in a game of drawing and discarding.
 * @param {View} view
 * @param {string[]} wilds
 */
export function faceUp(view, wilds) {
  const { indicator, cut, pile = "" } = view;
  /** @type {(title: string, names: string[]) => Content} */
  const lying = (title, names) =>
    html`<figure>
      <figcaption>${title}</figcaption>
      <div class="meld pile">${names.length > 0 ? names.map((name) => card(name, { wilds })) : "empty"}</div>
    </figure>`;
  return [
    terms(view),
    html`<div class="felt">
      ${indicator && lying("Indicator", [indicator])} ${cut && lying("Cut", [cut])}
      ${lying("Discards, the top one last", words(pile).slice(-PILE_SHOWN))}
    </div>`,
  ];
}

/**
 * The melds on a shared table, which cannot be moved.
 * @param {View} view
 * @param {string[]} wilds
 */
export const fixedTable = (view, wilds) =>
  html`<div class="felt">
    ${view.table ? meldsOf(view).map((cards) => meld(cards, { wilds })) : "The table is empty."}
  </div>`;
