// The hint for the current turn: the advice, a button that follows it, and a preview of any play on the table.
import { choiceList, preview, reasons } from "../adviser/advice.js";
import { useChoice } from "../adviser/choose.js";
import { gistOf, instruction, partsOf } from "../adviser/wording.js";
import { useBack } from "../kit/back.js";
import { button, primary } from "../kit/controls.js";
import { closeDrawer, drawer } from "../kit/drawer.js";
import { html, useLayoutEffect, useNarrow, useState } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { answered, pending } from "../kit/status.js";

import { sizeFor } from "../rummy/cards.js";
import { meldsOf, settingOf } from "./position.js";

/** @import { Choice } from "../adviser/wording.js" */
/** @import { Seated } from "./deal.js" */



/**
 * @typedef {object} Hint
 * @property {Content} panel
 * @property {string} [card] the card that the advice discards
 * @property {{verdict: Content, table: Content, played: string[]}} [previewed] what replaces the top line and the table
 *   in a preview, and the cards that its play takes from the hand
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
  const narrow = useNarrow();
  const question = toJson(request);
  const advised = { question, action: "", step: "" };
  const [viewed, setViewed] = useState(advised);
  const { action, step } = viewed.question === question ? viewed : advised;
  // The viewed choice is known by its action, because better figures may put the choices in another order.
  const choices = answer.value?.choices ?? [];
  const previewed = choices.find((choice) => choice.action === action) ?? choices.at(0);
  useLayoutEffect(() => void (question || setViewed(advised)), [question]);
  // If the table scrolls, it shows as many of the played tiles as fit, from the first.
  useLayoutEffect(() => {
    const played = [...document.querySelectorAll("#preview .felt .played")];
    for (const tile of [played.at(-1), played[0]]) tile?.scrollIntoView({ block: "nearest" });
  }, [previewed?.action]);
  useBack(seated !== undefined, close);
  if (!seated) return undefined;
  const setting = settingOf(seated, seated.view);

  /** @param {Choice} play */
  const show = (play) => () => {
    setViewed({ question, action: play.action, step: "" });
    closeDrawer();
  };

  /** @type {(choice: Choice, at: number) => Content} */
  function controls(choice, at) {
    const text = instruction(choice, setting);
    return choice.melds
      ? button("Show", show(choice), {
          "aria-label": `Show choice ${at + 1}: ${text}`,
          "aria-pressed": choice === previewed,
        })
      : button("Do it", () => act(choice.action), { "aria-label": `Do it: ${text}` });
  }

  /** @param {Reply<"rummy.choose">} chosen */
  function draw(chosen) {
    const [best] = chosen.choices;
    const details = [reasons(chosen), choiceList(chosen, setting, controls)];
    const caution = narrow && chosen.otherGoal && html`<span class="caution"> ${gistOf(chosen.otherGoal)}</span>`;
    // A play is made from the top line, which names the one that is on the table.
    return [
      html`<div class="verdict">
        <p role="status"><strong>Hint: ${instruction(best, setting)}.</strong>${caution}</p>
        ${narrow && drawer("Why?", details)} ${best.melds && best !== previewed && button("Show", show(best))}
        ${!best.melds && primary("Do it", () => act(best.action))}
      </div>`,
      // On a phone, a shared table needs the room.
      narrow ? !setting.sharedTable && reasons({ why: chosen.why }) : details,
    ];
  }

  const showStep = (/** @type {string} */ to) => setViewed({ question, action, step: to });
  return {
    // The status line comes last, so that its going does not move the buttons.
    panel: html`<section id="hint" key="hint" class="panel" aria-label="Hint">
      ${answered(answer, draw, true)}${pending(answer)}
    </section>`,
    card: answer.value && partsOf(answer.value.action).card,
    previewed: previewed?.melds && {
      played: previewed.played ?? [],
      verdict: html`<div class="verdict">
        <p role="status"><b>Preview: ${instruction(previewed, setting)}.</b> Nothing has moved yet.</p>
        ${button("Cancel", close)} ${primary("Lay them", () => act(previewed.action))}
      </div>`,
      table: html`<div id="preview" class="stack ${sizeFor(previewed.melds)}">
        ${preview(previewed, meldsOf(seated.view), setting, step, showStep)}
      </div>`,
    },
  };
}
