// A turn of Okey 101 or Rummy 500. The player picks cards in the rack, lays them out as new melds or on old ones, and
// sends the whole table to the referee. Old melds are never rearranged, so no card on the table can be picked.
import { spelledOut } from "../adviser/goal.js";
import { buttonText, partsOf } from "../adviser/wording.js";
import { useReply } from "../kit/answer.js";
import { button, note, primary } from "../kit/controls.js";
import { html, reveal, useState } from "../kit/html.js";
import { count, sentence, words } from "../kit/words.js";
import { card, cardButton, handTag, held, sizeFor, without } from "../rummy/cards.js";
import { split, written } from "../rummy/places.js";
import { inGroups } from "../rummy/sorting.js";
import { justDrawn, justLaid } from "./latest.js";
import { meldsOf, piles, settingOf } from "./position.js";

/** @import { Seated } from "./deal.js" */
/** @import { Props, Stage } from "./turn.js" */

/** @param {Seated["view"]} view */
const needs = ({ toOpen, pairsToOpen }) =>
  ` To open, you need melds worth ${toOpen}${pairsToOpen ? `, or ${count(pairsToOpen, "pair")}` : ""}.`;

/**
 * How far the new groups go towards an opening.
 * @param {Seated["view"]} view
 * @param {string[][]} groups
 * @param {number} worth
 */
function progress({ toOpen = 0, pairsToOpen = 0 }, groups, worth) {
  if (pairsToOpen > 0 && groups.length > 0 && groups.every((group) => group.length === 2))
    return `You have ${count(groups.length, "pair")}, and you need ${pairsToOpen}.`;
  const against = worth < toOpen ? `which is ${toOpen - worth} short of` : "and you need";
  return `Your melds are worth ${worth}, ${against} ${toOpen}.`;
}

/**
 * @param {Props} props
 * @returns {Stage}
 */
