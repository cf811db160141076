// What has happened in a deal, and how it ended.
import { fold, note, panel } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { capital } from "../kit/words.js";
import { meld } from "../rummy/cards.js";
import { split } from "../rummy/places.js";

/** @import { Seated } from "./view.js" */
/** @typedef {(seat: number) => string} Names */

/** @type {Record<string, string>} */
const DONE = {
  pass: "passed",
  take: "took",
  draw: "drew",
  discard: "discarded",
  knock: "knocked",
  declare: "declared",
  drop: "dropped",
  lay: "laid",
};

/**
 * @param {number} seat
 * @param {string} bot
 * @param {number} players
 */
export const nameOf = (seat, bot, players) => (seat === 0 ? "You" : capital(players > 2 ? `${bot} ${seat}` : bot));

/**
 * A match's totals, by name.
 * @param {number[]} totals
 * @param {Names} names
 */
export const standingOf = (totals, names) => totals.map((total, seat) => `${names(seat)} ${total}`).join(", ");

/** @param {Seated["told"][number]} told */
const deed = ({ action, cards }) =>
  [DONE[action], cards.length > 0 && /knock|declare/.test(action) ? "throwing" : [], cards].flat().join(" ");

/**
 * A sentence for each turn.
 * @param {Seated["told"]} told
 * @param {Names} names
 */
export function turns(told, names) {
  const starts = told.flatMap(({ seat }, i) => (seat === told[i - 1]?.seat ? [] : [i]));
  return starts.map(
    (start, i) =>
      `${names(told[start].seat)} ${told
        .slice(start, starts[i + 1])
        .map(deed)
        .join(", ")}.`,
  );
}

/**
 * @param {Seated} seated
 * @param {Names} names
 */
export const story = ({ told }, names) =>
  told.length > 0 &&
  panel(
    "So far",
    fold(
      "Every turn",
      false,
      html`<ol class="story">
        ${turns(told, names).map((text) => html`<li>${text}</li>`)}
      </ol>`,
    ),
  );

/**
 * @param {Seated} seated
 * @param {NonNullable<Seated["end"]>} end
 * @param {Names} names
 */
export function result({ hands, wilds, view, told }, { winner, how, scores, totals, next }, names) {
  const leader = totals?.indexOf(Math.max(...totals)) ?? 0;
  const standing = totals && standingOf(totals, names);
  const match = totals && (next ? `The match: ${standing}.` : `${names(leader)} won the match: ${standing}.`);
  /** @type {(hand: Seated["hands"][number], seat: number) => Content} */
  const shown = ({ melds, loose }, seat) => [
    html`<h3>${names(seat)}: ${scores[seat] > 0 ? "+" : ""}${scores[seat]}</h3>`,
    html`<div class="felt">
      ${melds.map((cards) => meld(cards, { wilds }))}${loose.length > 0 && meld(loose, { wilds })}
      ${melds.length + loose.length === 0 && "Nothing is left."}
    </div>`,
  ];
  return {
    headline: html`<p role="status">
      <strong>${winner === undefined ? "Nobody" : names(winner)} won ${how}.</strong> ${match}
    </p>`,
    details: [
      note(turns(told, names).at(-1)),
      winner !== undefined &&
        view.multiplier === 2 &&
        note(`The first upcard was ${view.upcard}, so the score is doubled.`),
      hands.map(shown),
      view.table && [
        html`<h3>The table</h3>`,
        html`<div class="felt">${split("table", view.table).map((cards) => meld(cards, { wilds }))}</div>`,
      ],
    ],
  };
}
