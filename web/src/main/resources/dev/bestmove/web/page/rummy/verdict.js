// Words the line at the top of the Rummy view, which says what to do now, and lists the moves that can be noted.
import { buttonText, chance, gistOf, goesOut, instruction, partsOf } from "../adviser/wording.js";
import { capital, count, words } from "../kit/words.js";
import { held } from "./cards.js";
import { act, allDrew, decline, drew, lay, newGame, playOn, played, skipTo, take } from "./deeds.js";
import { doubtAboutPlay } from "./doubts.js";
import { openingLine } from "./opening.js";
import { nameOf } from "./scene.js";

/** @import { Choice, Setting } from "../adviser/wording.js" */
/** @import { Answers } from "./asking.js" */
/** @import { Changes } from "./deeds.js" */
/** @import { Scene, Stage } from "./scene.js" */

/**
 * A button. It changes the saved fields, or scrolls to the element that `reveals` selects.
 * @typedef {{label: string, changes?: Changes, reveals?: string}} Move
 */

/**
 * A warning. If it has `reveals`, tapping it scrolls to the element that this selects.
 * @typedef {{text: string, reveals?: string}} Caution
 */

/**
 * @typedef {object} Verdict
 * @property {string} text
 * @property {string} [detail]
 * @property {Caution} [caution] is shown in place of the detail
 * @property {Move} [main] the button that does what the text says
 * @property {Move} [second] the likeliest other move, for which there is room beside the text
 * @property {Move[]} [others] the moves that are offered below the hand
 * @property {string[]} [cards] the cards of the hand that the text says to play
 * @property {boolean} [steps] whether the text is about a play that has steps
 */

/** The top line has room to name this many tiles. */
const MAX_NAMED = 3;

/** @type {Record<string, string>} */
const MISSING = {
  indicator: "the indicator",
  cut: "the cut card",
  upcard: "the first upcard",
  seen: "the first card of the pile",
  firstUpcard: "the deal’s first upcard",
};

/** @type {Move} */
const DEAL_OVER = { label: "Deal over", changes: { winner: "none" } };

/**
 * @param {Scene} scene
 * @returns {Setting}
 */
export const settingOf = ({ game: { noun, sharedTable, wilds }, top, discards }) => ({
  noun,
  sharedTable,
  wilds,
  top,
  pile: discards,
});

/**
 * @param {Scene} scene
 * @param {Parameters<typeof act>[1]} choice
 * @returns {Move}
 */
const moveFor = (scene, choice) => ({ label: buttonText(choice.action, scene), changes: act(scene, choice) });

/**
 * @param {Scene} scene
 * @param {string[]} cards
 */
const layText = ({ game }, cards) =>
  `Lay ${cards.length <= MAX_NAMED ? cards.map(held).join(" ") : count(cards.length, game.noun)}.`;

/**
 * The solver's best play for this turn alone.
 * @param {Scene} scene
 * @param {Reply<"rummy.solve">} solved
 * @param {string[] | undefined} verbs what the player may do, if that is known
 * @returns {Verdict}
 */
export function solverVerdict(scene, solved, verbs) {
  const { laid, penalty, verdict = "", left, played: cards, discard, steps } = solved;
  const { noun } = scene.game;
  const detail = `Penalty ${penalty}. ${verdict}`;
  if (scene.pile) {
    const text = discard
      ? `Discard ${discard}.`
      : `Meld${scene.work.table.trim() && " and lay off"} ${count(laid, noun)}.`;
    return { text, detail: discard ? detail : `Penalty ${penalty}.`, steps: steps.length > 0 };
  }
  if (cards.length + left.length === 0) return { text: "Your hand is empty.", detail: `Tap in your ${noun}s.` };
  if (laid === 0 && !solved.optimal) return { text: "No play was found." };
  const idle = { action: verbs?.includes("pass") ? "pass" : "draw" };
  const draw = scene.deal && moveFor(scene, idle);
  if (laid === 0)
    return { text: draw ? `${instruction(idle, settingOf(scene))}.` : "Nothing can be laid.", detail, main: draw };
  const main = { label: "Lay them", changes: lay(scene, solved) };
  return { text: layText(scene, cards), detail, main, others: draw && [draw], cards, steps: true };
}

