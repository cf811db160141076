// The score sheet of a match or of a series of single deals, and the step from one deal to the next.
import { note } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { newSeed, words } from "../kit/words.js";
import { isMatch, spelledOut } from "../adviser/goal.js";
import { NEW_DEAL, recordOf, seated as refereed } from "./deal.js";

/** @import { Run } from "../kit/answer.js" */
/** @import { DealRecord, Field, Opponent, Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */

/**
 * The points of each finished deal, by seat. A deal that has just ended is included.
 * @param {string} sheet
 * @param {Seated} seated
 */
function pointsOf(sheet, { view: { sizes = [], totals = [] }, end }) {
  const earlier = sheet
    .split(";")
    .map((line) => words(line).map(Number))
    .filter((points) => points.length === sizes.length && points.every(Number.isInteger));
  return end ? [...earlier, end.totals?.map((total, seat) => total - totals[seat]) ?? end.scores] : earlier;
}

/** @param {number[][]} deals */
const sheetOf = (deals) => deals.map((points) => points.join(" ")).join(";");

/**
 * The changes that begin another single deal on the same score sheet. The next player goes first.
 * @param {Work<Field>} work
 * @param {Seated} seated
 */
export const anotherDeal = ({ sheet, first }, seated) => ({
  ...NEW_DEAL,
  seed: String(newSeed()),
  first: String((Number(first) + 1) % seated.hands.length),
  sheet: sheetOf(pointsOf(sheet, seated)),
});

/**
 * The changes that begin the match's next deal, if it has one.
 * @param {string} sheet
 * @param {Seated} seated
 * @returns {Partial<Work<Field>> | undefined}
 */
export function nextDeal(sheet, seated) {
  const next = seated.end?.next;
  return (
    next && {
      ...NEW_DEAL,
      seed: String(next.seed),
      first: String(next.first),
      totals: next.totals.join(" "),
      deal: String(next.deal ?? ""),
      sheet: sheetOf(pointsOf(sheet, seated)),
    }
  );
}

/**
 * Has the bots play the rest of a match that the player is out of. Returns the work at the match's last deal.
 * @param {Run} run
 * @param {string} game
 * @param {Work<Field>} work
 * @param {Opponent} opponent
 */
export async function playedOut(run, game, work, opponent) {
  for (let reached = work; ; ) {
    const deal = await refereed(run, recordOf(game, reached), opponent);
    const next = nextDeal(reached.sheet, deal);
    if (!next) return { ...reached, actions: deal.actions.join(",") };
    reached = { ...reached, ...next };
  }
}

/**
 * How a match under these rules is won.
 * @param {DealRecord["rules"]} rules
 */
function aimOf(rules) {
  const { matchTo, outAt, deals } = spelledOut(rules);
  if (!isMatch(rules)) return "Each deal is a game of its own. The sheet goes on until you start a new game.";
  if (Number(outAt) > 0)
    return `These are penalty points. A player who reaches ${outAt} is out, and the last one left wins.`;
  return Number(deals) > 1
    ? `The highest total after ${deals} deals wins. A tie is settled by more deals.`
    : `The first to reach ${matchTo} wins.`;
}

/**
 * @param {DealRecord["rules"]} rules
 * @param {string} sheet
 * @param {Seated} seated
 * @param {Names} names
 */
export function scoreSheet(rules, sheet, seated, names) {
  const deals = pointsOf(sheet, seated);
  const totals = isMatch(rules)
    ? (seated.end?.totals ?? seated.view.totals ?? [])
    : (seated.view.sizes ?? []).map((_, seat) => deals.reduce((sum, points) => sum + points[seat], 0));
  // A link may give totals without the deals that led to them.
  const carried = totals.map((total, seat) => deals.reduce((rest, points) => rest - points[seat], total));
  const hasEarlier = carried.some(Boolean);
  const finished = Math.max(deals.length, (seated.view.deal ?? 1) - (seated.end ? 0 : 1));
  const outAt = Number(spelledOut(rules).outAt) || Infinity;
  /** @type {(title: Content, cells: Content[]) => Content} */
  const line = (title, cells) =>
    html`<tr>
      <th scope="row">${title}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  const running = [...carried];
  const lines = deals.map((points, i) =>
    line(
      finished - deals.length + i + 1,
      points.map((each, seat) => {
        const wasOut = running[seat] >= outAt;
        running[seat] += each;
        return wasOut ? "–" : each;
      }),
    ),
  );
  return [
    html`<table class="sheet">
      <thead>
        <tr>
          <th scope="col">Deal</th>
          ${totals.map((_, seat) => html`<th scope="col"><span>${names(seat)}</span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${hasEarlier && line("Earlier", carried)}${lines}
      </tbody>
      <tfoot>
        ${line(
          "Total",
          totals.map((total) => [total, total >= outAt && html` <span class="tag">out</span>`]),
        )}
      </tfoot>
    </table>`,
    note(`${seated.end || hasEarlier ? "" : `This is deal ${finished + 1}. `}${aimOf(rules)}`),
  ];
}
