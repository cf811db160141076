// A turn of gin, Okey or Indian rummy, in which the player draws, discards, and keeps the melds in the hand.
import { spelledOut } from "../adviser/goal.js";
import { buttonText, partsOf, penaltyWord } from "../adviser/wording.js";
import { button, note, primary, row } from "../kit/controls.js";
import { html, useState } from "../kit/html.js";
import { count, listed, words } from "../kit/words.js";
import { cardButton, held, without } from "../rummy/cards.js";
import { inGroups } from "../rummy/sorting.js";
import { isWaiting } from "./deal.js";
import { justDrawn } from "./latest.js";
import { piles, settingOf } from "./position.js";

/** @import { Seated } from "./deal.js" */
/** @import { Props, Stage } from "./turn.js" */

/**
 * After a declaration was refused in Indian rummy, offers to let it stand and pay for it, as at a real table.
 * @param {Seated} seated
 * @param {Props["rules"]} rules
 * @param {(action: string) => void} act
 */
function wrongDeclaration({ view, refusal }, rules, act) {
  const { verb, card = "" } = partsOf(refusal?.action ?? "");
  const cap = Number(spelledOut(rules).cap);
  return (
    Boolean(view.cut) &&
    verb === "declare" &&
    cap > 0 &&
    view.legal?.includes(`discard ${card}`) && [
      note(`At a real table, a wrong declaration puts you out of the deal and costs ${count(cap, "point")}.`),
      row(button(`Declare ${card} anyway`, () => act(`misdeclare ${card}`))),
    ]
  );
}

/**
 * What the cards that are in no meld count, and whether a discard can end the deal.
 * @param {Seated} seated
 * @param {Props["rules"]} rules
 * @param {boolean} discarding
 */
function standing({ view: { legal = [] }, hands: [{ penalty = 0 }], game: { noun } }, rules, discarding) {
  const endings = legal.map(partsOf).filter(({ verb, card }) => card && (verb === "knock" || verb === "declare"));
  const cards = endings.map(({ card = "" }) => card);
  return note(
    `Your ${penaltyWord(rules)}, the ${noun}s in no meld, ${discarding ? "can go down to" : "is"} ${penalty}.` +
      (cards.length > 0 ? ` You may ${endings[0].verb} by throwing ${listed(cards, "or")}.` : ""),
  );
}

/**
 * @param {Props} props
 * @returns {Stage}
 */
export function useHolding({ desk, deal, rules, act }) {
  const [wanted, pick] = useState("");
  const { sorted } = desk.work;

  return (seated, advised) => {
    const { view, wilds, game } = seated;
    const [hand] = seated.hands;
    const { legal = [] } = view;
    const discarding = !isWaiting(seated) && view.phase === "discard";
    const setting = settingOf(seated, view);
    const cards = words(view.hand);
    const picked = cards.includes(wanted) ? wanted : "";
    const offered = legal.filter((action) => !action.includes(" ") || action.endsWith(` ${picked}`));
    const fresh = discarding ? justDrawn(seated) : [];

    // Once a card has come since the last sort, the melds are the referee's again, and only the rest keep their groups.
    const [made, rest] = without(cards, words(sorted)).length === 0 ? [[], cards] : [hand.melds, hand.loose];
    const groups = [...made, ...inGroups(rest, sorted).map((group) => group.map((at) => rest[at]))];

    /** @param {string} name */
    function tile(name) {
      const own = held(name);
      const marks = { wilds, fresh: fresh.includes(own), hinted: advised.includes(own) };
      return cardButton(name, marks, () => pick(own === picked ? "" : own), own === picked);
    }

    /** @param {string} action */
    const send = (action) => () => {
      pick("");
      act(action);
    };
    const ifLegal = (/** @type {string} */ action) => legal.includes(action) && send(action);
    // The referee refuses a declaration that does not win. It then says what the hand lacks, and charges nothing.
    const mayTry = (view.cut ?? view.indicator) && offered.length === 1 && offered[0] === `discard ${picked}`;

    const choosing =
      picked && offered.length === 0 ? `${picked} may not be discarded now.` : `Pick a ${game.noun} to discard.`;
    const lastChance = view.stock === 0 && legal.includes("pass");
    const opening = lastChance ? "The stock is empty. Passing ends the deal." : "Your turn.";
    return {
      prompt: !discarding ? opening : picked && offered.length > 0 ? "Throw it?" : choosing,
      quiet: discarding && picked !== "",
      busy: wanted !== "",
      buttons: [
        mayTry && button(`Declare ${picked}`, send(`declare ${picked}`)),
        offered.map((action) => primary(buttonText(action, setting), send(action))),
      ],
      table: [
        piles(seated, view, { draw: ifLegal("draw"), take: ifLegal("take"), discard: ifLegal(`discard ${picked}`) }),
        lastChance && note(`Take ${setting.top} to play on. If you pass, nobody wins this deal.`),
        deal.value && wrongDeclaration(seated, rules, act),
        standing(seated, rules, discarding),
      ],
      rack: html`<div class="rack sorted" role="group" aria-label="your hand" inert=${isWaiting(seated)} data-roving>
        ${groups.map((group) => html`<div class="meld">${group.map(tile)}</div>`)}
      </div>`,
    };
  };
}
