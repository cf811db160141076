// Turns the Match-3 view's work into requests, and keeps track of the moves, the plan and the move on show.
import { useAnswer, useErrand, useSearch } from "../kit/answer.js";
import { numeral } from "../kit/ask.js";
import { useState } from "../kit/html.js";
import presets from "../presets.js";
import { advanced, continues, savedCourse } from "./course.js";
import { pairsIn, pairsText } from "./drawing.js";
import { plainly } from "./wording.js";

/** @import { Run } from "../kit/answer.js" */
/** @import { Field } from "./view.js" */
/** @typedef {{turn: Reply<"match3.play">, swap: Swap, seed: string}} Played */
/** @typedef {ReturnType<typeof useGame>} Game */

const TYPING_MILLIS = 200;

/**
 * The next move's seed, so that its refill is not this one's again.
 * @param {string} seed
 */
const after = (seed) => String(BigInt.asIntN(64, BigInt(numeral(seed) ?? 1) + 1n));

/**
 * Makes swaps one after another, and returns the last.
 * @param {Run} run
 * @param {Omit<Question<"match3.play">, "from" | "to">} game
 * @param {string} seed
 * @param {Swap[]} swaps
 * @returns {Promise<Played>}
 */
async function playOut(run, game, seed, [{ from, to }, ...rest]) {
  const turn = await run.ask("match3.play", { ...game, seed: numeral(seed), from, to });
  return rest.length > 0
    ? playOut(run, { ...game, board: turn.board }, after(seed), rest)
    : { turn, swap: { from, to }, seed: after(seed) };
}

/** @param {Desk<Field>} desk */
export function useGame(desk) {
  const { work } = desk;
  const preset = work.rules.trim().toLowerCase();
  const usualRefill = presets.match3[preset]?.refill === true;
  const refill = work.refill === "" ? usualRefill : work.refill === "true";
  // Under the contest task's rules nothing vanishes, so there is no next board to follow a plan to.
  const cascades = preset !== "tabla";
  const saved = savedCourse(work);
  // Part of the way through a plan, the board is at rest, and settling would refill it.
  const settle = work.settle === "true" && !saved?.made;
  const game = { rules: work.rules, board: work.board, settle, refill, seed: numeral(work.seed) };
  const ranked = plainly(useSearch("match3.moves", game));

  // A plan of every step needs a game with no refill, which begins from the board as it is shown.
  const exact = !refill || work.everyStep === "true" || saved !== undefined;
  const start = settle && refill ? ranked.value?.board : work.board;
  const exactGame = { ...game, board: start ?? "", settle: settle && !refill, refill: false };
  const plans = work.depth.trim() !== "" && !saved && !ranked.fault?.inInput && !(exact && start === undefined);
  const request = { ...(exact ? exactGame : game), depth: numeral(work.depth) };
  const planned = plainly(useSearch("match3.plan", plans ? request : undefined, TYPING_MILLIS));
  const found = exact && cascades ? planned.value?.moves : undefined;
  const course = saved ?? (found?.length ? { steps: found, made: 0 } : undefined);
  // During a plan that suspends the refill, the other swaps are scored as its steps are.
  const suspended = refill && course !== undefined && start !== undefined;
  const unrefilled = plainly(useSearch("match3.moves", suspended ? exactGame : undefined));

  const swaps = pairsIn(work.play);
  const onCourse = course !== undefined && continues(course, swaps);
  // Until the plan is known, it is not known whether new pieces fall in after the move on show.
  const waits = exact && refill && !course && (planned.state === "working" || ranked.state === "working");
  const playedGame = onCourse ? exactGame : game;
  const played = useAnswer(swaps.length > 0 && !waits ? [playedGame, swaps] : undefined, (run) =>
    playOut(run, playedGame, work.seed, swaps),
  );

  const [stepping, runStep] = useErrand(desk);
  const [stepped, setStepped] = useState(
    /** @type {Played & {id: number, work: Work<Field>} | undefined} */ (undefined),
  );

  /**
   * Makes a swap, and keeps its board.
   * @param {typeof game} from
   * @param {Swap} swap
   * @param {Partial<Work<Field>>} [changes] what else changes with it
   */
  const make = (from, swap, changes) =>
    runStep(async (run) => {
      const step = await playOut(run, from, work.seed, [swap]);
      desk.edit({ board: step.turn.board, seed: step.seed, ...changes });
      setStepped({ ...step, id: (stepped?.id ?? 0) + 1, work: desk.work });
      return {};
    });

  return {
    allowed: { specials: presets.match3[preset]?.specials !== false, obstacles: cascades },
    usualRefill,
    refill,
    settle,
    exact,
    ranked,
    /** The swaps to list, which are scored with no refill while that is `suspended`. */
    listed: suspended ? unrefilled : ranked,
    suspended,
    planned,
    /** Whether the advice is the first move of a plan whose later moves depend on the refill. */
    looksAhead: plans && !exact && !planned.fault,
    played: plainly(played),
    stepping: plainly(stepping),
    swaps,
    course,
    following: saved !== undefined,
    onCourse,
    /** The swap that the bar's button made, until the work changes again. */
    stepped: stepped?.work === work ? stepped : undefined,

    /** Goes on from the move on show. A move that is not the plan's next step ends the plan. */
    keep() {
      if (!played.value?.turn.waves.length) return;
      const { turn, seed } = played.value;
      desk.edit({ board: turn.board, seed, ...(onCourse && advanced(course, swaps.length)) });
    },

    /**
     * Makes a swap and keeps its board, or only shows it if the rules have no next board.
     * @param {Swap} swap
     */
    play: (swap) => (cascades ? make(game, swap) : desk.show({ play: pairsText([swap]) })),
    nextStep: () => course && make(exactGame, course.steps[course.made], advanced(course, 1)),
    planAgain: () => desk.edit({ everyStep: "", plan: "", made: "" }),
    leavePlan: () => desk.edit({ depth: "", everyStep: "", plan: "", made: "" }),
  };
}
