// A hint, in words.
import { fold, primary } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { listed } from "../kit/words.js";

/**
 * @param {Reply<"pieces.hint">} given
 * @param {{cell: string, interlocks: boolean}} puzzle
 * @param {() => void} follow
 */
export function hintText({ finishable, next, with: others = [], steps = [], takeBack, reason }, puzzle, follow) {
  const names = listed(takeBack.map(({ label }) => label));
  const laid = listed([...(next ? [next] : []), ...others].map(({ name }) => name));
  // The line at the top gives the reason, but it does not know whether pieces can be slid past those in place.
  const why = puzzle.interlocks ? `: ${reason}` : "";
  const verdict = finishable
    ? next
      ? `Lay ${laid} on the marked ${puzzle.cell}s.`
      : "It is finished."
    : finishable === null
      ? "It is not known yet whether it can be finished."
      : `It cannot be finished${why}.${names ? ` Take back ${names}.` : ""}`;
  const moves = html`<ol>
    ${steps.map(({ text }) => html`<li>${text}</li>`)}
  </ol>`;
  return [
    html`<div class="verdict">
      <p role="status">${verdict} ${steps.length === 1 && steps[0].text}</p>
      ${(next || names) && primary(next ? `Lay ${laid}` : "Take back", follow)}
    </div>`,
    steps.length > 1 && fold(`How, in ${steps.length} steps`, false, moves),
  ];
}
