// A plan that the user follows step by step. From its first step on it is part of the saved work, so that it is not
// replaced by a new plan for each new board.
import { button } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count } from "../kit/words.js";
import { among, pairsIn, pairsText } from "./drawing.js";
import { named, points } from "./moves.js";

/** @typedef {Swap & {score: number}} Step */
/** @typedef {{steps: Step[], made: number}} Course All the steps of a plan, and how many of them have been made. */

/**
 * Reads a course from its fields. `plan` has each step with its points, as in `3,6-4,6:3 3,5-4,5:11`.
 * @param {Work<"plan" | "made">} work
 * @returns {Course | undefined}
 */
export function savedCourse({ plan, made }) {
  const steps = [...plan.matchAll(/(\d+,\d+-\d+,\d+):(\d+)/g)].map(([, swap, score]) => ({
    ...pairsIn(swap)[0],
    score: Number(score),
  }));
  return steps.length > 0 ? { steps, made: Math.min(steps.length, /^\d+$/.test(made) ? Number(made) : 0) } : undefined;
}

/**
 * The fields of a course after some more of its steps.
 * @param {Course} course
 * @param {number} more
 */
export const advanced = ({ steps, made }, more) => ({
  plan: steps.map((step) => `${pairsText([step])}:${step.score}`).join(" "),
  made: String(made + more),
});

/**
 * Whether some swaps are the next steps of a course.
 * @param {Course} course
 * @param {Swap[]} swaps
 */
export const continues = ({ steps, made }, swaps) =>
  swaps.every(({ from, to }, i) => {
    const step = steps[made + i];
    return step !== undefined && among([from, to], step.from) && among([from, to], step.to);
  });

/**
 * The running score, and the buttons that go on with a course or end it.
 * @param {Course} course
 * @param {{next: () => void, end?: () => void}} actions
 */
export function courseBar({ steps, made }, { next, end }) {
  const [total, step] = [points(steps), steps.at(made)];
  const score = step
    ? `${points(steps.slice(0, made))} of ${count(total, "point")} so far.`
    : `The plan is finished: ${count(total, "point")} in ${count(steps.length, "move")}.`;
  // The first button stays when the plan is finished, so that it keeps the keyboard's focus.
  return html`<section class="course" aria-label="Following the plan">
    <p role="status">
      <strong>${score}</strong>
      ${step && ` Step ${made + 1} of ${steps.length}: ${named(step)}, for ${count(step.score, "point")}.`}
    </p>
    <div class="row">
      ${button(step ? "Next step" : "Plan again", step || !end ? next : end, { class: "primary" })}
      ${step && end && button("Leave the plan", end)}
    </div>
  </section>`;
}
