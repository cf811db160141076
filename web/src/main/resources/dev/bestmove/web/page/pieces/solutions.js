// Draws a solution, and says what else is known about the puzzle's solutions.
import { note } from "../kit/controls.js";
import { h, html } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { figure, listed } from "../kit/words.js";
import { Build } from "./build.js";
import { pager } from "./paging.js";
import { colouring, packingPicture } from "./picture.js";
import { wordsOf } from "./shapes.js";

/** @import { Parts } from "./puzzle.js" */
/** @import { Solutions } from "./search.js" */
/** @import { Field } from "./view.js" */

/** @param {Reply<"pieces.pack">} counted */
const different = ({ tilings = 0, distinct = 0, optimal }) =>
  optimal &&
  distinct < tilings &&
  note(`${figure(tilings)} solutions, or ${figure(distinct)} if turned and mirrored copies count as one.`);

/** @param {Reply<"pieces.pack">} counted */
const buildable = ({ apart = 0, distinct = 0, optimal }) =>
  note(
    optimal && apart === distinct
      ? "Every solution can be put together by sliding."
      : `${optimal ? "" : "At least "}${figure(apart)} of the ${figure(distinct)} can be put together by sliding.`,
  );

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
 * The solution is drawn only once the user has asked for it.
 * @param {Desk<Field>} desk
 * @param {Parts} parts
 * @param {Solutions} solutions
 */
export function solutionDetails(desk, parts, { found, counted, takenApart, number, shown }) {
  /** @type {(drawing: string, steps: Reply<"pieces.pack">["steps"]) => Content} */
  function pictures(drawing, steps) {
    const packing = wordsOf(drawing);
    const colourOf = colouring((parts.pieces ?? []).map(({ name }) => name));
    return [
      packing.length > 1 && h(Build, { key: drawing, lattice: parts.lattice, packing, steps, colourOf }),
      packingPicture(packing, parts, colourOf),
    ];
  }

  /** @param {Reply<"pieces.pack">} packed */
  const solution = (packed) => [
    shown && packed.solution && pictures(packed.solution, packed.steps),
    packed.solution && note(building(packed, number === 1n)),
    note(packed.note),
  ];

  const input = {
    id: "number",
    label: "Solution",
    value: desk.work.number,
    set: (/** @type {string} */ text) => desk.show({ number: text, shown: "true" }),
  };
  const last = counted.value?.optimal ? counted.value.tilings : undefined;
  return html`<div class="stack solution">
    ${shown && html`<div class="terse">${pager(input, 1n, last)}</div>`} ${answered(found, solution, true)}
    ${answered(counted, different)} ${answered(takenApart, buildable)}
  </div>`;
}
