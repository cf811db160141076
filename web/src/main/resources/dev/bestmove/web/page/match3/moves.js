// Shows the legal moves, best first, and a plan of several moves.
import { button, fold, headline, note } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count } from "../kit/words.js";
import { pairsText } from "./drawing.js";

/** @import { Course } from "./course.js" */
/** @typedef {Reply<"match3.moves">["moves"][number]} Move */
/** @typedef {{shown: string, show: (swaps: Swap[]) => void}} Showing */

const LISTED = 100;

/** @param {Swap} swap */
export const named = ({ from, to }) => `row ${from[0]}, column ${from[1]} ${from[0] === to[0] ? "→ right" : "↓ down"}`;

/** @param {{score: number}[]} steps */
export const points = (steps) => steps.reduce((sum, { score }) => sum + score, 0);

/**
 * Where pieces enter by chance one refill says little, so moves go by their means, and then their sure points.
 * @param {Move[]} all
 */
export const byWorth = (all) =>
  all.toSorted((a, b) => (b.mean ?? 0) - (a.mean ?? 0) || (b.sure ?? b.score) - (a.sure ?? a.score));

/** @param {Omit<Move, "from" | "to">} move */
function worth({ score, sure, mean, cutOff }) {
  const more = cutOff ? " or more" : "";
  if (sure === undefined) return count(score, "point") + more;
  return mean === undefined ? `${sure} sure` : `${mean.toFixed(1)}${more} on average, ${sure} sure`;
}

/**
 * @param {string} label
 * @param {{swaps: Swap[], worth: string, made?: boolean}[]} items each shows the last of its swaps
 * @param {Showing} showing
 */
const list = (label, items, { shown, show }) =>
  html`<ol class="list" aria-label=${label}>
    ${items
      .slice(0, LISTED)
      .map(
        (item, i) =>
          html`<li>
            ${button(
              [`${i + 1}. ${named(item.swaps[item.swaps.length - 1])} `, html`<strong>${item.worth}</strong>`],
              () => show(item.swaps),
              { "aria-pressed": !item.made && pairsText(item.swaps) === shown, disabled: item.made },
            )}
          </li>`,
      )}
  </ol>`;

/**
 * @param {Reply<"match3.moves">} ranked
 * @param {Showing} showing
 */
export function moves({ moves: legal, note: caveat, samples, optimal }, showing) {
  const all = byWorth(legal);
  const none = optimal ? "There is no legal move." : "No move was tried yet.";
  const items = all.map((move) => ({ swaps: [move], worth: worth(move) }));
  return [
    headline(all.length > 0 ? `The best of ${count(all.length, "move")}: ${worth(all[0])}.` : none),
    note(caveat),
    all.length > 0 && list("Moves", items, showing),
    samples && note(`Averages are estimates from ${count(samples, "refill")}. Sure points come with any refill.`),
  ];
}

/**
 * Lists every step of a plan, including those that have been made.
 * @param {Course} course
 * @param {string} remark
 * @param {Showing} showing
 */
export function planSteps({ steps, made }, remark, showing) {
  const items = steps.map((step, i) =>
    i < made
      ? { swaps: [step], worth: `✓ ${worth(step)}`, made: true }
      : { swaps: steps.slice(made, i + 1), worth: worth(step) },
  );

  return [
    headline(`${count(points(steps), "point")} in ${count(steps.length, "move")}.`),
    note(remark),
    list("Plan", items, showing),
  ];
}

/**
 * @param {Reply<"match3.plan">} planned
 * @param {boolean} refill
 * @param {Showing} showing
 * @param {() => void} withoutRefill
 */
export function plan({ score, moves: steps, ranking, note: caveat, optimal }, refill, showing, withoutRefill) {
  if (steps.length === 0) return [headline(optimal ? "There is no legal move." : "No plan was found."), note(caveat)];
  if (!refill) {
    const remark = optimal
      ? "No sequence scores more. Tap a step to see it, or press Next step below the board."
      : "This is the best that was found; it is not proven.";
    return planSteps({ steps, made: 0 }, remark, showing);
  }
  const items = ranking.map((move) => ({ swaps: [move], worth: `${move.mean.toFixed(1)} ± ${move.error.toFixed(1)}` }));
  return [
    headline(
      ranking.length > 0 ? `About ${count(Math.round(score), "point")}, as an estimate.` : "Only one move was found.",
    ),
    note(caveat),
    list("Plan", items.length > 0 ? items.slice(0, 1) : [{ swaps: steps, worth: `${score} sure` }], showing),
    note("The later steps depend on what falls in, so keep the board after this one, and the plan goes on from there."),
    items.length > 1 && fold("Every first move, by its estimated total", false, list("First moves", items, showing)),
    html`<div class="row">${button("Plan every step, with no new pieces", withoutRefill)}</div>`,
  ];
}
