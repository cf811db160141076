// Shows a position as cards that can be tapped: the table, the hand, the cards turned up or already seen, and the deck
// to add cards from.
import { button, undoButton } from "../kit/controls.js";
import { excerpt, goToField } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { repeatable } from "../kit/taps.js";
import { count } from "../kit/words.js";
import { HAND, melds } from "./arranging.js";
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
 */

/** @param {Props} props */
function deck({ desk, game, groups, arranging, discards }) {
  const { target, picked } = arranging;
  const near = (target.field === "table" && groups.table?.[target.meld]) || [];
  /** @param {Holder} field */
  const aimButton = (field) => {
    const spot = field === "table" ? arranging.newMeld : { field, meld: 0 };
    return button(TITLES[field], () => arranging.aim(spot), { "aria-pressed": arranging.isAimedAt(spot) });
  };
  const offered = /** @type {Holder[]} */ (["hand", "table", "upcard", "indicator", "cut", "seen"]).filter(
    (field) => field === "hand" || field === "seen" || game.uses.includes(field === "cut" ? "wild" : field),
  );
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
  const { desk, game, groups, arranging, fault, badMelds, moves } = props;
  const { uses, noun } = game;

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
        : desk.work[field].slice(0, TYPED_SHOWN),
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
      html`<div class="felt">
        ${uses.includes("indicator") && place("indicator", "meld", "the indicator", "indicator")}
        ${uses.includes("firstUpcard") && place("firstUpcard", "meld", "the first upcard of the deal", "first upcard")}
        ${uses.includes("wild") && place("cut", "meld", "the cut card", cut)}
        ${uses.includes("upcard") && place("upcard", "meld", "the upcard", "upcard")}
        ${uses.includes("table") && (groups.table ? melds(arranging, groups.table, meldFault) : asTyped("table"))}
      </div>`,
    place("hand", "rack", "your hand", count(inHand, noun)),
    moves,
    (desk.work.seen !== "" || arranging.target.field === "seen") &&
      place("seen", "gone", `the ${noun}s that are gone`, "gone"),
  ];
}
