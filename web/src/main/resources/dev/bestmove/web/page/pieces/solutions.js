// Shows how many packings a puzzle has, and the packing with a chosen number.
import { useAnswer, useSearch } from "../kit/answer.js";
import { Fault, numeral } from "../kit/ask.js";
import { headline, note, panel } from "../kit/controls.js";
import { answered } from "../kit/status.js";
import { count, figure, sentence } from "../kit/words.js";
import { numberIn, pager } from "./paging.js";
import { colouring, packingPicture } from "./picture.js";
import { toPuzzle } from "./puzzle.js";
import { wordsOf } from "./shapes.js";

/** @import { Parts } from "./puzzle.js" */
/** @import { Field } from "./view.js" */

const TYPING_MILLIS = 60;
const COUNTING_MILLIS = 300;

/** @param {Reply<"pieces.pack">} counted */
const total = ({ tilings = 0, distinct = 0, optimal }) =>
  tilings > 0 &&
  note(
    optimal
      ? `${count(tilings, "tiling")}, ${figure(distinct)} of them distinct under the board's symmetry.`
      : `At least ${count(tilings, "tiling")}.`,
  );

/**
 * @param {Desk<Field>} desk
 * @param {Parts} parts
 */
export function useSolutions(desk, { pieces = [], labels }) {
  const puzzle = toPuzzle(desk.work);
  const number = numberIn(desk.work.number);
  const empty = desk.work.pieces.trim() === "";
  const found = useAnswer(
    empty ? undefined : [puzzle, desk.work.number],
    async (run) => {
      if (!number) throw new Fault({ kind: "invalid", message: "expected a solution's number, from 1" });
      return run.search("pieces.pack", { ...puzzle, number: numeral(String(number)) });
    },
    TYPING_MILLIS,
  );
  const counted = useSearch(
    "pieces.pack",
    empty || found.fault?.field ? undefined : { ...puzzle, count: true },
    COUNTING_MILLIS,
  );

  /** @param {Reply<"pieces.pack">} packed */
  function solution({ solution: drawing, reason, optimal, note: caveat }) {
    const which = number === 1n ? "solution" : `solution ${figure(number ?? 1n)}`;
    if (!drawing)
      return [
        headline(optimal ? `There is no ${which}.` : `No ${which} was found.`),
        note(reason && sentence(reason)),
        note(caveat),
      ];
    return [
      headline(`Solution ${figure(number ?? 1n)}`),
      packingPicture(wordsOf(drawing), labels, colouring(pieces.map(({ name }) => name))),
      note(caveat),
    ];
  }

  const input = {
    id: "number",
    label: "Solution",
    value: desk.work.number,
    set: (/** @type {string} */ text) => desk.show({ number: text }),
  };
  return {
    fault: found.fault,
    content: panel(
      desk.work.placed ? "Solutions with those pieces in place" : "Solutions",
      pager(input, 1n, counted.value?.optimal ? counted.value.tilings : undefined),
      empty && note("There are no pieces yet. Add a set, or draw your own."),
      answered(found, solution),
      answered(counted, total),
    ),
  };
}
