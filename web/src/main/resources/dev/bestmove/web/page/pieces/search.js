// Solves the puzzle, and counts its solutions.
import { useAnswer, useSearch } from "../kit/answer.js";
import { Fault, numeral } from "../kit/ask.js";
import { numberIn } from "./paging.js";
import { toPuzzle } from "./puzzle.js";
import { plainly } from "./wording.js";

/** @import { Field } from "./view.js" */
/** @typedef {ReturnType<typeof useSolutions>} Solutions */

const TYPING_MILLIS = 60;
const COUNTING_MILLIS = 300;
/** Each distinct solution has to be taken apart to be counted, so this is done only for so many. */
const MAX_TAKEN_APART = 20_000;

/** @param {Desk<Field>} desk */
export function useSolutions(desk) {
  const puzzle = toPuzzle(desk.work);
  const number = numberIn(desk.work.number);
  const empty = desk.work.pieces.trim() === "";
  const found = useAnswer(
    empty ? undefined : [puzzle, desk.work.number],
    async (run) => {
      if (!number) throw new Fault({ kind: "invalid", message: "type the number of a solution, such as 1" });
      return run.search("pieces.pack", { ...puzzle, number: numeral(String(number)) });
    },
    TYPING_MILLIS,
  );
  const invalid = empty || Boolean(found.fault?.field);
  const counted = useSearch("pieces.pack", invalid ? undefined : { ...puzzle, count: true }, COUNTING_MILLIS);
  const { comesApart, distinct = Infinity, optimal: isCounted } = counted.value ?? {};
  const takenApart = useSearch(
    "pieces.pack",
    comesApart && isCounted && distinct <= MAX_TAKEN_APART ? { ...puzzle, apart: true } : undefined,
  );

  const latest = found.value ?? (found.state === "working" && !found.slow ? found.last : undefined);
  const unsolvable = invalid || (number === 1n && latest?.optimal === true && !latest.solution);
  const wanted = desk.work.shown !== "" || number !== 1n;
  return {
    found: plainly(found),
    counted: plainly(counted),
    takenApart: plainly(takenApart),
    /** While a quick reply is on its way, this is the one before. It keeps the controls in place. */
    latest,
    number: number ?? 1n,
    empty,
    unsolvable,
    /** Whether the user has asked for a solution, and there may be one. */
    shown: wanted && !unsolvable,
    hide: () => desk.show({ shown: "", number: "1" }),
  };
}