/**
 * A hand that is all melds before its draw has usually just been discarded from, so it is not told to draw.
 * @param {Scene} scene
 * @param {Reply<"rummy.solve"> | undefined} solved
 * @returns {Verdict | undefined}
 */
function wonVerdict({ pile, drawn, game }, solved) {
  if (!pile || drawn || !solved?.win) return undefined;
  const label = solved.knock === undefined ? "Declare" : "Knock";
  const detail = `Every ${game.noun} is melded. Show it as you discard.`;
  return { text: "Your hand has won.", detail, main: { label, changes: { winner: "0" } } };
}

/**
 * The adviser's action, or the play that the player is previewing in its place.
 * @param {Scene} scene
 * @param {Answers} answers
 * @param {Reply<"rummy.choose">} chosen
 * @param {Choice} choice
 * @returns {Verdict}
 */
export function adviserVerdict(scene, answers, chosen, choice) {
  const { followed, solved } = answers;
  const { view, verbs = [], complete } = followed.value ?? {};
  const verbOf = (/** @type {{action: string}} */ { action }) => partsOf(action).verb;
  const listed = (view?.legal ?? verbs.filter((verb) => verb !== "play")).map((action) => ({ action }));
  // The best action of each other kind. A play is not among them, because it is previewed before it is made.
  const others = [choice, ...chosen.choices, ...listed]
    .filter((each, i, all) => each === choice || all.findIndex((other) => verbOf(other) === verbOf(each)) === i)
    .filter((each) => each !== choice && verbOf(each) !== "play")
    .map((each) => moveFor(scene, each));
  const main = moveFor(scene, choice);
  const won = !complete && wonVerdict(scene, solved.value);
  if (won) return { ...won, others: [main, ...others] };

  // The line has room for a second button only beside a short text.
  const second = (scene.pile || scene.lays) && !scene.drawn ? others.find(({ label }) => label !== "Drop") : undefined;
  const otherGoal = choice === chosen.choices[0] && chosen.otherGoal;
  const holdsBack = !choice.melds && chosen.choices.some(({ melds }) => melds);
  return {
    text: choice.melds ? layText(scene, choice.played ?? []) : `${instruction(choice, settingOf(scene))}.`,
    detail: holdsBack
      ? `You could ${scene.awaitsFull ? "open" : "lay"}, but should wait. ${openingLine(answers) ?? ""}`.trim()
      : ((scene.lays ? openingLine(answers) : undefined) ?? remark(scene, chosen, choice, answers)),
    caution: otherGoal ? { text: gistOf(otherGoal), reveals: ".other-goal" } : undefined,
    cards: choice.played ?? words(partsOf(choice.action).card ?? ""),
    main,
    second: holdsBack ? { label: "Why?", reveals: "#advice" } : second,
    others: [...others.filter((move) => move !== second), ...(scene.lays ? [DEAL_OVER] : [])],
    steps: choice.melds !== undefined,
  };
}

/**
 * The one thing about a choice that is most worth the few words that the top line has room for.
 * @param {Scene} scene
 * @param {Reply<"rummy.choose">} chosen
 * @param {Choice} choice
 * @param {Answers} answers
 */
function remark({ pile, lays }, { choices, samples }, choice, { solved: { value: solved }, followed }) {
  // A chance that rests on guesses about the other players is left to the Why panel, which says so.
  const partial = Boolean(followed.value?.note);
  if (choice !== choices[0]) return "This is not the advised move.";
  if (!pile && !lays && !choice.melds) return solved?.verdict ?? "Nothing can be laid.";
  if (!lays && goesOut(choice)) return "That empties your rack, and wins the deal.";
  if (samples === 0) return "";
  return choices.some(({ aboutEqual }) => aboutEqual)
    ? "It is a close call."
    : partial
      ? ""
      : `${capital(chance(choice))} to win.`;
}

