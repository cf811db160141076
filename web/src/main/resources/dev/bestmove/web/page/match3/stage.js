// The Match-3 view's board, on which the user sees the best swap, makes swaps and watches them.
import { button, row } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { figure } from "../kit/words.js";
import { advice, advisedSwaps } from "./advice.js";
import { arrow } from "./arrow.js";
import { AT_FAULT, board, lettering } from "./board.js";
import { among, cells, pairsText, same } from "./drawing.js";
import { useSwapping } from "./gestures.js";
import { framesOf, useReplay } from "./replay.js";
import { needsSettling } from "./wording.js";

/** @import { Marks } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Field } from "./view.js" */
/** @typedef {{desk: Desk<Field>, game: Game, given: string[][], faulty?: Cell}} Props */

/**
 * A hook that returns the board for swapping with what goes below it, and the bar's content.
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
    move ? framesOf(move.swap, move.turn, `Score ${figure(move.turn.score)}.`, scoring) : [],
  );
  // A swap from the bar has been kept already, so the board is ready for the next as soon as it has been shown.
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
  const advised = advisedSwaps(game);
  const arrows = frame || picked ? [] : advised;

  /**
   * @param {Cell} cell
   * @returns {Marks}
   */
  function marksOf(cell) {
    if (frame) return replay.marksOf(cell);
    if (same(faulty, cell) || same(refused?.from, cell) || same(refused?.to, cell)) return AT_FAULT;
    if (picked) return same(picked, cell) ? { kind: "marked", told: ", picked" } : {};
    const isBest = advised.length > 0 && among([advised[0].from, advised[0].to], cell);
    return isBest ? { kind: "marked", told: course ? ", next step" : ", best swap" } : {};
  }

  const legend = course
    ? "The arrow is the plan's next step."
    : `The gold arrow is the best swap${advised.length > 1 ? ", and grey ones come next" : ""}.`;
  const help = !frame && advised.length > 0 && `${legend} Drag a piece, or tap two, to try another.`;
  const problem = !ranked.fault?.inInput && [pending(played), pending(game.stepping)];
  const unsettled = ranked.fault && needsSettling(ranked.fault);
  const close = button("Close", () => desk.show({ play: "" }));
  return {
    summary: advice(game, frame && replay.finish),
    stage: [
      board(
        "Board",
        rows,
        lettering(given).colours,
        marksOf,
        swapping,
        arrows.map((swap, i) => arrow(swap, i === 0)),
      ),
      html`<div class="stack below">
        ${problem}
        ${shown
          ? replay.controls(close)
          : [
              !played.fault && help && html`<p class="quiet">${help}</p>`,
              (course || game.looksAhead) && row(button("Leave the plan", game.leavePlan)),
              unsettled && row(button("Let it settle", () => desk.edit({ settle: "true" }))),
            ]}
      </div>`,
    ],
  };
}
