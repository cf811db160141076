// Lets the user play a level by hand. The saved state is just the random seed and the swaps, so an attempt can be
// undone, reloaded and linked to.
import { useAnswer } from "../kit/answer.js";
import { Fault, inputFault, numeral } from "../kit/ask.js";
import { button, note, row, verdict } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { answered } from "../kit/status.js";
import { count, figure, newSeed, sentence } from "../kit/words.js";
import { board } from "../match3/board.js";
import { cells, pairsIn, pairsText, same } from "../match3/drawing.js";
import { useSwapping } from "../match3/gestures.js";
import { framesOf, useReplay } from "../match3/replay.js";
import { plainly, reworded } from "../match3/wording.js";
import { routesIn } from "./layout.js";
import { hasUsualExits, portalLinks, terrain } from "./terrain.js";

/** @import { Run } from "../kit/answer.js" */
/** @import { Field } from "./view.js" */
/** @typedef {Reply<"match3.start">} Standing */
/** @typedef {{deal: string, now: Standing, before: Standing, made: Swap[], refused?: {swap: Swap, fault: Fault}}} Progress */

/** A board with no more rows or columns than this fits on a phone, so a drag on it need never scroll. */
const MAX_FITTING_SIDE = 11;

/**
 * A swap that is not legal is passed over, and told of if it was the last.
 * @param {Run} run
 * @param {Question<"match3.start">} deal
 * @param {Swap[]} swaps
 */
async function playThrough(run, deal, swaps) {
  const start = await run.ask("match3.start", deal);
  /** @type {Progress} */
  let progress = { deal: toJson(deal), now: start, before: start, made: [] };
  for (const swap of swaps) {
    const next = await run.ask("match3.step", { state: progress.now.state, ...swap }).catch(inputFault);
    progress =
      next instanceof Fault
        ? { ...progress, refused: { swap, fault: next } }
        : { deal: progress.deal, now: next, before: progress.now, made: [...progress.made, swap] };
  }
  return progress;
}

/**
 * @param {Progress} progress
 * @param {boolean} moving whether the last move is still being shown, so that its result must wait
 */
function standing({ now, before }, moving) {
  const { over, won, stars, score, goals } = moving ? before : now;
  const { movesLeft } = now;
  const end = won
    ? `You won${stars > 0 ? `, with ${count(stars, "star")}` : ""}.`
    : movesLeft > 0
      ? "No move is left."
      : "You lost.";
  const left = goals.map(({ goal, left: number }) => `${goal} (${number > 0 ? `${figure(number)} to go` : "done"})`);
  return verdict(
    `${over ? end : `${count(movesLeft, "move")} left.`} Score ${figure(score)}.`,
    `Goals: ${left.join(", ")}.`,
  );
}

/**
 * A hook that returns the game's board with its controls, and the bar's content.
 * @param {Desk<Field>} desk
 * @param {Question<"match3.start">["level"]} level
 * @param {boolean} playing whether the game is on show; if not, no request is sent
 */
export function useAttempt(desk, level, playing) {
  const { work } = desk;
  const deal = { level, seed: numeral(work.deal) };
  const swaps = pairsIn(work.swaps);
  const answer = plainly(useAnswer(playing ? [deal, swaps] : undefined, (run) => playThrough(run, deal, swaps)));
  // The board stays, to be tapped, while a reply is on its way.
  const shown = answer.value ?? (playing && answer.last?.deal === toJson(deal) ? answer.last : undefined);
  const last = shown?.made.at(-1);
  const replay = useReplay(
    shown?.now.state ?? "",
    shown && last ? framesOf(last, shown.now, `The move scored ${figure(shown.now.score - shown.before.score)}.`) : [],
  );
  const rows = cells(replay.frame?.board ?? shown?.now.board ?? "");
  const over = answer.value?.now.over === true;
  const swapping = useSwapping(
    rows,
    (swap) => desk.edit({ swaps: pairsText([...(answer.value?.made ?? swaps), swap]) }),
    replay.finish,
    rows.length <= MAX_FITTING_SIDE && rows[0]?.length <= MAX_FITTING_SIDE,
  );
  const picked = over ? undefined : swapping.picked;

  const routes = routesIn(work);
  const ground = terrain(routes, rows, hasUsualExits(work.board, work.exits));
  const jelly = cells(shown?.before.jelly ?? "");
  const refused = answer.value?.refused;
  /** @param {Cell} cell */
  function marksOf(cell) {
    const peeled = replay.frame?.peeled?.filter((other) => same(other, cell)).length ?? 0;
    const marks = ground(cell, (Number(jelly[cell[0] - 1]?.[cell[1] - 1]) || 0) - peeled);
    const { kind, motion } = replay.marksOf(cell);
    const faulty = !picked && (same(refused?.swap.from, cell) || same(refused?.swap.to, cell));
    const mark = same(picked, cell) ? "marked" : faulty ? "faulty" : kind;
    return {
      ...marks,
      kind: `${marks.kind} ${mark}`,
      told: marks.told + (same(picked, cell) ? ", picked" : ""),
      motion,
    };
  }
  const gestures = over ? { tap: replay.finish } : swapping;

  return {
    summary: answered(answer, (progress) => standing(progress, !replay.ended)),
    stage: [
      board("Game", rows, Number, marksOf, gestures, portalLinks(routes.portals, rows)),
      html`<div class="stack below">
        ${refused
          ? html`<p class="error" role="alert">${sentence(refused.fault.message)}</p>`
          : (replay.controls() ?? note("Drag a piece to swap it, or tap two neighbours."))}
        ${note(reworded(shown?.now.note))}
      </div>`,
      row(
        button("Start again", () => desk.edit({ swaps: "" }), { disabled: swaps.length === 0 }),
        button("Another deal", () => desk.edit({ deal: String(newSeed()), swaps: "" })),
      ),
    ],
  };
}
