// Finds the cards that have moved since the player's last turn, so that they can be marked.
import { held } from "../rummy/cards.js";
import { split } from "../rummy/places.js";

/** @import { Seated } from "./deal.js" */

/** @param {string[]} meld */
const keyOf = (meld) => meld.map(held).toSorted().join();

/**
 * Returns a function that tells whether an opponent has laid the card at a place on the table since the player's last
 * turn. Of two equal tiles, the one in a meld that has changed is taken to be the new one.
 * @param {Seated} seated
 * @returns {(meld: number, at: number) => boolean}
 */
export function justLaid({ told, actions, view }) {
  const since = told.findLastIndex(({ seat }) => seat === 0) + 1;
  const laid = told.slice(since).flatMap(({ action, cards }) => (action === "lay" ? cards : []));
  const lastPlay = actions.slice(0, since).findLast((action) => action.startsWith("play ")) ?? "";
  const before = split("table", lastPlay.slice("play ".length)).map(keyOf);
  const places = split("table", view.table ?? "").flatMap((cards, meld) => {
    const old = before.indexOf(keyOf(cards));
    if (old >= 0) before.splice(old, 1);
    return old >= 0 ? [] : cards.map((name, at) => ({ name: held(name), meld, at }));
  });
  const marked = laid.flatMap((name) => {
    const index = places.findLastIndex((place) => place.name === name);
    return index < 0 ? [] : places.splice(index, 1);
  });
  return (meld, at) => marked.some((place) => place.meld === meld && place.at === at);
}

/**
 * The cards that the player's last action brought into the hand.
 * @param {Seated} seated
 */
export function justDrawn({ told }) {
  const mine = told.findLast(({ seat }) => seat === 0);
  return mine && ["draw", "take"].includes(mine.action) ? mine.cards : [];
}
