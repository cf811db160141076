// Lists the legal moves, best first, and a plan of several moves.
import { button, fold, headline, note } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count, figure } from "../kit/words.js";
import { pairsText } from "./drawing.js";
import { reworded } from "./wording.js";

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

/** @param {boolean} optimal whether the search finished */
export const noMove = (optimal) => (optimal ? "No swap makes a match." : "No swap has been tried yet.");

/** @param {number} mean */
const about = (mean) => `about ${mean < 100 ? mean.toFixed(1) : figure(Math.round(mean))} points`;

/**
 * The points that a move is expected to score.
 * @param {Omit<Move, "from" | "to">} move
 */
export function likelyPoints({ score, sure, mean, cutOff }) {
  if (mean === undefined && sure !== undefined) return `at least ${count(sure, "point")}`;
  return (mean === undefined ? count(score, "point") : about(mean)) + (cutOff ? " or more" : "");
}

/** @param {Omit<Move, "from" | "to">} move */
const worth = (move) => likelyPoints(move) + (move.mean === undefined ? "" : `, at least ${figure(move.sure ?? 0)}`);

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
  if (all.length === 0) return [html`<p>${noMove(optimal)}</p>`, note(reworded(caveat))];
  const items = all.map((move) => ({ swaps: [move], worth: worth(move) }));
  return [
    note(`${count(all.length, "swap")}, the best first. Tap one to see it.`),
    note(reworded(caveat)),
    list("Moves", items, showing),
    samples && note(`The points depend on what falls in, so they are estimates from ${figure(samples)} tries.`),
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
  if (steps.length === 0) return [headline(optimal ? noMove(optimal) : "No plan was found."), note(reworded(caveat))];
  if (!refill) {
    const remark = optimal
      ? "No other plan scores more. Tap a step to see it, or press Next step above the board."
      : "This is the best plan that was found, but there may be a better one.";
    return planSteps({ steps, made: 0 }, remark, showing);
  }
  const items = ranking.map((move) => ({ swaps: [move], worth: `${about(move.mean)} in all` }));
  return [
    headline(
      ranking.length > 0 ? `About ${count(Math.round(score), "point")}, as an estimate.` : "Only one move was found.",
    ),
    note(reworded(caveat)),
    list(
      "Plan",
      items.length > 0 ? items.slice(0, 1) : [{ swaps: steps, worth: `at least ${count(score, "point")}` }],
      showing,
    ),
    note("The later steps depend on what falls in, so the plan is made again after each move."),
    items.length > 1 && fold("Every first move, by its estimated total", false, list("First moves", items, showing)),
    html`<div class="row">${button("Plan every step, with no new pieces", withoutRefill)}</div>`,
  ];
}