export function useLaying({ desk, deal, shown, rules, act }) {
  const { work } = desk;
  const laidOut = String(shown?.actions.length);
  const drafting = Boolean(shown?.game.wholeDeal?.laysDown) && work.laidOut === laidOut;
  const text = drafting ? work.table : (shown?.view.table ?? "");
  const rack = words(drafting ? work.rack : (shown?.view.hand ?? ""));
  const checked = useReply(
    "rummy.check",
    drafting ? { rules, table: text, indicator: shown?.view.indicator } : undefined,
  );
  const { faults = [], melds: table = split("table", text), worth = [] } = checked.value ?? {};
  const among = `${laidOut} ${rack.join()}`;
  const [picking, setPicking] = useState({ among, at: /** @type {number[]} */ ([]) });
  const picks = picking.among === among ? picking.at : [];
  const picked = picks.map((at) => rack[at]);
  // A play laid out while an action is on its way would take that action back.
  const busy = !deal.value?.optimal;

  return (seated, advised) => {
    const { view, game, wilds, actions, refusal } = seated;
    const { legal = [], mustLay, fined = [] } = view;
    const { noun } = game;
    const old = meldsOf(view);
    const drawing = view.phase !== "discard";
    const unopened = view.opened?.includes(0) === false;
    const fresh = justDrawn(seated);
    const isLatest = justLaid(seated);

    /** @param {number[]} at */
    const pick = (at) => setPicking({ among, at });
    /** @param {string} action */
    function send(action) {
      pick([]);
      act(action);
    }

    /** @type {(at: number, group: string[], wonBack?: string[]) => void} */
    function put(at, group, wonBack = []) {
      pick([]);
      desk.edit({
        actions: actions.join(","),
        laidOut,
        table: written(table.toSpliced(at, 1, group)),
        rack: [...without(rack, picked), ...wonBack].join(" "),
      });
      reveal(`[data-meld="${at}"]`);
    }

    /** @type {(at: number, tapped: number) => void} */
    function layOff(at, tapped) {
      const name = table[at][tapped];
      const isSwap = wilds.includes(held(name)) && old[at]?.includes(name) && !wilds.includes(picked[0]);
      if (isSwap && picked.length === 1 && spelledOut(rules).swapWilds)
        put(at, table[at].with(tapped, picked[0]), [held(name)]);
      else put(at, tapped === 0 ? [...picked, ...table[at]] : [...table[at], ...picked]);
    }

    /** @type {(group: string[], at: number) => Content} */
    function meld(group, at) {
      const fault = faults.find((each) => each.meld === at + 1)?.reason;
      const added = without(group.map(held), (old[at] ?? []).map(held));
      /** @type {(name: string, index: number) => Content} */
      const tile = (name, index) => {
        const marks = { wilds, played: added.includes(held(name)), latest: !drafting && isLatest(at, index) };
        return picks.length > 0 ? cardButton(name, marks, () => layOff(at, index)) : card(name, marks);
      };
      const label = `meld ${at + 1}${fault ? `: ${fault}` : ""}`;
      return html`<div class="meld ${fault ? "faulty" : ""}" role="group" aria-label=${label} data-meld=${at}>
        ${group.map(tile)}
      </div>`;
    }

    /** @param {number} at */
    function tile(at) {
      const name = rack[at];
      const tag = handTag(drafting ? { mustLay } : view, name);
      const marks = { wilds, tag, fresh: !drafting && fresh.includes(name), hinted: advised.includes(name) };
      const toggle = () => pick(picks.includes(at) ? picks.filter((other) => other !== at) : [...picks, at]);
      return drawing ? card(name, marks) : cardButton(name, marks, toggle, picks.includes(at));
    }

    /** @returns {[string, Content?]} */
    function topLine() {
      const offer = (/** @type {string} */ action) =>
        primary(buttonText(action, settingOf(seated, view)), () => send(action));
      if (drawing)
        return [
          view.stock === 0 ? "The stock is empty. Passing ends the deal." : "Your turn.",
          legal.filter((action) => !action.includes(" ")).map(offer),
        ];
      const newMeld = primary(picks.length === 2 ? "New pair" : "New meld", () => put(table.length, picked));
      const discard = `discard ${picked[0]}`;
      const adding = table.length > 0 ? "Tap a meld to add to it, or pick more." : "Pick more for a meld.";
      if (picks.length > 1) return [adding, (picks.length > 2 || Boolean(view.pairsToOpen)) && newMeld];
      if (!drafting && mustLay) return [`You must lay ${mustLay} now.`];
      if (picks.length === 1) {
        if (drafting) return [adding];
        if (!legal.includes(discard)) return [`${picked[0]} may not be discarded now. ${adding}`];
        return [fined.includes(picked[0]) ? "This discard costs a fine." : adding, offer(discard)];
      }
      if (!drafting) return [`Pick ${noun}s to lay, or one to discard.${unopened ? needs(view) : ""}`];
      if (faults.length > 0) return [sentence(`${faults[0].cards}: ${faults[0].reason}`)];
      const sum = worth.slice(old.length).reduce((total, each) => total + each, 0);
      return [
        unopened && checked.value ? progress(view, table.slice(old.length), sum) : "Lay more, or finish.",
        !refusal && primary("Lay them", () => send(`play ${written(table)}`)),
      ];
    }

    const [prompt, buttons] = topLine();
    const takes = legal.filter((action) => partsOf(action).verb === "take").map((action) => partsOf(action).taken);
    const ifLegal = (/** @type {string} */ action) => legal.includes(action) && (() => send(action));
    const taps = {
      draw: ifLegal("draw"),
      takes,
      // The referee says why a card that is not marked may not be taken.
      take: drawing && ((/** @type {number} */ n) => send(n > 1 ? `take ${n}` : "take")),
      discard: !drafting && picks.length === 1 && ifLegal(`discard ${picked[0]}`),
    };
    const reset = () => desk.edit({ actions: actions.join(","), laidOut: "", table: "", rack: "" });
    return {
      prompt,
      buttons: [drafting && picks.length === 0 && button("Reset", reset), buttons],
      busy: picks.length > 0,
      quiet: !drawing,
      table: html`<div class="stack" inert=${busy}>
        ${piles(seated, view, taps)}
        ${drawing && game.wholeDeal?.digs && note("Tap a card of the pile to take it, with all the cards after it.")}
        ${table.length > 0
          ? html`<div class="felt ${sizeFor(table)}" data-roving>${table.map(meld)}</div>`
          : note("Nobody has laid anything yet.")}
      </div>`,
      rack: html`<div class="rack sorted small" role="group" aria-label="your hand" inert=${busy} data-roving>
        ${inGroups(rack, work.sorted).map((group) => html`<div class="meld">${group.map(tile)}</div>`)}
      </div>`,
    };
  };
}
