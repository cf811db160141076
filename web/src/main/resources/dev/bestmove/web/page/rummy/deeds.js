// Works out how the saved fields change when something happens at the table. Each function returns the changes, and
// takes the action to be that of the seat to act. None of them checks that it is legal.
import { partsOf } from "../adviser/wording.js";
import { without } from "./cards.js";
import { split, written } from "./places.js";
import { NO_DEAL } from "./scene.js";

/** @import { Field, Scene, Stage } from "./scene.js" */
/** @typedef {Partial<Work<Field>>} Changes */

/** @param {(string | undefined)[]} texts */
const joined = (...texts) =>
  texts
    .map((text) => text?.trim())
    .filter(Boolean)
    .join(" ");

/**
 * @param {Scene} scene
 * @param {string[]} actions
 * @returns {Changes}
 */
const logged = ({ work, deal, log, turn, fresh, top }, ...actions) => ({
  log: [...log, ...actions.map((action) => `${turn} ${action}`)].join(","),
  firstUpcard: fresh && deal?.upcard && top ? top : work.firstUpcard,
  awaits: "",
});

/**
 * Adds to some changes that a seat's turn begins. For an opponent in Rummikub, that notes how many tiles are on the
 * table, so that the tiles laid in the turn can be counted.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Changes} changes
 * @returns {Changes}
 */
function begun({ pile, groups }, seat, changes) {
  const lying = (changes.table === undefined ? (groups.table ?? []) : split("table", changes.table)).flat();
  return { ...changes, turn: String(seat), before: pile || seat === 0 ? "" : String(lying.length) };
}

/**
 * @param {Scene} scene
 * @param {Changes} changes
 */
const ended = (scene, changes) => begun(scene, scene.tracks ? (scene.playingFrom(scene.turn + 1) ?? 0) : 0, changes);

/**
 * @param {Scene} scene
 * @param {number} change
 * @returns {Changes}
 */
function resized({ racks, turn }, change) {
  if (!racks || turn === 0) return {};
  const size = Math.max(0, racks[turn - 1] + change);
  return { racks: racks.with(turn - 1, size).join(","), ...(size === 0 && { winner: String(turn) }) };
}

/**
 * A new deal, in which this seat goes first.
 * @param {Scene} scene
 * @param {number} first
 * @returns {Changes}
 */
export function newDeal({ work, game, deal, pile, dealt, seats }, first) {
  const counted = deal && !pile && work.track === "true";
  return {
    ...NO_DEAL,
    opened: String(!game.uses.includes("opened")),
    ...(deal && { first: String(first), turn: String(first) }),
    ...(counted && { racks: seats.slice(1).fill(dealt).join(","), before: first === 0 ? "" : "0" }),
  };
}

/**
 * @param {Scene} scene
 * @returns {Changes}
 */
export const newGame = (scene) => ({ ...newDeal(scene, 0), totals: "", deal: "" });

/**
 * Starts or stops noting the other players' turns.
 * @param {Scene} scene
 * @param {boolean} on
 * @returns {Changes}
 */
export const tracking = (scene, on) =>
  begun(scene, 0, {
    track: String(on),
    racks: on && !scene.pile ? scene.seats.slice(1).fill(scene.dealt).join(",") : "",
  });

/**
 * Makes it a seat's turn. Before the first move, that seat goes first. Later, the turns in between are left unnoted.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Changes}
 */
export function skipTo(scene, seat) {
  const { work, pile, fresh, turn } = scene;
  if (seat === turn) return {};
  if (fresh) return begun(scene, seat, { first: String(seat), awaits: "" });
  return begun(scene, seat, pile && seat === 0 ? covered(work) : { awaits: "" });
}

/**
 * The pile has a new top card, which is not known yet.
 * @param {Pick<Work<Field>, "seen" | "upcard">} work
 * @returns {Changes}
 */
const covered = ({ seen, upcard }) => ({ seen: joined(seen, upcard), upcard: "", awaits: "upcard" });

