// Asks the engine what to do. The Rummy view and Play's hint both ask here, so they give the same advice.
import { useAnswer } from "../kit/answer.js";

/** @import { Run } from "../kit/answer.js" */
/** @typedef {Reply<"rummy.choose">} Chosen */

/** The time for the first request. More time would make the figures more precise, but would not change the action. */
const FIRST_MILLIS = 500;
/** Figures from fewer samples than this are not worth showing. */
const MIN_SAMPLES = 8;

/**
 * Asks once with a short time limit. If a slow device got too little done in that time, it asks again with a long one.
 * @param {Run} run
 * @param {Question<"rummy.choose">} request
 * @param {(chosen: Chosen) => void} soFar receives the advice while its figures are still being worked out
 */
async function choose(run, request, soFar) {
  const first = await run.ask("rummy.choose", request, FIRST_MILLIS);
  if (first.finished || first.samples >= MIN_SAMPLES) return first;
  if (!first.hasty) soFar(first);
  const second = await run.step("rummy.choose", { ...request, samples: MIN_SAMPLES });
  // The run is now cut short, so the user sees that and can keep going.
  if (second.hasty) throw new Error("the time ran out before an action was chosen");
  return second;
}

/**
 * A hook that asks `rummy.choose`. If the request is undefined, nothing is sent. Whenever the answer has a value, its
 * action is final, even if the answer is still working or was cut short.
 * @param {Question<"rummy.choose"> | undefined} request
 * @param {number} [pause] how long the request must stay unchanged before it is sent, in milliseconds
 */
export const useChoice = (request, pause) =>
  useAnswer(
    request,
    (run, /** @type {(chosen: Chosen) => void} */ soFar) =>
      choose(run, /** @type {Question<"rummy.choose">} */ (request), soFar),
    pause,
  );
