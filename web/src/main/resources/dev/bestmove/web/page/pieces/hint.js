// A hint, in words.
import { fold, primary } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count, listed } from "../kit/words.js";

/**
 * @param {Reply<"pieces.hint">} given
 * @param {{cell: string, interlocks: boolean}} puzzle
 * @param {() => void} follow
 */
export function hintText(
  { finishable, ways, next, with: others = [], steps = [], takeBack, reason, optimal },
  { cell, interlocks },
  follow,
) {
  const names = takeBack.map(({ label }) => label).join(", ");
  const how = ways === undefined ? "" : `, in ${optimal ? "" : "at least "}${count(ways, "way")}`;
  const laid = listed([...(next ? [next] : []), ...others].map(({ name }) => name));
  const verdict = finishable
    ? next
      ? `It can be finished${interlocks ? "" : how}. Lay ${laid} on the marked ${cell}s.`
      : "It is finished."
    : finishable === null
      ? "It is not known yet whether it can be finished."
      : `It cannot be finished: ${reason}.${names ? ` Take back ${names}.` : ""}`;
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
