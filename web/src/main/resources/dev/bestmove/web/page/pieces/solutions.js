// Shows how many packings a puzzle has. A packing itself is shown only when the user asks for it.
import { useAnswer, useSearch } from "../kit/answer.js";
import { Fault, numeral } from "../kit/ask.js";
import { button, headline, note, panel, primary, row } from "../kit/controls.js";
import { h } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { count, figure, listed, sentence } from "../kit/words.js";
import { Build } from "./build.js";
import { numberIn, pager } from "./paging.js";
import { colouring, packingPicture } from "./picture.js";
import { toPuzzle } from "./puzzle.js";
import { wordsOf } from "./shapes.js";

/** @import { Parts } from "./puzzle.js" */
/** @import { Field } from "./view.js" */

const TYPING_MILLIS = 60;
const COUNTING_MILLIS = 300;
/** Each distinct solution has to be taken apart to be counted, so this is done only for so many. */
const MAX_TAKEN_APART = 20_000;

/** @param {Reply<"pieces.pack">} counted */
const total = ({ tilings = 0, distinct = 0, optimal }) =>
  tilings > 0 &&
  note(
    optimal
      ? `${count(tilings, "tiling")}, ${figure(distinct)} of them distinct under the board's symmetry.`
      : `At least ${count(tilings, "tiling")}.`,
  );

/** @param {Reply<"pieces.pack">} counted */
const totalApart = ({ apart = 0, optimal }) =>
  note(`${optimal ? "" : "At least "}${figure(apart)} of the distinct ones can be put together by sliding.`);

/**
 * Says whether a solid can be built.
 * @param {Reply<"pieces.pack">} packed
 * @param {boolean} first whether this is the first solution, which comes apart if any does
 */
function building({ comesApart, level = 0, stuck = [] }, first) {
  if (comesApart === undefined) return undefined;
  if (comesApart === null) return "It is not known whether the pieces can be slid into place.";
  const effort = level > 1 ? ` The first piece takes ${level} moves to come out, so its level is ${level}.` : "";
  if (comesApart) return `It can be put together by sliding.${effort}`;
  const which = first ? "No solution can" : "This solution cannot";
  return `${which} be put together by sliding: here, ${listed(stuck)} are locked together.`;
}

/**
 * @param {Desk<Field>} desk
 * @param {Parts} parts
 */
export function useSolutions(desk, parts) {
  const puzzle = toPuzzle(desk.work);
  const number = numberIn(desk.work.number);
  const shown = desk.work.shown !== "" || number !== 1n;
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

  const { comesApart, distinct = Infinity, optimal: isCounted } = counted.value ?? {};
  const takenApart = useSearch(
    "pieces.pack",
    comesApart && isCounted && distinct <= MAX_TAKEN_APART ? { ...puzzle, apart: true } : undefined,
  );

  /** @param {Reply<"pieces.pack">} packed */
  function solution(packed) {
    const { solution: drawing, steps, reason, optimal, note: caveat } = packed;
    const which = number === 1n ? "solution" : `solution ${figure(number ?? 1n)}`;
    if (!drawing)
      return [
        headline(optimal ? `There is no ${which}.` : `No ${which} was found.`),
        note(reason && sentence(reason)),
        note(caveat),
      ];
    const buildable = packed.comesApart !== false && packed.comesApart !== null;
    const remarks = [note(building(packed, number === 1n)), note(caveat)];
    if (!shown)
      return [
        headline(buildable ? "There is a solution." : "The pieces fit."),
        remarks,
        row(primary(buildable ? "Show the solution" : "Show how they fit", () => desk.show({ shown: "true" }))),
      ];
    const packing = wordsOf(drawing);
    const colourOf = colouring((parts.pieces ?? []).map(({ name }) => name));
    return [
      headline(`Solution ${figure(number ?? 1n)}`),
      remarks,
      packing.length > 1 && h(Build, { key: drawing, lattice: parts.lattice, packing, steps, colourOf }),
      packingPicture(packing, parts, colourOf),
      row(button("Hide the solution", () => desk.show({ shown: "", number: "1" }))),
    ];
  }

  const input = {
    id: "number",
    label: "Solution",
    value: desk.work.number,
    set: (/** @type {string} */ text) => desk.show({ number: text, shown: "true" }),
  };
  return {
    fault: found.fault,
    content: panel(
      desk.work.placed ? "Solutions with those pieces in place" : "Solutions",
      shown && pager(input, 1n, counted.value?.optimal ? counted.value.tilings : undefined),
      empty && note("There are no pieces yet. Add a set, or draw your own."),
      answered(found, solution),
      answered(counted, total),
      answered(takenApart, totalApart),
    ),
  };
}
