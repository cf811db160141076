// Shows a deal that is over: who won, every hand, the review, and the way on to the next deal or game.
import { spelledOut } from "../adviser/goal.js";
import { sideOf } from "../adviser/wording.js";
import { useBack } from "../kit/back.js";
import { bar, button, columns, note, panel, stack } from "../kit/controls.js";
import { h, html, reveal, useNarrow, useState } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { count } from "../kit/words.js";
import { meld } from "../rummy/cards.js";
import { Decision } from "./decision.js";
import { fixedTable } from "./position.js";
import { reviewPanel, useReview } from "./review.js";
import { turns } from "./story.js";

/** @import { Answer } from "../kit/answer.js" */
/** @import { DealRecord, End, Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */

/**
 * @param {End} end
 * @param {Names} names
 * @param {(seat: number | undefined) => string} side the name of a winner, with any partner
 */
function outcome({ winner, how, totals, out, next, matchWinner }, names, side) {
  const deal = `${side(winner)} won ${how}.`;
  if (!totals) return html`<strong>${deal}</strong>`;
  // The line has room for two totals. The score sheet has them all.
  const standing = totals.length === 2 ? `You ${totals[0]}, ${names(1)} ${totals[1]}` : `Your total is ${totals[0]}`;
  if (!next) return html`<strong>${side(matchWinner)} won the match.</strong> ${standing}.`;
  if (out?.includes(0)) return html`<strong>You are out of the match.</strong> ${standing}.`;
  return html`<strong>${deal}</strong> ${totals.length === 2 && "The match: "}${standing}.`;
}

/**
 * @param {Seated} seated
 * @param {End} end
 * @param {Names} names
 * @param {(seat: number | undefined) => string} side
 * @param {boolean} inPool whether to show scores as penalty points, as a pool's score sheet does
 */
function handsPanel({ hands, wilds, view, told, game }, end, names, side, inPool) {
  const { winner, how, scores, sums, totals, out, next } = end;
  /** @param {number} score */
  const points = (score) => (inPool ? count(Math.abs(score), "penalty point") : `${score > 0 ? "+" : ""}${score}`);
  /** @type {(hand: Seated["hands"][number], seat: number) => Content} */
  const shown = ({ melds, loose }, seat) =>
    !view.out?.includes(seat) &&
    html`<div class="shown-hand">
      <h3>${names(seat)}: ${points(scores[seat])}</h3>
      ${melds.length + loose.length > 0 &&
      html`<div class="rack sorted small">
        ${melds.map((cards) => meld(cards, { wilds }))}
        ${loose.length > 0 &&
        html`<figure>
          ${meld(loose, { wilds })}${!game.sharedTable && html`<figcaption>not melded</figcaption>`}
        </figure>`}
      </div>`}
      ${sums && html`<p class="sum">${sums[seat]}</p>`}
    </div>`;
  return panel(
    "The hands",
    // The top line tells this, unless it has news of the match.
    totals && (!next || out?.includes(0)) && html`<p>${side(winner)} won this deal ${how}.</p>`,
    note(turns(told, names).at(-1)),
    game.wholeDeal?.laysDown && sums && hands.every(({ loose }) => loose.length > 0) && note("The stock ran out."),
    hands.map(shown),
    view.table && [html`<h3>The table</h3>`, fixedTable(view, wilds)],
  );
}

/**
 * Moves the focus to an element and shows it, after the pending change has been rendered.
 * @param {string} selector
 */
function turnTo(selector) {
  requestAnimationFrame(() => {
    const element = [...document.querySelectorAll(selector)].find((each) => !each.closest("details:not([open])"));
    if (element instanceof HTMLElement) element.focus();
  });
}

/**
 * @typedef {object} Props
 * @property {Answer<Seated>} deal
 * @property {Seated} seated
 * @property {End} end
 * @property {DealRecord} record
 * @property {string | undefined} goal
 * @property {Names} names
 * @property {Content} onward the buttons that lead to the next deal or game
 * @property {Content} status the state of what those buttons have started
 * @property {Content} tools
 * @property {Content} sheet
 */

/** @param {Props} props */
export function Ending({ deal, seated, end, record, goal, names, onward, status, tools, sheet }) {
  const review = useReview(record, seated, goal);
  const [opened, setOpened] = useState(/** @type {{index: number, from: number} | undefined} */ (undefined));

  /** @param {number} index */
  function open(index) {
    setOpened({ index, from: opened?.from ?? index });
    if (opened) return;
    scrollTo(0, 0);
    turnTo(".bar button");
  }
  function close() {
    setOpened(undefined);
    turnTo(`[data-decision="${opened?.from}"]`);
  }

  useBack(opened !== undefined, close);

  const decision =
    opened &&
    review.value?.decisions[opened.index] &&
    h(Decision, { review: review.value, index: opened.index, seated, names, open, close });
  const winners = (/** @type {number | undefined} */ seat) =>
    seat === undefined ? "Nobody" : sideOf(record.rules, seat, names);
  const reviewed = !seated.view.out?.includes(0);
  // On a phone the review is below the hands.
  const toReview = useNarrow() && reviewed && button("Review", () => reveal("#review"));
  const verdict = () =>
    html`<div class="verdict">
      <p role="status">${outcome(end, names, winners)}</p>
      ${onward}
    </div>`;
  // The overview is only hidden behind a decision, so that its folded lists stay as they were.
  return stack(
    decision || bar("What to do", answered(deal, verdict)),
    status,
    html`<div key="overview" hidden=${Boolean(decision)}>
      ${columns(
        stack(
          handsPanel(seated, end, names, winners, Number(spelledOut(record.rules).outAt) > 0),
          html`<div class="tools">${toReview}${tools}</div>`,
        ),
        stack(sheet, reviewed && html`<div id="review">${reviewPanel(review, seated, open)}</div>`),
      )}
    </div>`,
  );
}
