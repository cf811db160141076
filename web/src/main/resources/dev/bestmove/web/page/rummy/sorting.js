// The Sort button. The engine's groups are saved beside the hand, and change only how the hand is drawn. So a card that
// leaves or arrives later never moves the others.
import { useErrand } from "../kit/answer.js";
import { button } from "../kit/controls.js";
import { pending } from "../kit/status.js";
import { held, indexesOf } from "./cards.js";
import { split, written } from "./places.js";

/**
 * The indexes of a hand's cards, in the groups of the last sort. Any cards that have come since then are a last group.
 * @param {string[]} hand
 * @param {string} sorted
 */
export function inGroups(hand, sorted) {
  const left = new Set(hand.keys());
  const groups = split("table", sorted).map((names) => indexesOf(names, hand, left));
  return [...groups, [...left]].filter((group) => group.length > 0);
}

/**
 * A hook that returns the button, and the state of its request.
 * @param {Desk<"sorted">} desk
 * @param {Question<"rummy.arrange"> | undefined} request
 */
export function useSort(desk, request) {
  const [errand, start] = useErrand(desk);
  const sort = () =>
    request &&
    start(async (run) => {
      const { groups } = await run.ask("rummy.arrange", request);
      return { sorted: written(groups.map((names) => names.map(held))) };
    });
  return { button: button("Sort", sort, { key: "sort", disabled: !request?.hand }), status: pending(errand) };
}
