// The line at the top of the view. It says whether the puzzle can be solved, and offers to show how.
import { bar, button, primary } from "../kit/controls.js";
import { goToField } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { count, figure, sentence } from "../kit/words.js";
import { pointsOf, wordsOf } from "./shapes.js";

/** @import { Parts } from "./puzzle.js" */
/** @import { Solutions } from "./search.js" */
/** @import { Field } from "./view.js" */

/** @type {(title: string, detail: Content) => Content} */
const lines = (title, detail) => html`<div><strong role="status">${title}</strong> ${detail}</div>`;

/** @param {Reply<"pieces.pack">} packed */
const isBuildable = ({ comesApart }) => comesApart !== false && comesApart !== null;

/**
 * @param {Work<Field>} work
 * @param {Parts} parts
 * @param {Solutions} solutions
 * @param {() => void} show
 */
export function verdictBar(work, { placed = [] }, { found, counted, latest, number, empty, shown, hide }, show) {
  const laid = pointsOf(placed).length;
  const fromHere = laid > 0 ? " from here" : "";
  const isSolved = (/** @type {Reply<"pieces.pack">} */ packed) =>
    isBuildable(packed) && pointsOf(wordsOf(packed.solution ?? "")).length === laid;

  /** @param {Reply<"pieces.pack">} total */
  const howMany = ({ tilings = 0, optimal }) =>
    counted.state === "working"
      ? "Counting the solutions…"
      : tilings > 0 && `${optimal ? "" : "At least "}${count(tilings, "solution")}${fromHere}`;

  /** @param {Reply<"pieces.pack">} packed */
  function verdict(packed) {
    const { solution, reason, optimal, comesApart } = packed;
    if (!solution) {
      const which = number === 1n ? "solution" : `solution ${figure(number)}`;
      const certain = number === 1n ? `It cannot be solved${fromHere}.` : `No ${which}.`;
      return lines(optimal ? certain : `No ${which} was found.`, reason && sentence(reason));
    }
    const total = answered(counted, howMany, true);
    if (shown) return lines(`Solution ${figure(number)}`, total);
    if (isBuildable(packed)) return lines(isSolved(packed) ? "Solved!" : "It can be solved.", total);
    return lines("The pieces fit,", `but they ${comesApart === null ? "may not" : "cannot"} be slid into place.`);
  }

  function action() {
    if (empty) return primary("Add pieces", () => goToField("sets"));
    if (shown) return button("Hide the solution", hide);
    if (!latest?.solution) return undefined;
    const label = isBuildable(latest) ? "Show the solution" : "Show how they fit";
    // Someone who is solving it alone should not be drawn to the answer.
    return (work.challenge || work.hint || isSolved(latest) ? button : primary)(label, show);
  }

  const text = empty ? lines("No pieces yet.", "Add a set, or draw your own.") : answered(found, verdict);
  return bar("The answer", html`<div class="verdict packed">${text}${action()}</div>`);
}
