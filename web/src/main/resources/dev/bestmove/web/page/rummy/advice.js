// Shows the advice, which compares the possible discards and draws.
import { button, fold, note } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count, percent } from "../kit/words.js";
import { deedOf } from "./action.js";
import { card, meld } from "./cards.js";

/** @import { Action, Choice, Scene } from "./action.js" */

/** @type {Record<string, string>} */
const VERBS = { discard: "Discard", take: "Take the upcard, and discard", draw: "Draw blind" };

/**
 * @param {Reply<"rummy.advise">} advised
 * @param {Scene} scene
 * @param {(deed: NonNullable<Action["deed"]>) => void} carryOut
 */
export function advice({ choices, unseen, optimal, win, verdict, note: caveat }, scene, carryOut) {
  const { noun, wilds } = scene.game;

  /** @param {Choice} choice */
  function item(choice) {
    const { action, card: name, expected, chance, helps, fromPairs } = choice;
    const pairs = fromPairs === undefined ? "" : ` · ${fromPairs} from all pairs`;
    const helping = helps.map((help) => `${help.card} ${percent(help.chance)}`).join(", ");
    const text = `${VERBS[action]} ${name ?? (action === "take" ? "nothing" : "")}`;
    const deed = deedOf(choice, scene);
    return html`<li class="choice">
      ${name && card(name, { wilds })}
      <div>
        <strong>${text}</strong> · ${choice.verdict ?? `expected penalty ${expected.toFixed(2)}${pairs}`}
        ${helps.length > 0 && fold(`${percent(chance)} of draws help`, false, note(helping))}
      </div>
      ${deed && button("Do it", () => carryOut(deed), { "aria-label": `Do it: ${text}` })}
    </li>`;
  }

  if (win === "big-gin") return note(`${verdict} Discard nothing.`);
  if (choices.length === 0) return [optimal && note("No single draw would let you lay more."), note(caveat)];
  if (choices[0].action !== "wait") {
    const list = html`<ol class="list">
      ${choices.map(item)}
    </ol>`;
    return [note(caveat), fold(`Every choice, judged over the ${count(unseen, `unseen ${noun}`)}`, false, list)];
  }
  const chance = choices.reduce((sum, option) => sum + option.chance, 0);
  return [
    note(`With the hand as it is, ${percent(chance)} of draws would let you lay more. The best come first:`),
    meld(
      choices.flatMap((option) => option.card ?? []),
      { wilds },
    ),
    note(caveat),
  ];
}
