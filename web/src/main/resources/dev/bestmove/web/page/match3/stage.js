// The Match-3 view's board, on which the user swaps pieces, watches moves, follows a plan and paints.
import { button, note, primary } from "../kit/controls.js";
import { html, useState } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { badge, board, lettering } from "./board.js";
import { brushNamed, brushes, cellBrushes, painted, paintingHelp } from "./brushes.js";
import { courseBar } from "./course.js";
import { among, cells, pairsText, same, written } from "./drawing.js";
import { usePainting, useSwapping } from "./gestures.js";
import { byWorth } from "./moves.js";
import { framesOf, useReplay } from "./replay.js";

/** @import { Marks } from "./board.js" */
/** @import { Field } from "./view.js" */
/** @typedef {ReturnType<typeof import("./game.js").useGame>} Game */
/** @typedef {{desk: Desk<Field>, game: Game, given: string[][], faulty?: Cell}} Props */

const MARKED = 3;
/** @type {Marks} */
const AT_FAULT = { kind: "faulty", told: ", at fault" };

/**
 * A hook that returns the board for swapping, and what goes below it.
 * @param {Props} props
 */
export function useSwapStage({ desk, game, given, faulty }) {
  const { work } = desk;
  const { ranked, played, course, swaps } = game;
  const shown = played.value;
  const move = shown ?? game.stepped;
  const scoring = move?.turn.credits.flatMap((credit) => credit.line);
  const replay = useReplay(
    JSON.stringify([work.play, work.seed, work.board, game.stepped?.id]),
    move ? framesOf(move.swap, move.turn, `Score ${move.turn.score}.`, scoring) : [],
  );
  // A step of the plan has been kept already, so the board is ready for the next as soon as it has been shown.
  const frame = shown || !replay.ended ? replay.frame : undefined;
  const rows = frame ? cells(frame.board) : game.settle && ranked.value ? cells(ranked.value.board) : given;

  function touch() {
    if (!shown) replay.finish();
    game.keep();
    desk.show({ play: "" });
  }
  const swapping = useSwapping(rows, (swap) => desk.show({ play: pairsText([swap]) }), touch);
  const { picked } = swapping;

  const refused = played.fault?.inInput && !ranked.fault ? swaps.at(-1) : undefined;
  const next = course?.steps.at(course.made);
  const top = picked || next ? [] : byWorth(ranked.value?.moves ?? []).slice(0, MARKED);

  /**
   * @param {Cell} cell
   * @returns {Marks}
   */
  function marksOf(cell) {
    if (frame) return replay.marksOf(cell);
    if (same(faulty, cell) || same(refused?.from, cell) || same(refused?.to, cell)) return AT_FAULT;
    if (picked) return same(picked, cell) ? { kind: "marked", told: ", picked" } : {};
    if (next) return among([next.from, next.to], cell) ? { kind: "marked", told: ", next step" } : {};
    const ranks = top.flatMap(({ from, to }, i) => (same(from, cell) || same(to, cell) ? [i + 1] : []));
    return { kind: ranks[0] === 1 ? "marked" : "", badges: badge("rank", ranks.join(" ")) };
  }

  const leave = game.following || work.everyStep ? () => desk.edit({ everyStep: "", plan: "", made: "" }) : undefined;
  const changes = Boolean(shown?.turn.waves.length);
  const keep = changes && primary("Keep this board", game.keep);
  const help = next
    ? "The plan's next step is marked. Press Next step, or make the swap yourself."
    : "The best moves are numbered. Choose one from the list, tap two neighbours, or drag a piece.";
  return {
    board: board("Board", rows, lettering(given).colours, marksOf, swapping),
    below: [
      course && courseBar(course, { next: game.nextStep, end: leave }),
      !ranked.fault?.inInput && [pending(played), pending(game.stepping)],
      shown
        ? replay.controls(
            keep,
            button("Close", () => desk.show({ play: "" })),
          )
        : html`<p class="quiet caption">${help}</p>`,
      changes && next && !game.onCourse && note("This is not the plan's next step, so keeping it ends the plan."),
    ],
  };
}

/**
 * A hook that returns the board for painting, and what goes below it. It shows the board as it was given, so that
 * settling cannot move the other cells.
 * @param {Props} props
 */
export function usePaintStage({ desk, game, given, faulty }) {
  const [brushName, setBrush] = useState("");
  const [refusedOn, setRefusedOn] = useState(/** @type {Work<Field> | undefined} */ (undefined));
  const { symbols, colours } = lettering(given);
  const all = cellBrushes(symbols, game.allowed);
  const brush = brushNamed(all, brushName);
  const painting = usePainting(given, (stroke) => {
    const text = written(painted(given, brush, stroke));
    if (text === written(given)) setRefusedOn(desk.work);
    else desk.edit({ board: text });
  });
  /** @param {string} name */
  function choose(name) {
    setBrush(name);
    setRefusedOn(undefined);
  }
  const rows = painted(given, brush, painting.stroke);
  const refusal = refusedOn === desk.work && brush.refusal;
  return {
    board: board("Board", rows, colours, (cell) => (same(faulty, cell) ? AT_FAULT : {}), painting),
    below: [
      html`<div class="caption">${refusal ? html`<p role="status">${refusal}</p>` : paintingHelp(brush)}</div>`,
      brushes(all, brush, choose, colours),
      game.following && note("Painting ends the plan that you are following."),
      game.settle && note("This is the board before it settles. The moves are for the board after."),
    ],
  };
}
