// The hint for the current turn: the advice, a button that follows it, and a preview of any play on the table.
import { choiceList, preview, reasons } from "../adviser/advice.js";
import { useChoice } from "../adviser/choose.js";
import { instruction, partsOf } from "../adviser/wording.js";
import { button, primary } from "../kit/controls.js";
import { html, reveal, useEffect, useState } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { answered } from "../kit/status.js";
import { meldsOf, settingOf } from "./position.js";

/** @import { Choice } from "../adviser/wording.js" */
/** @import { Seated } from "./deal.js" */

/**
 * @typedef {object} Hint
 * @property {Content} panel
 * @property {string} [card] the card that the advice discards
 * @property {{verdict: Content, table: Content}} [previewed] what replaces the top line and the table in a preview
 */

/**
 * A hook that asks for a hint.
 * @param {Seated | undefined} seated the deal, or undefined if no hint is wanted
 * @param {Pick<Question<"rummy.choose">, "rules" | "goal">} aim
 * @param {(action: string) => void} act
 * @param {() => void} close
 * @returns {Hint | undefined}
 */
export function useHint(seated, aim, act, close) {
  const request = seated && { ...aim, view: seated.view };
  const answer = useChoice(request);
  const question = toJson(request);
  const advised = { question, index: 0, step: "" };
  const [viewed, setViewed] = useState(advised);
  const { index, step } = viewed.question === question ? viewed : advised;
  useEffect(() => (question ? reveal("#hint") : setViewed(advised)), [question, answer.state]);
  if (!seated) return undefined;
  const setting = settingOf(seated, seated.view);

  /** @type {(choice: Choice, at: number) => Content} */
  function controls(choice, at) {
    const text = instruction(choice, setting);
    if (!choice.melds) return button("Do it", () => act(choice.action), { "aria-label": `Do it: ${text}` });
    const show = () => {
      setViewed({ question, index: at, step: "" });
      reveal("#preview .felt");
    };
    return button("Show", show, { "aria-label": `Show choice ${at + 1}: ${text}`, "aria-pressed": at === index });
  }

  /** @param {Reply<"rummy.choose">} chosen */
  const draw = (chosen) => [
    html`<div class="verdict">
      <p role="status"><strong>Hint: ${instruction(chosen.choices[0], setting)}.</strong></p>
      ${primary("Do it", () => act(chosen.action))}
    </div>`,
    reasons(chosen),
    choiceList(chosen, setting, controls),
  ];

  const choice = answer.value?.choices[index];
  const showStep = (/** @type {string} */ to) => setViewed({ question, index, step: to });
  return {
    panel: html`<section id="hint" key="hint" class="panel" aria-label="Hint">${answered(answer, draw)}</section>`,
    card: answer.value && partsOf(answer.value.action).card,
    previewed: choice?.melds && {
      verdict: html`<div class="verdict">
        <p role="status"><b>Preview: ${instruction(choice, setting)}.</b> Nothing has moved yet.</p>
        ${button("Back to my tiles", close)} ${primary("Lay them", () => act(choice.action))}
      </div>`,
      table: html`<div id="preview" class="stack">${preview(choice, meldsOf(seated.view), setting, step, showStep)}</div>`,
    },
  };
}
