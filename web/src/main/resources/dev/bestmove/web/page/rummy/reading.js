// Gets the deck from the engine, and parses the text of each field of a position into cards.
import { useAnswer } from "../kit/answer.js";
import { Fault, inputFault } from "../kit/ask.js";
import { HOLDERS, plainGroups } from "./places.js";

/** @import { Groups, Holder } from "./places.js" */
/** @typedef {Reply<"rummy.read">} Game */

/**
 * Plainly written cards are there at once. Others, such as r4-7, are there once the engine has read them.
 * @param {string} preset
 * @param {Question<"rummy.read">["rules"]} rules
 * @param {Work<Holder | "wild">} work
 */
export function useReading(preset, rules, work) {
  const { hand, table, indicator, cut, wild } = work;
  const wildFrom = `${indicator}/${cut}/${wild}`;
  const answer = useAnswer([rules, wild, HOLDERS.map((field) => work[field])], async (run) => {
    /** @param {Partial<Question<"rummy.read">>} request */
    const read = async (request) => {
      const reply = await run.ask("rummy.read", { rules, ...request }).catch(inputFault);
      return reply instanceof Fault ? undefined : reply;
    };
    // A fault in one field must not take away the deck; the solver will name it.
    const game =
      (await read({ hand, table, indicator, cut, wild })) ??
      (await read({ indicator, cut, wild })) ??
      (await read({})) ??
      (await run.ask("rummy.read", { rules: preset }));
    const typed = HOLDERS.filter((field) => !plainGroups(field, work[field], game.deck)).map(async (field) => {
      const cards = await read(field === "table" ? { table } : { hand: work[field] });
      return [field, cards && (field === "table" ? cards.table : [cards.hand])];
    });
    return { game, wildFrom, typed: /** @type {Groups} */ (Object.fromEntries(await Promise.all(typed))) };
  });
  const last = answer.last;
  const game = last && (last.wildFrom === wildFrom ? last.game : { ...last.game, wilds: [] });
  /** @type {Groups} */
  const groups = Object.fromEntries(
    HOLDERS.map((field) => [field, (game && plainGroups(field, work[field], game.deck)) ?? answer.value?.typed[field]]),
  );
  return { answer, game, groups };
}
