// Lets the user copy their own board into the Match-3 view, by painting it.
import { button, note, primary, verdict } from "../kit/controls.js";
import { resized } from "../kit/grid.js";
import { useState } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { count } from "../kit/words.js";
import { AT_FAULT, board, lettering } from "./board.js";
import { brushNamed, brushes, cellBrushes, painted, paintingHelp, sizeControls } from "./brushes.js";
import { same, sizeOf, written } from "./drawing.js";
import { usePainting } from "./gestures.js";
import { needsSettling } from "./wording.js";

/** @import { Field } from "./view.js" */

const EMPTY = ".";
const DEFAULT_SIZE = [7, 7];

/**
 * A hook that returns the board for painting with what goes below it, and the bar's content. It shows the board as it
 * was given, so that settling cannot move the other cells.
 * @param {import("./stage.js").Props} props
 * @param {() => void} done
 */
export function useEntryStage({ desk, game, given, faulty }, done) {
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
  /** @type {(rows: string[][], height: number, width: number) => void} */
  const resize = (rows, height, width) => desk.edit({ board: written(resized(rows, height, width, EMPTY)) });
  const [height, width] = given.length > 0 ? sizeOf(given) : DEFAULT_SIZE;

  // A board that is half copied has floating pieces, or none at all, and that is no mistake yet.
  const { fault } = game.ranked;
  const empty = given.flat().filter((value) => value === EMPTY).length;
  const mistaken = fault !== undefined && !(empty > 0 && (needsSettling(fault) || empty === given.flat().length));
  const rows = painted(given, brush, painting.stroke);
  return {
    mistaken,
    summary: mistaken
      ? pending(game.ranked)
      : verdict(
          empty > 0 ? count(empty, "empty cell") : "Copy your board",
          (refusedOn === desk.work && brush.refusal) || paintingHelp(brush),
          primary("Done", done),
        ),
    stage: [
      // Below the board, these buttons would move from under the finger as it changes size.
      sizeControls(
        [height, width],
        (tall, wide) => resize(given, tall, wide),
        button("Clear", () => resize([], height, width)),
      ),
      board("Board", rows, colours, (cell) => (mistaken && same(faulty, cell) ? AT_FAULT : {}), painting),
      brushes(all, brush, choose, colours),

      game.following && note("Painting ends the plan that you are following."),
      game.settle && note("This is the board before it settles. The swaps are for the board after."),
    ],
  };
}