/**
 * @param {Scene} scene
 * @returns {Changes}
 */
export const take = (scene) => ({
  ...logged(scene, `take ${scene.top}`),
  upcard: "",
  ...(scene.turn === 0 && { hand: written([[...scene.hand, scene.top ?? ""]]), turn: "0" }),
});

/**
 * A discard. Unless the seat was noted to take a card first, it drew one.
 * @param {Scene} scene
 * @param {string} card
 * @returns {Changes}
 */
export function discard(scene, card) {
  const { work, hand, turn, taken, tracks } = scene;
  const verb = work.awaits === "misdeclare" && turn > 0 ? "misdeclare" : "discard";
  const pile = { seen: joined(work.seen, work.upcard), upcard: card };
  return ended(scene, {
    ...logged(scene, ...(taken ? [] : ["draw"]), `${verb} ${card}`),
    ...(tracks ? pile : covered(pile)),
    ...(turn === 0 && { hand: written([without(hand, [card])]) }),
  });
}

/**
 * A turn in which no card changes place.
 * @param {Scene} scene
 * @param {"pass" | "drop"} verb
 */
export const decline = (scene, verb) => ended(scene, logged(scene, verb));

/**
 * A Rummikub turn in which a tile was drawn.
 * @param {Scene} scene
 * @param {Changes} [changes] the player's hand with that tile
 */
export const drew = (scene, changes) => ended(scene, { ...logged(scene, "draw"), ...resized(scene, 1), ...changes });

/**
 * Every opponent who is still to move in this round draws a tile.
 * @param {Scene} scene
 */
export function allDrew(scene) {
  const { seats, turn, log, racks = [] } = scene;
  return begun(scene, 0, {
    log: [...log, ...seats.slice(turn).map((seat) => `${seat} draw`)].join(","),
    racks: racks.map((size, i) => size + Number(i + 1 >= turn)).join(","),
  });
}

/**
 * Ends a Rummikub turn whose tiles are on the table already.
 * @param {Scene} scene
 */
export const played = (scene) =>
  ended(scene, {
    ...logged(scene, "play"),
    ...resized(scene, -scene.laid),
    ...(scene.turn === 0 && { opened: "true", winner: scene.hand.length === 0 ? "0" : "" }),
  });

/**
 * The fields that a photograph shows. During an opponent's turn, the tiles that are new on the table are theirs.
 * @param {Scene} scene
 * @param {Changes} texts
 * @returns {Changes}
 */
export function photographed(scene, texts) {
  const { work, groups, pile, turn, fresh } = scene;
  if (pile) return { ...texts, awaits: texts.hand === undefined ? work.awaits : "" };
  if (work.awaits === "draw" && texts.hand !== undefined) return drew(scene, texts);
  if (texts.table === undefined) return texts;
  if (turn > 0) return { ...texts, before: work.before || String(groups.table?.flat().length ?? 0) };
  // Melds on the table before the first move mean that the player has joined late.
  return { ...texts, before: "", ...(fresh && { first: "", racks: "" }) };
}

/**
 * Makes it the player's turn, once a photograph has shown what the others laid. If several of them have moved, nothing
 * tells who laid what, so their turns are no longer noted. A play that is larger than the opponent's rack is left for
 * the top line to question.
 * @param {Scene} scene
 * @returns {Changes}
 */
export function caughtUp(scene) {
  const { turn, seats, laid, pile, racks = [] } = scene;
  if (turn === 0) return {};
  if (pile) return begun(scene, 0, { awaits: "" });
  if (laid <= 0) return {};
  if (turn < seats.length - 1) return tracking(scene, false);
  return laid > racks[turn - 1] ? {} : played(scene);
}

/**
 * The player's own play.
 * @param {Scene} scene
 * @param {{played?: string[], left?: string[], melds?: string[][]}} play
 * @returns {Changes}
 */