/**
 * @param {Scene} scene
 * @param {string[]} verbs
 * @returns {Verdict}
 */
function theirsWithPile(scene, verbs) {
  const { work, game, top, taken, turn, fresh, seats } = scene;
  const may = (/** @type {string} */ verb) => verbs.includes(verb) && work.awaits !== "misdeclare";
  const offered = may("pass") && may("take");
  const ending = { winner: String(turn) };
  return {
    text: `${nameOf(scene, turn)}’s turn.`,
    detail: offered
      ? `Do they take ${top}?`
      : `${taken ? `They took ${taken}. ` : ""}Tap the ${game.noun} that they discard.`,
    main: may("take") ? { label: `Took ${top}`, changes: take(scene) } : undefined,
    second: may("pass") ? { label: "Passed", changes: decline(scene, "pass") } : undefined,
    others: [
      may("drop") && { label: "Dropped", changes: decline(scene, "drop") },
      !offered && may("knock") && { label: "Knocked", changes: ending },
      !offered && may("declare") && { label: "Declared", changes: ending },
      !fresh && seats.length > 2 && { label: "Skip to me", changes: skipTo(scene, 0) },
    ].filter((move) => move !== false),
  };
}

/**
 * @param {Scene} scene
 * @returns {Verdict}
 */
function theirsWithMelds(scene) {
  const { top, taken, turn, laid, tracks, seats, fresh } = scene;
  const unnoted = !tracks && seats.length > 2;
  return {
    text: unnoted ? "The others’ turns." : `${nameOf(scene, turn)}’s turn.`,
    detail:
      laid > 0
        ? "When the table is right, press Pile and tap their discard."
        : `Add what they lay, and tap ${unnoted ? "the last" : "their"} discard.`,
    main: top && !taken && !unnoted ? { label: `Took ${top}`, changes: take(scene) } : undefined,
    others: [...(fresh ? [] : [{ label: "Skip to me", changes: skipTo(scene, 0) }]), DEAL_OVER],
  };
}

/**
 * @param {Scene} scene
 * @param {string[]} verbs
 * @returns {Verdict}
 */
function theirsAtTable(scene, verbs) {
  const { laid, turn, seats } = scene;
  const text = `${nameOf(scene, turn)}’s turn.`;
  if (laid > 0) {
    const main = { label: `Laid ${laid}`, changes: played(scene) };
    const detail = `Press ${main.label} once the table matches the real one.`;
    return { text, detail, caution: doubtAboutPlay(scene), main };
  }
  const passes = verbs.includes("pass");
  return {
    text,
    detail: "Add any tiles that they lay, or photograph the table.",
    main: passes ? { label: "Passed", changes: decline(scene, "pass") } : { label: "Drew", changes: drew(scene) },
    second: !passes && turn < seats.length - 1 ? { label: "All drew", changes: allDrew(scene) } : undefined,
    others: passes ? [{ label: "Drew", changes: drew(scene) }] : [],
  };
}

/**
 * @param {Scene} scene
 * @param {Reply<"rummy.follow"> | undefined} followed
 * @returns {Verdict}
 */
function overVerdict(scene, followed) {
  const { work, deal, game, pile, dropped, turn } = scene;
  const alone = followed?.winner !== undefined;
  const theirs = pile && turn > 0 && work.winner === String(turn);
  const winner = work.winner === "" ? followed?.winner : /^\d$/.test(work.winner) ? Number(work.winner) : undefined;
  const knocked = pile && game.uses.includes("table") && winner !== undefined;
  const won = winner === undefined || knocked || scene.lays ? undefined : `${nameOf(scene, winner)} won the deal.`;
  const wrong = theirs && !dropped.includes(0) && followed?.verbs.includes("misdeclare");
  return {
    text: won ?? (dropped.includes(0) && work.winner === "" ? "You have dropped out." : "The deal is over."),
    detail: knocked && theirs ? "Add their melds to the table to see what you can lay off." : undefined,
    main: deal?.scoring ? { label: "Score it", reveals: "#result" } : { label: "Next game", changes: newGame(scene) },
    others: [
      (work.winner !== "" || !(alone || dropped.includes(0))) && { label: "Play on", changes: playOn(scene) },
      Boolean(wrong) && { label: "It was a wrong declaration", changes: { winner: "", awaits: "misdeclare" } },
    ].filter((move) => move !== false),
  };
}

