// Puts actions and their figures into a player's words.
import { capital, count } from "../kit/words.js";
import { spelledOut } from "./goal.js";

/** @typedef {Reply<"rummy.choose">["choices"][number]} Choice */

/**
 * What the wording needs to know of the position.
 * @typedef {object} Setting
 * @property {string} noun "card" or "tile"
 * @property {boolean} sharedTable
 * @property {string[]} wilds
 * @property {string} [top] the top card of the pile
 * @property {string[]} [pile] all of it, with the top card last
 */

/** A chance with a larger standard error than this is too rough to give as one figure. */
const MAX_ERROR_OF_A_FIGURE = 0.03;

/**
 * Splits an action such as "knock KD: AS 2S 3S" into its verb and the card that it discards, if any. For a take,
 * `taken` is the number of cards.
 * @param {string} action
 */
export function partsOf(action) {
  const [verb, card] = action.split(/[ :]+/);
  const discards = verb !== "play" && verb !== "take";
  return { verb, card: discards ? card : undefined, taken: Number(card ?? 1) };
}

/**
 * An action as an instruction, without a full stop: "Take 7H", "Knock, discarding KD" or "Lay 7 tiles".
 * @param {Pick<Choice, "action" | "played">} choice
 * @param {Setting} setting
 */
export function instruction({ action, played = [] }, { noun, sharedTable, top, pile = [] }) {
  const { verb, card, taken } = partsOf(action);
  if (verb === "play") return `Lay ${count(played.length, noun)}`;
  if (verb === "draw") return sharedTable ? `Draw a ${noun}` : "Draw from the stock";
  if (verb === "take" && taken > 1) return `Take ${count(taken, noun)}, down to ${pile.at(-taken)}`;
  if (verb === "take") return `Take ${top ?? "the top discard"}`;
  if (verb === "discard") return `Discard ${card}`;
  if (verb === "drop") return "Drop out";
  if (verb === "misdeclare") return `Declare wrongly, discarding ${card}`;
  if (card) return `${capital(verb)}, discarding ${card}`;
  return verb === "knock" ? "Show big gin" : capital(verb);
}

/**
 * The short text of the button that carries out an action: "Draw", "Take 7H", "Knock KD" or "Lay them".
 * @param {string} action
 * @param {Pick<Setting, "top">} setting
 */
export function buttonText(action, { top }) {
  const { verb, card, taken } = partsOf(action);
  if (verb === "play") return "Lay them";
  return [capital(verb), verb !== "take" ? card : taken > 1 ? taken : top].filter(Boolean).join(" ");
}

/**
 * The gist of the adviser's line on another goal.
 * @param {string} otherGoal
 */
export const gistOf = (otherGoal) =>
  otherGoal.startsWith("Holding back") ? "Holding back would score clearly more." : "This risks a heavy loss.";

/**
 * The name of a seat, together with its partner's if it has one.
 * @param {Question<"rummy.read">["rules"]} rules
 * @param {number} seat
 * @param {(seat: number) => string} names
 */
export const sideOf = (rules, seat, names) =>
  spelledOut(rules).partners ? `${names(seat % 2)} and ${names((seat % 2) + 2)}` : names(seat);

/**
 * What the players of a game call the worth of the cards that are in no meld.
 * @param {Question<"rummy.read">["rules"]} rules
 */
export const penaltyWord = (rules) => (Number(spelledOut(rules).knock) > 0 ? "deadwood" : "penalty");

/**
 * An estimated chance of winning, in whole percent. An estimate is never shown as a certainty. A rough one, as a slow
 * device gives, is shown as a range of two standard errors to each side.
 * @param {Pick<Choice, "win" | "winError">} choice
 */
export function chance({ win, winError }) {
  if (winError <= MAX_ERROR_OF_A_FIGURE)
    return win < 0.005 ? "under 1%" : win >= 0.995 ? "over 99%" : `${Math.round(100 * win)}%`;
  const [low, high] = [-2, 2].map((errors) =>
    Math.min(99, Math.max(1, 5 * Math.round(20 * (win + errors * winError)))),
  );
  return `${low}–${high}%`;
}

/**
 * An estimated score with its sign. A small one keeps a decimal if it is known that well, because a whole deal of Okey is
 * worth only two points.
 * @param {number} score
 * @param {number} error
 */
function signed(score, error) {
  const size = Number(Math.abs(score).toFixed(Math.abs(score) < 10 && error < 1 ? 1 : 0));
  return size === 0 ? "0" : `${score > 0 ? "+" : "−"}${size}`;
}

/**
 * Whether a choice is a play that empties the hand.
 * @param {Choice} choice
 */
export const goesOut = ({ melds, left }) => melds !== undefined && left?.length === 0;

/**
 * A choice's two figures: "33% to win the match · expected score +12".
 * @param {Choice} choice
 * @param {string} [winOf] "match" or "deal", unless the reader has been told already
 */
export function outlook(choice, winOf) {
  const isSure = goesOut(choice) && choice.win === 1;
  const odds = isSure ? "You go out" : `${capital(chance(choice))} to win${winOf ? ` the ${winOf}` : ""}`;
  return `${odds} · expected score ${signed(choice.score, choice.scoreError)}`;
}