export function lay(scene, { played: cards = [], left = [], melds = [] }) {
  const { work, game, deal } = scene;
  const hand = written([left]);
  if (!game.sharedTable) return { hand, seen: joined(work.seen, ...cards) };
  const laid = { hand, table: written(melds), opened: "true" };
  return deal ? ended(scene, { ...logged(scene, "play"), ...laid, winner: hand === "" ? "0" : "" }) : laid;
}

/**
 * One of the player's own actions, as the referee writes it.
 * @param {Scene} scene
 * @param {{action: string} & Parameters<typeof lay>[1]} choice
 * @returns {Changes}
 */
export function act(scene, choice) {
  const { verb, card } = partsOf(choice.action);
  if (verb === "play") return lay(scene, choice);
  if (verb === "take") return take(scene);
  // The drawn card is still to be tapped in. Noting the wait makes the draw a step that Undo can take back.
  if (verb === "draw") return { awaits: "draw" };
  if (verb === "pass" || verb === "drop") return decline(scene, verb);
  return { ...(card && discard(scene, card)), ...(verb !== "discard" && { winner: "0" }) };
}

/**
 * Takes back the end of the deal. If the count of the stock ended it, a turn must have been noted wrongly, so the
 * advice stops relying on the log.
 * @param {Scene} scene
 * @returns {Changes}
 */
export function playOn({ work, pile, log, racks }) {
  if (work.winner === "")
    return pile ? { first: "" } : { log: log.filter((entry) => !entry.endsWith("pass")).join(",") };
  return { winner: "", points: "", racks: racks?.map((size) => Math.max(1, size)).join(",") ?? "" };
}

/**
 * What it means that the user has moved or added a card by hand. Moving the upcard to the hand takes it, for example.
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {Changes} texts the fields that the move changed
 * @param {string[] | undefined} verbs what the seat to act may do, if that is known
 * @returns {Changes}
 */
export function arranged(scene, { kind }, texts, verbs) {
  const { work, groups, game, deal, pile, dealt, hand, top, drawn, taken, log, turn, fresh } = scene;
  const growth = texts.hand === undefined ? 0 : split("hand", texts.hand)[0].length - hand.length;
  const fromDeck = Object.keys(texts).length === 1;
  const card = texts.upcard;
  if (texts.cut !== undefined) return { ...texts, wild: "" };
  if (!deal || kind === "solve" || kind === "over") return texts;
  if (!pile) {
    if (kind === "drawing" && fromDeck && growth === 1) return drew(scene, texts);
    // The player's own play begins with a tile from the hand. One from the deck only corrects the table.
    const begins = work.before === "" && texts.table !== undefined && (turn > 0 || growth === -1);
    return begins ? { ...texts, before: String(groups.table?.flat().length ?? 0), awaits: "" } : texts;
  }

  if (card === "" && growth === 1 && hand.length === dealt) {
    if (log.at(-1) !== `0 discard ${top}`) return take({ ...scene, turn: 0 });
    return { ...texts, turn: "0", log: log.slice(0, log.at(-2) === "0 draw" ? -2 : -1).join(",") };
  }
  if (card && growth === -1 && drawn)
    return card === taken ? { ...texts, log: log.slice(0, -1).join(",") } : discard(scene, card);
  if (card && fromDeck && kind === "theirs") {
    // While a card is on offer, the only way to reach a discard is to take that card.
    if (!verbs?.includes("take") || verbs.includes("draw")) return discard(scene, card);
    const took = { ...scene, work: { ...work, ...take(scene) }, log: [...log, `${turn} take ${top}`], fresh: false };
    return discard({ ...took, taken: top }, card);
  }
  if (card && fromDeck && top && log.at(-1)?.endsWith(` discard ${top}`))
    return { ...texts, log: log.with(-1, `${log.at(-1)?.split(" ")[0]} discard ${card}`).join(",") };
  const turnedUp = fresh && game.uses.includes("firstUpcard") && !drawn && (card || texts.firstUpcard);
  if (turnedUp) return { ...texts, upcard: turnedUp, firstUpcard: turnedUp };
  return card || hand.length + growth > dealt ? { ...texts, awaits: "" } : texts;
}