/**
 * What to say when there is no advice to give, because the page is waiting for something or the deal is over.
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {Answers} answers
 * @returns {Verdict | undefined}
 */
export function waitingVerdict(scene, { kind, aim }, answers) {
  const { followed, solved } = answers;
  const { game, pile, lays, hand, dealt, laid, fresh, tracks } = scene;
  const { noun } = game;
  const starter = fresh && tracks ? "Tap the name of whoever goes first." : "";
  const late = {
    first: "",
    turn: "",
    before: "",
    awaits: pile ? "upcard" : lays ? "join" : "",
    ...(lays && { racks: "" }),
  };
  const joining = fresh ? [{ label: "I am joining late", changes: late }] : [];
  if (kind === "over" || followed.value?.over) return overVerdict(scene, followed.value);
  if (kind === "out")
    return { text: "You are out of the pool.", main: { label: "Next game", changes: newGame(scene) } };
  if (kind === "missing") return { text: `Tap ${MISSING[aim]}.`, detail: starter, others: joining };
  if (kind === "joining")
    return {
      text: `Tap in your ${noun}s.`,
      detail: "Then add the table and the pile.",
      main: { label: "Done", changes: { awaits: "", drawn: String(scene.drawn) } },
    };
  if (kind === "dealing") {
    const tally = pile || fresh || scene.awaitsFull ? `: ${hand.length} of ${dealt}` : "";
    const unopened = (lays ? scene.awaitsFull && !fresh : game.uses.includes("opened") && !scene.opened)
      ? "You have not opened yet. "
      : "";
    return {
      text: `Tap in your ${noun}s${tally}.`,
      detail: unopened + starter || (noun === "tile" ? "Or photograph your rack." : ""),
      others: joining,
    };
  }
  if (kind === "drawing")
    return {
      text: `Tap the ${noun} that you drew.`,
      others: pile || lays ? [] : [{ label: "End turn", changes: drew(scene) }],
    };
  if (kind === "theirs")
    return (lays ? theirsWithMelds : pile ? theirsWithPile : theirsAtTable)(scene, followed.value?.verbs ?? []);
  if (kind === "laying")
    return {
      text: `You have laid ${count(laid, noun)}.`,
      main: { label: lays ? "Done" : "End turn", changes: played(scene) },
    };
  if (kind !== "offer") return undefined;
  const draw = { label: "Draw", changes: { awaits: "draw" } };
  const won = wonVerdict(scene, solved.value);
  if (won) return { ...won, others: [draw] };
  const opening = lays ? openingLine(answers) : undefined;
  if (aim === "upcard")
    return { text: "Tap the top discard.", detail: opening ?? "Do so when it is your turn.", second: draw };
  // A card that is tapped now goes to the hand.
  return {
    text: "Have you drawn yet?",
    detail: opening ?? `If so, tap that ${noun} in.`,
    main: { label: "Not yet", changes: { awaits: "upcard" } },
    second: { ...draw, label: "Yes" },
  };
}

/**
 * The moves that discard a card which the player has picked in the hand.
 * @param {Scene} scene
 * @param {string[]} legal
 * @param {string} card
 * @returns {Move[]}
 */
export const movesWith = (scene, legal, card) =>
  legal
    .filter((action) => partsOf(action).card === card)
    .map((action) => ({ label: capital(partsOf(action).verb), changes: act(scene, { action }) }));

/**
 * The move that takes a card which has been picked in a spread pile, with all the cards after it.
 * @param {Scene} scene
 * @param {number} index
 * @returns {Move}
 */
export function digAt(scene, index) {
  const cards = scene.discards.length - index;
  return {
    label: `${scene.turn === 0 ? "Take" : "Took"} ${count(cards, scene.game.noun)}`,
    changes: take(scene, cards),
  };
}
