// A plan that the user follows step by step. From its first step on it is part of the saved work, so that it is not
// replaced by a new plan for each new board.
import { among, pairsIn, pairsText } from "./drawing.js";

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
