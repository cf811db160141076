// Picks the one action to recommend now, and works out the position after that action.
import { count } from "../kit/words.js";
import { without } from "./cards.js";
import { written } from "./places.js";

/** @import { Groups, Holder } from "./places.js" */
/** @import { Game } from "./reading.js" */
/** @import { Field } from "./view.js" */
/** @typedef {Reply<"rummy.advise">["choices"][number]} Choice */

/**
 * @typedef {object} Action
 * @property {string} text
 * @property {string} [detail]
 * @property {{label: string, changes: Partial<Work<Field>>, aim: Holder, draws?: boolean}} [deed]
 */

/** @typedef {{work: Work<Field>, groups: Groups, game: Game}} Scene */

/**
 * @param {Pick<Choice, "action" | "card">} choice a discard, taking the upcard, or a draw
 * @param {Scene} scene
 * @returns {Action["deed"]}
 */
export function deedOf({ action, card }, { work, groups }) {
  const [hand, seen, upcard] = [groups.hand?.[0], groups.seen?.[0], groups.upcard?.[0]];
  if (!hand || !seen || !upcard) return undefined;
  const thrown = card ? [card] : [];
  // The upcard may be among the cards that are gone already.
  const others = without(seen, upcard);
  if (action === "draw") {
    const changes = work.upcard ? { upcard: "", seen: written([[...others, ...upcard]]) } : {};
    return { label: "Draw", changes, aim: "hand", draws: true };
  }
  return {
    label: action === "take" ? `Take ${upcard[0]}` : `Discard ${card}`,
    changes: {
      hand: written([without([...hand, ...upcard], thrown)]),
      seen: written([[...others, ...thrown]]),
      upcard: "",
    },
    aim: "upcard",
  };
}

/**
 * @param {Reply<"rummy.solve">} solved
 * @param {Scene} scene
 * @returns {Action}
 */
function laying(solved, scene) {
  const { work, game } = scene;
  const { laid, penalty, verdict = "", left, played, melds } = solved;
  if (played.length + left.length === 0) return { text: "Your hand is empty.", detail: `Tap in your ${game.noun}s.` };
  if (laid === 0 && !solved.optimal) return { text: "No play was found." };
  if (laid === 0) {
    const detail = `Nothing can be laid. Penalty ${penalty}. ${verdict}`;
    return { text: `Draw a ${game.noun}.`, detail, deed: deedOf({ action: "draw" }, scene) };
  }
  const changes = game.sharedTable
    ? { table: written(melds), opened: "true" }
    : { seen: `${work.seen} ${played.join(" ")}`.trim() };
  return {
    text: `Lay ${count(laid, game.noun)}.`,
    detail: `Penalty ${penalty}. ${verdict}`,
    deed: { label: "Lay them", changes: { hand: written([left]), ...changes }, aim: "hand" },
  };
}

/**
 * @param {{solved: Reply<"rummy.solve">, advised?: Reply<"rummy.advise">}} answer
 * @param {Scene} scene
 * @returns {Action}
 */
export function actionOf({ solved, advised }, scene) {
  const { work, groups, game } = scene;
  if (!game.uses.includes("upcard")) return laying(solved, scene);
  const { discard, penalty, verdict, knock, laid } = solved;
  const detail = `Penalty ${penalty}. ${verdict ?? (knock ? "You may knock." : "")}`;
  if (discard)
    return { text: `Discard ${discard}.`, detail, deed: deedOf({ action: "discard", card: discard }, scene) };
  if (solved.win === "big-gin") return { text: "Discard nothing.", detail };
  if (work.table.trim()) return { text: `Meld and lay off ${count(laid, game.noun)}.`, detail: `Penalty ${penalty}.` };

  const [best, other] = advised?.choices ?? [];
  if (!best) {
    const deed = deedOf({ action: "draw" }, scene);
    return { text: "Draw.", detail: `Penalty ${penalty}. Tap in any upcard, to compare.`, deed };
  }
  const outlook = (/** @type {Choice} */ { action, expected }) =>
    action === "take" ? `${expected} by taking` : `${expected.toFixed(1)} on average by drawing`;
  const taking = `Take ${groups.upcard?.[0][0] ?? work.upcard}${best.card ? `, discard ${best.card}` : ""}.`;
  const mayKnock = best.knock ? `Penalty ${best.expected}. You may then knock.` : undefined;
  return {
    text: best.action === "take" ? taking : "Draw from the stock.",
    detail: best.verdict ?? mayKnock ?? (other ? `Penalty ${outlook(best)}; ${outlook(other)}.` : advised?.note),
    deed: deedOf(best, scene),
  };
}
