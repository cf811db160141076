// Tells what has happened in a deal, turn by turn.
import { fold } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count } from "../kit/words.js";

/** @import { Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */

const MAX_NAMED = 4;

/** @type {Record<string, string>} */
const DONE = {
  pass: "passed",
  take: "took",
  draw: "drew",
  discard: "discarded",
  knock: "knocked",
  declare: "declared",
  misdeclare: "declared wrongly",
  drop: "dropped",
  lay: "laid",
};

/**
 * @param {Seated["told"][number]} told
 * @param {boolean} brief
 */
function deed({ action, cards }, brief) {
  if (brief && cards.length > MAX_NAMED)
    return `${DONE[action]} ${count(cards.length, /^[a-z]/m.test(cards.join("\n")) ? "tile" : "card")}`;
  return [DONE[action], cards.length > 0 && /knock|declare/.test(action) ? "throwing" : [], cards].flat().join(" ");
}

/**
 * A sentence for each turn.
 * @param {Seated["told"]} told
 * @param {Names} names
 * @param {boolean} [brief] whether to count the tiles of a large play, and not name them
 */
export function turns(told, names, brief = true) {
  const starts = told.flatMap(({ seat }, i) => (seat === told[i - 1]?.seat ? [] : [i]));
  return starts.map(
    (start, i) =>
      `${names(told[start].seat)} ${told
        .slice(start, starts[i + 1])
        .map((each) => deed(each, brief))
        .join(", ")}.`,
  );
}

/**
 * A sentence for each turn since the player last acted, and first for what the player drew, if that was a draw.
 * @param {Seated["told"]} told
 * @param {Names} names
 */
export function sinceMyTurn(told, names) {
  const mine = told.findLastIndex(({ seat }) => seat === 0);
  return turns(told.slice(told[mine]?.action === "draw" ? mine : mine + 1), names);
}

/**
 * @param {Seated} seated
 * @param {Names} names
 */
export const story = ({ told }, names) =>
  told.length > 0 &&
  fold(
    "Every turn",
    false,
    html`<ol class="story">
      ${turns(told, names, false).map((text) => html`<li>${text}</li>`)}
    </ol>`,
  );
