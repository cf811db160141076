// Turns the saved work into the record of a deal, and has the engine referee that deal and play the bots' turns.
import { Fault, inputFault, numeral } from "../kit/ask.js";
import { toJson } from "../kit/json.js";
import { words } from "../kit/words.js";
import { rulesOf } from "../rummy/house.js";

/** @import { Run } from "../kit/answer.js" */
/** @typedef {keyof typeof BLANK} Field */
/** @typedef {Reply<"rummy.play"> & {game: Reply<"rummy.read">, start: string, refusal?: Refusal}} Seated */
/** @typedef {{action: string, reason: string}} Refusal */
/** @typedef {NonNullable<Seated["end"]>} End */
/** @typedef {Pick<Question<"rummy.play">, "bot" | "skill" | "goal">} Opponent */
/** @typedef {ReturnType<typeof recordOf>} DealRecord */

/**
 * After so many actions, a `hint` was asked for, or a play was `laidOut` as `table` and `rack`. `sorted` has the groups
 * of the last sort.
 */
export const NEW_DEAL = { actions: "", hint: "", laidOut: "", table: "", rack: "", sorted: "" };
/** `sheet` has the points of each earlier deal on the score sheet, with a semicolon between deals. */
export const NEW_MATCH = { first: "0", totals: "", deal: "", sheet: "", ...NEW_DEAL };
/** `bot` is a level or the name of a bot. A blank `goal` leaves the goal to the engine. */
export const BLANK = { bot: "expert", goal: "", players: "2", house: "", seed: "1", ...NEW_MATCH };

/**
 * @param {string} game
 * @param {Work<Field>} work
 */
export const recordOf = (game, { house, players, seed, first, totals, deal, actions }) => ({
  format: 1,
  rules: rulesOf(game, house),
  players: numeral(players),
  seed: numeral(seed),
  first: numeral(first),
  totals: totals ? words(totals).map(numeral) : undefined,
  deal: numeral(deal),
  actions: actions.split(",").filter(Boolean),
});

/**
 * Tells one deal from another.
 * @param {DealRecord} record
 */
export const startOf = (record) => toJson({ ...record, actions: undefined });

/**
 * Whether a bot is still to move, because its time ran out.
 * @param {Seated} seated
 */
export const isWaiting = ({ optimal }) => !optimal;

/**
 * The deal as it stands. If an action breaks a rule, the deal stops before it, and the rule is told. That is the
 * player's last action, unless a link was changed by hand.
 * @param {Run} run
 * @param {DealRecord} record
 * @param {Opponent} opponent
 * @returns {Promise<Seated>}
 */
export async function seated(run, record, opponent) {
  const start = startOf(record);
  const request = { ...record, ...opponent };
  const game = await run.ask("rummy.read", { rules: record.rules });
  const reply = await run.search("rummy.play", request).catch(inputFault);
  if (!(reply instanceof Fault)) return { ...reply, game, start };
  const [, number, cause] = /^action (\d+), ".*?": (.*)/s.exec(reply.message) ?? [];
  if (!cause) throw reply;
  const made = Number(number) - 1;
  const before = await run.search("rummy.play", { ...request, actions: record.actions.slice(0, made) });
  const isLast = made === record.actions.length - 1;
  const reason = isLast ? cause : "the rest of the saved game breaks the rules, so the game goes on from here";
  const refusal = { action: record.actions[made], reason };
  return { ...before, game, start, refusal };
}
