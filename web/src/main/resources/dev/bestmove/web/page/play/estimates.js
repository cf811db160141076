// Shows a hint for the current turn, and a review of the deal. Both are labelled as estimates.
import { useSearch } from "../kit/answer.js";
import { button, fold, headline, note, panel } from "../kit/controls.js";
import { html, reveal, useEffect } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { capital, count, percent, words } from "../kit/words.js";
import { held, meld, without } from "../rummy/cards.js";
import { split } from "../rummy/places.js";

/** @import { Seated } from "./view.js" */

const HINTS_SHOWN = 4;
const WORST_SHOWN = 3;

/**
 * @param {string} scale
 * @param {number} value
 */
const worth = (scale, value) => (scale === "score" ? value.toFixed(1) : percent(value));

/** @param {string} scale */
const meaning = (scale) => (scale === "score" ? "expected score" : `chance of winning the ${scale}`);

/** @param {{rules: Question<"rummy.read">["rules"], seated: Seated, act: (action: string) => void}} props */
export function Hint({ rules, seated: { view }, act }) {
  const answer = useSearch("rummy.choose", { rules, view });
  useEffect(() => reveal("#hint"), [answer.state]);
  const cardsOf = (/** @type {string} */ table) => split("table", table).flat().map(held);
  /** @param {string} action a play names the whole table, of which only what is new is told */
  const brief = (action) =>
    action.startsWith("play ")
      ? `Lay ${without(cardsOf(action.slice("play ".length)), cardsOf(view.table ?? "")).join(" ")}`
      : capital(action);

  /** @param {Reply<"rummy.choose">} chosen */
  function draw({ action, why, choices, scale, note: caveat }) {
    /** @param {Reply<"rummy.choose">["choices"][number]} choice */
    const item = (choice) =>
      html`<li>
        ${button(
          [brief(choice.action), html`<strong>${worth(scale, choice.value)} ± ${worth(scale, choice.error)}</strong>`],
          () => act(choice.action),
        )}
      </li>`;
    return [
      html`<p role="status"><strong>Best, as far as can be told: ${brief(action)}.</strong> ${why}</p>`,
      html`<ol class="list">
        ${choices.slice(0, HINTS_SHOWN).map(item)}
      </ol>`,
      note(`Tap one to do it. The figure is the ${meaning(scale)}, with its standard error. ${caveat}`),
    ];
  }
  return html`<div id="hint">${answered(answer, draw)}</div>`;
}

/** @param {{record: Question<"rummy.review">, seated: Seated}} props */
export function Review({ record, seated: { wilds, told } }) {
  const answer = useSearch("rummy.review", record);

  /** @type {(number: number, action: string) => string} */
  const done = (number, action) => (action.startsWith("play ") ? `lay ${told[number - 1].cards.join(" ")}` : action);

  /** @param {Reply<"rummy.review">} review */
  function draw({ decisions, scale, finished, note: caveat }) {
    if (decisions.length === 0)
      return headline(
        finished ? "You made no decision in this deal." : "The time ran out before any decision was judged.",
      );
    // A cost that is within its error may be no mistake at all.
    const lapses = decisions.filter(({ cost, error }) => cost > error).toSorted((a, b) => b.cost - a.cost);
    /** @typedef {(decision: Reply<"rummy.review">["decisions"][number]) => Content} Draw */
    /** @type {Draw} */
    const lapse = ({ number, cost, error, hand, action, best, why }) => [
      html`<h3>Action ${number} cost ${worth(scale, cost)} ± ${worth(scale, error)}</h3>`,
      meld(words(hand), { wilds }),
      html`<p>
        ${`You chose: ${done(number, action)}. Better was: ${best.startsWith("play ") ? "this play" : best}. ${why}`}
      </p>`,
    ];
    /** @type {Draw} */
    const line = ({ number, action, value, cost }) =>
      html`<tr>
        <td>${number}. ${done(number, action)}</td>
        <td>${worth(scale, value)}</td>
        <td>${cost > 0 ? worth(scale, cost) : ""}</td>
      </tr>`;
    const judged = `${finished ? "your" : "your first"} ${count(decisions.length, "decision")}`;
    return [
      headline(`Of ${judged}, ${lapses.length || "none"} cost more than the error of the estimate.`),
      lapses.slice(0, WORST_SHOWN).map(lapse),
      fold(
        "Every decision",
        false,
        html`<table>
          <tr>
            <th>Action</th>
            <th>${capital(meaning(scale))}</th>
            <th>Cost</th>
          </tr>
          ${decisions.map(line)}
        </table>`,
      ),
      note(`A cost is in the ${meaning(scale)}. ${caveat}`),
    ];
  }
  return panel("Review", answered(answer, draw));
}
