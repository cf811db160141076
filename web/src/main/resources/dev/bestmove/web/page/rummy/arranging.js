// Lets the user arrange cards by hand. Tapping a card selects it, and makes its group the target for new cards. A tap
// in another group then moves the card there.
import { button } from "../kit/controls.js";
import { html, reveal, useRef, useState } from "../kit/html.js";
import { held, look } from "./cards.js";
import { dragging } from "./drag.js";
import { holdsOne, moved, parted, written } from "./places.js";
import { inGroups } from "./sorting.js";

/** @import { Groups, Holder, Pack, Spot } from "./places.js" */

/** @type {Spot} */
export const HAND = { field: "hand", meld: 0 };

/**
 * @param {Spot} one
 * @param {Spot} other
 */
const sameGroup = (one, other) => one.field === other.field && one.meld === other.meld;

/** @param {Spot} spot */
const code = ({ field, meld, index }) => [field, meld, index].join(" ").trim();

/** @param {string} text */
function decode(text) {
  const [field, ...numbers] = text.split(" ");
  const [meld, index] = numbers.map(Number);
  return /** @type {Spot} */ ({ field, meld, index });
}

/** @typedef {ReturnType<typeof useArranging>} Arranging */
/**
 * The spot that the user tapped last. `among` is the text that its field had then.
 * @typedef {{spot: Spot, among?: string}} Chosen
 */

/**
 * @param {Groups} groups
 * @param {Pack} pack
 * @param {(texts: Partial<Work<Holder>>) => void} write
 * @param {(field: Holder, name: string) => void} [append] adds a card to a field that cannot be read
 * @param {{spot: Spot, key: string}} [home] where new cards go unless the user aims elsewhere. The user's own aim lasts
 *   only until `key` changes
 */
export function useArranging(groups, pack, write, append, home = { spot: HAND, key: "" }) {
  const own = useRef(/** @type {{key: string, chosen?: Chosen}} */ ({ key: home.key })).current;
  const [, redraw] = useState({});
  if (own.key !== home.key) Object.assign(own, { key: home.key, chosen: undefined });
  const chosen = own.chosen ?? { spot: home.spot };
  /** @param {Chosen} [next] */
  const choose = (next) => {
    own.chosen = next;
    redraw({});
  };
  const textOf = (/** @type {Holder} */ field) => written(groups[field] ?? []);
  const melds = groups.table?.length ?? 0;
  // An undo may have taken away the meld, or the card.
  const { field, meld, index } = chosen.spot;
  /** @type {Spot} */
  const target = { field, meld: Math.min(meld, melds) };
  const picked = index !== undefined && chosen.among === textOf(field) ? chosen.spot : undefined;
  const nameAt = (/** @type {Spot} */ spot) => held(groups[spot.field]?.[spot.meld]?.[spot.index ?? -1] ?? "");
  const isAimedAt = (/** @type {Spot} */ spot) => sameGroup(target, spot);
  const aim = (/** @type {Spot} */ spot) => choose({ spot: { field: spot.field, meld: spot.meld } });

  /** @param {{from?: Spot, name?: string, to?: Spot}} move */
  function make(move) {
    if (move.to && !groups[move.to.field]) return move.name && append?.(move.to.field, move.name);
    const { texts, to } = moved(groups, pack, move);
    write(texts);
    const next = to ?? (move.from && nameAt({ ...move.from, index: 1 }) ? move.from : undefined);
    if (next && !holdsOne(next.field)) aim(next);
    else choose(undefined);
    if (to) reveal(`[data-spot="${code(to)}"]`);
  }

  /** @param {Spot} spot */
  function tap(spot) {
    const inPlace = picked && sameGroup(picked, spot);
    const reorders = inPlace && spot.field === "table" && pack.wilds.includes(nameAt(picked));
    if (inPlace && spot.index === picked.index) aim(spot);
    else if (picked && (!inPlace || reorders)) make({ from: picked, to: spot });
    else choose({ spot, among: textOf(spot.field) });
  }

  /** @type {Spot} */
  const newMeld = { field: "table", meld: melds };

  return {
    target,
    picked: picked && nameAt(picked),
    pickedAt: picked?.index,
    newMeld,
    aim,
    tap,
    isAimedAt,
    /** @param {string} name */
    add: (name) => void make({ name, to: picked ?? target }),
    /** @param {string} name */
    dragNew: (name) => dragging((to) => make({ name, to: decode(to) })),

    /**
     * What can be done with the card that is picked.
     * @param {{removes: boolean, table: boolean}} may
     */
    actions: (may) =>
      picked && [
        may.removes && button("Remove", () => make({ from: picked })),
        picked.field === "table" &&
          button(
            "Split here",
            () => {
              write({ table: parted(groups.table ?? [], picked) });
              aim({ field: "table", meld: picked.meld + 1 });
            },
            { disabled: picked.index === 0 },
          ),
        may.table && button("To new meld", () => tap(newMeld)),
        picked.field !== "hand" && button("To hand", () => tap(HAND)),
      ],

    /**
     * A group's cards, as buttons. With `sorted`, they are drawn in the groups of that sort.
     * @param {Spot} spot
     * @param {{label: string, kind: string, fault?: string, faultAt?: number, slot?: Content, instead?: Content,
     *   sorted?: string, marks?: (name: string, at: number) => import("./cards.js").Marks}} how
     */
    group(spot, { label, kind, fault, faultAt, slot, instead, sorted, marks }) {
      const cards = groups[spot.field]?.[spot.meld] ?? [];
      /** @param {number} at */
      const tile = (at) => {
        const here = { ...spot, index: at };
        const drawn = look(cards[at], { wilds: pack.wilds, ...marks?.(cards[at], at) });
        return html`<button
          type="button"
          class="${drawn.class} ${at === faultAt ? "faulty" : ""}"
          aria-label=${drawn.label}
          aria-pressed=${picked !== undefined && code(picked) === code(here)}
          data-spot=${code(here)}
          data-card=${held(cards[at])}
          onClick=${() => tap(here)}
          onPointerDown=${dragging((to) => make({ from: here, to: decode(to) }))}
        >
          ${drawn.content}
        </button>`;
      };
      const tiles = sorted
        ? inGroups(cards, sorted).map((group) => html`<div class="meld">${group.map(tile)}</div>`)
        : [...cards.keys()].map(tile);
      return html`<div
        class="${kind} ${sorted ? "grouped" : ""} ${isAimedAt(spot) ? "aimed" : ""} ${fault ? "faulty" : ""}"
        role="group"
        aria-label=${fault ? `${label}: ${fault}` : label}
        title=${fault}
        data-spot=${code(spot)}
      >
        ${instead || tiles}
        ${slot && button(slot, () => tap(spot), { key: "slot", class: "slot", "aria-label": `Add to ${label}` })}
      </div>`;
    },
  };
}

/**
 * The table's melds, and a place for one more.
 * @param {Arranging} arranging
 * @param {string[][]} table
 * @param {(meld: number) => string | undefined} faultOf
 * @param {(meld: number, at: number) => import("./cards.js").Marks} [marksOf]
 */
export const melds = (arranging, table, faultOf, marksOf) => [
  table.map((_, meld) =>
    arranging.group(
      { field: "table", meld },
      { label: `meld ${meld + 1}`, kind: "meld", fault: faultOf(meld), marks: (_, at) => marksOf?.(meld, at) ?? {} },
    ),
  ),
  arranging.group(arranging.newMeld, { label: "a new meld", kind: "meld", slot: "new meld" }),
];
