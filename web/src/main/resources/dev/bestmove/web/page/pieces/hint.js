// A hint, in words.
import { primary } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count } from "../kit/words.js";

/**
 * @param {Reply<"pieces.hint">} given
 * @param {() => void} follow
 */
export function hintText({ finishable, ways, next, takeBack, reason, optimal }, follow) {
  const names = takeBack.map(({ label }) => label).join(", ");
  const how = ways === undefined ? "" : `, in ${optimal ? "" : "at least "}${count(ways, "way")}`;
  const verdict = finishable
    ? next
      ? `It can be finished${how}. Lay ${next.name} on the dashed squares.`
      : "It is finished."
    : finishable === null
      ? "It is not known yet whether it can be finished."
      : `It cannot be finished: ${reason}.${names ? ` Take back ${names}.` : ""}`;
  return html`<div class="verdict">
    <p role="status">${verdict}</p>
    ${(next || names) && primary(next ? `Lay ${next.name}` : "Take back", follow)}
  </div>`;
}
