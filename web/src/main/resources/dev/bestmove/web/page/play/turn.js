// Lays out a deal in progress so that it fits the screen: the top line, the table, the player's hand, and the tools.
import { bar, button, stack } from "../kit/controls.js";
import { html, useNarrow } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { words } from "../kit/words.js";
import { card, indexesOf } from "../rummy/cards.js";
import { inGroups, useSort } from "../rummy/sorting.js";
import { isWaiting } from "./deal.js";
import { useHint } from "./hint.js";
import { useHolding } from "./holding.js";
import { useLaying } from "./laying.js";
import { useMotion } from "./motion.js";
import { players } from "./players.js";
import { useRearranging } from "./rearranging.js";
import { sinceMyTurn } from "./story.js";

/** @import { Answer } from "../kit/answer.js" */
/** @import { Field, Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */

/**
 * @typedef {object} Props
 * @property {Desk<Field>} desk
 * @property {Answer<Seated>} deal
 * @property {Seated | undefined} shown
 * @property {Question<"rummy.read">["rules"]} rules
 * @property {Names} names
 * @property {(action: string) => void} act
 * @property {string | undefined} goal
 * @property {Content} tools the buttons that every game has
 * @property {Content} side the panel beside the table on a wide screen
 */

/**
 * What one kind of game puts in each part of the layout.
 * @typedef {object} Scene
 * @property {string} prompt
 * @property {Content} buttons those of the top line
 * @property {Content} table
 * @property {Content} rack
 * @property {Content} [beside] what lies beside the opponents
 * @property {Content} [tools] buttons that take the place of the usual tools
 * @property {boolean} [busy] whether the player has picked cards, whose buttons then take the place of a refusal
 * @property {boolean} [quiet] whether the top line leaves out the news
 */

/** @typedef {(seated: Seated, advised: string[]) => Scene} Stage gets the cards that a hint would discard */

/**
 * The hand while a play is previewed, with the cards of that play raised.
 * @param {Seated} seated
 * @param {string[]} played
 * @param {string} sorted
 */
function previewedRack({ view, wilds }, played, sorted) {
  const hand = words(view.hand);
  const raised = indexesOf(played, hand);
  const tile = (/** @type {number} */ at) => card(hand[at], { wilds, hinted: raised.includes(at) });
  return html`<div class="rack sorted small" role="group" aria-label="your hand">
    ${inGroups(hand, sorted).map((group) => html`<div class="meld">${group.map(tile)}</div>`)}
  </div>`;
}

/** @param {Props} props */
export function Turn(props) {
  const { desk, deal, shown, rules, goal, names, act, tools, side } = props;
  const [holding, rearranging, laying] = [useHolding(props), useRearranging(props), useLaying(props)];
  const narrow = useNarrow();
  const myTurn = deal.value && !isWaiting(deal.value) ? deal.value : undefined;
  const turn = String(myTurn?.actions.length);
  const closeHint = () => desk.show({ hint: "" });
  const hint = useHint(desk.work.hint === turn ? myTurn : undefined, { rules, goal }, act, closeHint);
  const { hand = "", indicator, cut, opened, openedPairs } = shown?.view ?? {};
  const sort = useSort(desk, {
    rules,
    hand,
    indicator,
    cut,
    opened: opened?.includes(0),
    pairs: openedPairs?.includes(0) || undefined,
  });
  useMotion(shown);
  const { sharedTable, wholeDeal } = shown?.game ?? {};
  const stage = wholeDeal?.laysDown ? laying : sharedTable ? rearranging : holding;
  const scene = shown && !shown.end && stage(shown, hint?.card ? [hint.card] : []);
  const previewed = hint?.previewed;

  const news = shown ? sinceMyTurn(shown.told, names) : [];
  // The top line has room for little beside its buttons, so the turns of a large table are told in full below.
  const room = stage === rearranging ? 2 : 1;
  const latest = news.slice(-room).join(" ");

  /** @param {Seated} seated */
  function verdict(seated) {
    if (isWaiting(seated))
      return html`<div class="verdict">
        <p role="status"><b>It is not your turn yet.</b></p>
      </div>`;
    if (previewed) return previewed.verdict;
    if (!scene) return undefined;
    const refusal = !scene.busy && seated.refusal;
    return html`<div class="verdict">
      <p role="status">
        ${refusal
          ? html`<span class="error">Not allowed: ${refusal.reason}.</span>`
          : html`<b>${scene.prompt}</b> ${!scene.quiet && latest}`}
      </p>
      ${scene.buttons}
    </div>`;
  }

  const ownTools = scene && !previewed && scene.tools;
  const hintButton = button("Hint", hint ? closeHint : () => desk.show({ hint: turn }), {
    "aria-pressed": Boolean(hint),
    disabled: !myTurn,
  });
  return html`<div class="game">
    <div class="stack playing">
      ${bar("What to do", answered(deal, verdict))} ${narrow && hint?.panel}
      <section key="table" class="tabletop" aria-label="The table">
        ${shown &&
        scene &&
        html`<div class="far-side">${players(shown, shown.view, names)}${!previewed && scene.beside}</div>
          <div class="cloth" tabindex=${sharedTable ? 0 : undefined}>
            ${previewed?.table ?? scene.table}
            ${!previewed && news.length > room && html`<p class="quiet news">${news.join(" ")}</p>`}
          </div>`}
      </section>
      <div key="rack" class="own-rack">
        ${shown && scene && (previewed ? previewedRack(shown, previewed.played, desk.work.sorted) : scene.rack)}
        ${ownTools && html`<div key="own" class="tools">${ownTools}</div>`}
        <div key="usual" class="tools" hidden=${Boolean(ownTools)}>${sort.button}${hintButton}${tools}</div>
        ${sort.status}
      </div>
    </div>
    ${!narrow && stack(hint?.panel, side)}
  </div>`;
}
