// What the bar says about a Match-3 board: the best swap, the next step of a plan, or the swap on show.
import { button, primary, verdict } from "../kit/controls.js";
import { answered } from "../kit/status.js";
import { capital, count, figure } from "../kit/words.js";
import { byWorth, likelyPoints, named, noMove, points } from "./moves.js";

/** @import { Course } from "./course.js" */
/** @import { Game, Played } from "./game.js" */

const RUNNERS_UP = 2;

/**
 * The swaps to draw on the board. The first is the one that the bar advises.
 * @param {Game} game
 * @returns {Swap[]}
 */
export function advisedSwaps({ course, looksAhead, planned, ranked }) {
  if (course) return course.steps.slice(course.made, course.made + 1);
  if (looksAhead) return planned.value?.moves.slice(0, 1) ?? [];
  return byWorth(ranked.value?.moves ?? []).slice(0, 1 + RUNNERS_UP);
}

/**
 * @param {Reply<"match3.moves">} ranked
 * @param {Game} game
 */
function bestSwap({ moves, optimal }, game) {
  const [best] = byWorth(moves);
  if (!best) return verdict(noMove(optimal), "");
  const floor = best.mean === undefined ? "" : ` An estimate; at least ${figure(best.sure ?? 0)}.`;
  return verdict(
    `Best: ${likelyPoints(best)}`,
    `Swap ${named(best)}.${floor}`,
    primary("Play it", () => game.play(best)),
  );
}

/**
 * @param {Reply<"match3.plan">} planned
 * @param {Game} game
 */
function firstOfPlan({ moves: [first], score, ranking, optimal }, game) {
  if (!first) return verdict(noMove(optimal), "");
  const total = ranking.length > 0 ? ` About ${count(Math.round(score), "point")} in all, as an estimate.` : "";
  return verdict(
    "Best start to the plan",
    `Swap ${named(first)}.${total}`,
    primary("Play it", () => game.play(first)),
  );
}

/** @param {Course} course */
const soFar = ({ steps, made }) =>
  `${figure(points(steps.slice(0, made)))} of ${count(points(steps), "point")} so far.`;

/**
 * @param {Course} course
 * @param {Game} game
 */
function nextOfCourse(course, game) {
  const { steps, made } = course;
  const step = steps.at(made);
  return step
    ? verdict(
        soFar(course),
        `Step ${made + 1} of ${steps.length}: ${named(step)}, for ${count(step.score, "point")}.`,
        primary("Next step", game.nextStep),
      )
    : verdict(
        "The plan is finished:",
        `${count(points(steps), "point")} in ${count(steps.length, "move")}.`,
        primary("Plan again", game.planAgain),
      );
}

/**
 * @param {Played} played
 * @param {Game} game
 */
function preview({ turn, swap }, { course, onCourse, keep }) {
  const changes = turn.waves.length > 0;
  const strays = changes && course && course.made < course.steps.length && !onCourse;
  return verdict(
    count(turn.score, "point"),
    course ? `${soFar(course)}${strays ? " Keeping this ends the plan." : ""}` : `${capital(named(swap))}.`,
    changes && primary("Keep this board", keep),
  );
}

/**
 * @param {Game} game
 * @param {(() => void) | undefined} skip ends the animation of the swap that was just made, if that is running
 */
export function advice(game, skip) {
  const { played, course, stepped } = game;
  if (played.value) return preview(played.value, game);
  if (course) return nextOfCourse(course, game);
  const made = skip && stepped && verdict(`That scores ${figure(stepped.turn.score)}.`, "", button("Skip", skip));
  return game.looksAhead
    ? answered(game.planned, (reply) => made || firstOfPlan(reply, game))
    : answered(game.ranked, (reply) => made || bestSwap(reply, game));
}
