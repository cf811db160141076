// Draws the players around the table: how many cards each holds, and what else everybody knows of them.
import { html } from "../kit/html.js";
import { count, range } from "../kit/words.js";

/** @import { Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */

/** A hand is drawn with at most this many cards. Its size is written below it. */
const MAX_BACKS = 14;

/**
 * The opponents. The player is listed too in a game where openings, fines or points build up during the deal.
 * @param {Seated} seated
 * @param {Seated["view"]} view
 * @param {Names} names
 */
export function players({ game: { noun, wholeDeal } }, view, names) {
  const { sizes = [], known = [], opened, openedPairs = [], fines = [], melded } = view;
  const { dropped = [], misdeclared = [], out = [] } = view;
  const laysDown = wholeDeal?.laysDown;

  /** @param {number} seat */
  function opening(seat) {
    if (!opened?.includes(seat)) return opened && "not opened";
    return laysDown && (openedPairs.includes(seat) ? "open: pairs" : "open: melds");
  }

  /** @type {(size: number, seat: number) => Content} */
  function player(size, seat) {
    const left = out.includes(seat)
      ? "out"
      : misdeclared.includes(seat)
        ? "declared wrongly"
        : dropped.includes(seat) && "dropped";
    const facts = left
      ? [left]
      : [
          count(size, noun),
          opening(seat),
          fines[seat] > 0 && `fined ${fines[seat]}`,
          melded && `laid ${count(melded[seat], "point")}`,
          seat > 0 && known[seat] && `holds ${known[seat]}`,
        ];
    const backs = range(left ? 0 : Math.min(size, MAX_BACKS)).map(() => html`<i></i>`);
    return html`<li data-seat=${seat}>
      <b>${names(seat)}</b>
      <span class="backs ${noun}s">${backs}</span>
      ${facts.map((fact) => fact && html`<span>${fact}</span>`)}
    </li>`;
  }
  return html`<ul class="players" aria-label="The players">
    ${sizes.map(player).slice(laysDown ? 0 : 1)}
  </ul>`;
}
