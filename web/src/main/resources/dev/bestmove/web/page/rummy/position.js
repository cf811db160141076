// Shows a position as cards that can be tapped: the table, the hand, the cards turned up or already seen, and the deck
// to add cards from.
import { button, undoButton } from "../kit/controls.js";
import { excerpt, goToField } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { repeatable } from "../kit/taps.js";
import { count } from "../kit/words.js";
import { HAND, melds } from "./arranging.js";
import { handTag, indexesOf, sizeFor } from "./cards.js";
import { palette } from "./palette.js";
import { holdsOne, plainGroups, spotAt } from "./places.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Arranging } from "./arranging.js" */
/** @import { Groups, Holder, Spot } from "./places.js" */
/** @import { Game } from "./reading.js" */
/** @import { Field } from "./scene.js" */

const TYPED_SHOWN = 60;
/** @type {Record<Holder, string>} */
const TITLES = {
  hand: "Hand",
  table: "New meld",
  upcard: "Upcard",
  indicator: "Indicator",
  cut: "Cut card",
  seen: "Gone",
  firstUpcard: "First upcard",
};

/**
 * @typedef {object} Props
 * @property {Desk<Field>} desk
 * @property {Game} game
 * @property {Groups} groups
 * @property {Arranging} arranging
 * @property {Fault} [fault]
 * @property {Reply<"rummy.check">["faults"]} badMelds
 * @property {Content} discards the buttons that discard the picked card
 * @property {Content} moves the buttons below the hand
 * @property {string[]} advised the cards of the hand that the advice plays
 * @property {Reply<"rummy.follow">["view"]} [view] what the cards are marked from, if melds are laid down
 */

/** @param {Props} props */
function deck({ desk, game, groups, arranging, discards }) {
  const { target, picked } = arranging;
  const near = (target.field === "table" && groups.table?.[target.meld]) || [];
  const { laysDown, digs } = game.wholeDeal ?? {};
  const pile = laysDown && (digs ? "seen" : "upcard");
  /** @param {Holder} field */
  const aimButton = (field) => {
    const spot = field === "table" ? arranging.newMeld : { field, meld: 0 };
    return button(field === pile ? "Pile" : TITLES[field], () => arranging.aim(spot), {
      "aria-pressed": arranging.isAimedAt(spot),
    });
  };
  const offered = /** @type {Holder[]} */ (["hand", "table", "upcard", "indicator", "cut", "seen"])
    .filter((field) => field === "hand" || field === "seen" || game.uses.includes(field === "cut" ? "wild" : field))
    .filter((field) => !pile || field === pile || !["seen", "upcard"].includes(field));
  const aims = [
    html`<span>Add to</span>`,
    near.length > 0 && button(`Meld ${target.meld + 1}`, () => arranging.aim(target), { "aria-pressed": true }),
    offered.map(aimButton),
  ];
  return palette({
    pack: game,
    near,
    bar: picked ? [discards, arranging.actions({ removes: true, table: game.uses.includes("table") })] : aims,
    undo: undoButton(desk),
    add: arranging.add,
    attributes: (name) => ({
      onPointerDown: arranging.dragNew(name),
      // Two taps add two copies, but if one card is awaited, the second would go somewhere else.
      ...(!holdsOne(target.field) && desk.work.awaits !== "draw" && repeatable(name)),
    }),
  });
}

/** @param {Props} props */
export function position(props) {
  const { desk, game, groups, arranging, fault, badMelds, moves, advised, view } = props;
  const { uses, noun } = game;
  const { laysDown, digs } = game.wholeDeal ?? {};
  // On a phone, the table and the hand have to fit above the deck.
  const small = game.sharedTable ? " small" : "";
  const tableSize = laysDown ? "small crowded" : small && sizeFor(groups.table ?? []);
  const hinted = indexesOf(advised, groups.hand?.[0] ?? []);

  /** @type {(field: Holder, name: string, at: number) => string | undefined} */
  function tagOf(field, name, at) {
    const depth = (groups.seen?.[0].length ?? 0) - at;
    if (field === "hand") return view && handTag(view, name);
    return digs && view?.legal?.includes(depth > 1 ? `take ${depth}` : "take") ? "take" : undefined;
  }

  /**
   * @param {Holder} field
   * @returns {Partial<Spot> | undefined}
   */
  function faultIn(field) {
    if (fault?.field !== field) return undefined;
    const text = desk.work[field];
    return fault.column > 0 && plainGroups(field, text, game.deck) ? spotAt(field, text, fault.column) : {};
  }

  /**
   * Cards that cannot be read, or have yet to be, stand as they were typed, and lead to their text.
   * @param {Holder} field
   */
  const asTyped = (field) =>
    button(
      fault?.field === field && fault.line > 0
        ? excerpt(desk.work[field], fault)
        : html`<code>${desk.work[field].slice(0, TYPED_SHOWN)}</code>`,
      () => goToField(field),
      { class: "typed", title: "Edit the text" },
    );

  /**
   * @param {Holder} field
   * @param {string} kind
   * @param {string} label
   * @param {Content} slot
   */
  const place = (field, kind, label, slot) =>
    arranging.group(field === "hand" ? HAND : { field, meld: 0 }, {
      label,
      kind,
      slot: groups[field] ? slot : undefined,
      instead: !groups[field] && asTyped(field),
      fault: faultIn(field) && fault?.message,
      faultAt: faultIn(field)?.index,
      marks: (name, at) => ({ tag: tagOf(field, name, at), hinted: field === "hand" && hinted.includes(at) }),
      sorted: field === "hand" ? desk.work.sorted : "",
    });

  /** @param {number} meld */
  const meldFault = (meld) =>
    badMelds.find((bad) => bad.meld === meld + 1)?.reason ??
    (faultIn("table")?.meld === meld ? fault?.message : undefined);

  const cut = desk.work.wild.trim() ? `wild rank ${desk.work.wild}` : "cut card";
  const inHand = groups.hand?.[0].length ?? 0;
  return [
    deck(props),
    uses.some((field) => field !== "keepJokers") &&
      html`<div class="felt ${tableSize}" data-roving>
        ${uses.includes("indicator") && place("indicator", "meld", "the indicator", "indicator")}
        ${uses.includes("firstUpcard") && place("firstUpcard", "meld", "the first upcard of the deal", "first upcard")}
        ${uses.includes("wild") && place("cut", "meld", "the cut card", cut)}
        ${digs && place("seen", "meld spread", "the pile", "top of pile")}
        ${uses.includes("upcard") &&
        (!digs || desk.work.upcard !== "") &&
        place("upcard", "meld", "the upcard", laysDown ? "top of pile" : "upcard")}
        ${uses.includes("table") && (groups.table ? melds(arranging, groups.table, meldFault) : asTyped("table"))}
      </div>`,
    html`<div data-roving>${place("hand", `rack${small}`, "your hand", count(inHand, noun))}</div>`,
    moves,
    !digs &&
      (desk.work.seen !== "" || arranging.target.field === "seen") &&
      html`<div data-roving>${place("seen", `gone${small}`, `the ${noun}s that are gone`, "gone")}</div>`,
  ];
}
