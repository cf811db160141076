// Shows a reply of rummy.choose: the reason for the advice, a preview of a play, and the other choices.
import { fold, note } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count } from "../kit/words.js";
import { held } from "../rummy/cards.js";
import { walk } from "../rummy/walk.js";
import { goesOut, instruction, outlook } from "./wording.js";

/** @import { Choice, Setting } from "./wording.js" */
/** @typedef {Reply<"rummy.choose">} Chosen */

/**
 * Why the advice is what it is, what the obvious move would cost, and what another goal would call for.
 * @param {Pick<Chosen, "why" | "obvious" | "otherGoal">} chosen
 */
export const reasons = ({ why, obvious, otherGoal }) => [
  why && html`<p class="why">${why}</p>`,
  obvious && html`<p class="obvious">${obvious}</p>`,
  otherGoal && html`<p class="other-goal">${otherGoal}</p>`,
];

/**
 * The table after a play, with the tiles from the hand marked, and the play's steps. Other actions have no preview.
 * @param {Choice} choice
 * @param {string[][]} table as it is before the play
 * @param {Setting} setting
 * @param {string} step the step that is shown, from 1; any other text shows the whole play
 * @param {(step: string) => void} show
 * @param {import("../rummy/walk.js").Illustrator} [illustrate]
 */
export function preview(choice, table, setting, step, show, illustrate) {
  const { played = [], left = [], melds, fromHand = [], steps = [] } = choice;
  return melds && walk({ laid: played.length, left, melds, fromHand, steps }, table, setting, step, show, illustrate);
}

/**
 * What a play lays and what it leaves in the hand, which tell it from other plays.
 * @param {Choice} choice
 * @param {Setting} setting
 */
function particulars({ melds, played = [], left = [] }, { noun, wilds }) {
  if (!melds) return "";
  const jokers = left.filter((name) => wilds.includes(held(name))).length;
  const keeping = `, keeping ${count(left.length, noun)}${jokers > 0 ? ` with ${count(jokers, "joker")}` : ""}`;
  return ` (${played.map(held).join(" ")})${left.length === 0 ? " and go out" : keeping}`;
}

/**
 * One choice as an item of a list.
 * @param {Choice} choice
 * @param {Setting} setting
 * @param {{tag?: string | false, figures?: string | false, controls?: Content}} parts
 */
export const choiceItem = (choice, setting, { tag, figures, controls }) =>
  html`<li class="option">
    <div>
      <strong>${instruction(choice, setting)}</strong>${particulars(choice, setting)}
      ${" "}${tag && html`<span class="tag">${tag}</span>`} ${note(figures)}
    </div>
    ${controls}
  </li>`;

/**
 * The figures of the advised action, and then a folded list of all the choices.
 * @param {Chosen} chosen
 * @param {Setting} setting
 * @param {(choice: Choice, index: number) => Content} controls the buttons beside a choice
 */
export function choiceList({ choices, scale, otherGoal, winOf, samples, note: caveat }, setting, controls) {
  const estimated = samples > 0;
  // Tiles are counted exactly, and the play that lays the most need not have the best figures.
  const counted = scale === "cards";
  const hasEquals = estimated && !counted && choices.some(({ aboutEqual }) => aboutEqual);
  /** @type {(choice: Choice, index: number) => string | false} */
  const tagOf = ({ aboutEqual }, index) =>
    counted
      ? (index === 0 || aboutEqual) && "lays the most"
      : index === 0
        ? "advised"
        : estimated && aboutEqual && "about equal";
  /** @type {(choice: Choice, index: number) => Content} */
  const item = (choice, index) =>
    choiceItem(choice, setting, {
      tag: tagOf(choice, index),
      figures: estimated && outlook(choice),
      controls: controls(choice, index),
    });
  return [
    estimated && !goesOut(choices[0]) && note(`${outlook(choices[0], winOf)}. Both are estimates.`),
    choices.length === 1
      ? estimated && fold("About these figures", false, note(caveat))
      : fold(
          `Compare ${choices.length} choices`,
          false,
          html`<ol class="options">
            ${choices.map(item)}
          </ol>`,
          otherGoal && note("The figures in this list assume that you keep to your present goal on later turns."),
          hasEquals && note("“About equal” means too close to the advised move for the estimates to tell them apart."),
          note(caveat),
        ),
  ];
}
