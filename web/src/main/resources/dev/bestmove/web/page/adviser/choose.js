// Asks the engine what to do. The Rummy view and Play's hint both ask here, so they give the same advice.
import { useAnswer } from "../kit/answer.js";

/** The advised action does not depend on the time limit. More time would only make the figures more precise. */
const CHOOSE_MILLIS = 500;

/**
 * A hook that asks `rummy.choose`. If the request is undefined, nothing is sent. The answer is never cut short by time.
 * @param {Question<"rummy.choose"> | undefined} request
 * @param {number} [pause] how long the request must stay unchanged before it is sent, in milliseconds
 */
export const useChoice = (request, pause) =>
  useAnswer(
    request,
    (run) => run.ask("rummy.choose", /** @type {Question<"rummy.choose">} */ (request), CHOOSE_MILLIS),
    pause,
  );
