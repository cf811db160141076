// The settings of the Rummy view: the goal, what is noted, the rules, and the position as text.
import { goalControl, spelledOut } from "../adviser/goal.js";
import { fold, note, row } from "../kit/controls.js";
import { drawer } from "../kit/drawer.js";
import { byField, checkbox, fieldsOf, select } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { range } from "../kit/words.js";
import { goalOf } from "./asking.js";
import { tracking } from "./deeds.js";
import { houseRules, lengthControl } from "./house.js";
import { BLANK } from "./scene.js";
import { rackSizes } from "./seats.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Field, Scene } from "./scene.js" */

/** @type {Field[]} */
const TEXTS = ["table", "indicator", "cut", "wild", "seen", "upcard", "firstUpcard", "log"];
const TILE_NAMES = html`Type <code>r7</code> for a red 7, and <code>b</code>, <code>k</code> or <code>o</code> for blue,
  black or orange.`;
const CARD_NAMES = html`Type <code>QH</code> for the queen of hearts, and <code>S</code>, <code>D</code> or
  <code>C</code> for the other suits.`;
/**
 * In a game with a pile, a link or saved work may have one of the solver's goals.
 * @type {Record<string, string | undefined>}
 */
const MELD_GOALS = { cards: "Usual, and meld the most cards", points: "Usual, and meld for least penalty" };

/**
 * @param {Desk<Field>} desk
 * @param {Scene | undefined} scene
 * @param {Fault | undefined} fault
 */
function goal(desk, scene, fault) {
  const { work } = desk;
  if (!scene?.deal)
    return fieldsOf(desk, () => fault).select("goal", "Goal", {
      "": "Usual",
      cards: "Most cards",
      points: "Least penalty",
    });
  const meldGoal = scene.pile && Object.hasOwn(MELD_GOALS, work.goal) && MELD_GOALS[work.goal];
  const more = meldGoal
    ? { [work.goal]: meldGoal }
    : scene.pile || scene.lays
      ? undefined
      : { points: "Least penalty now" };
  const set = (/** @type {string} */ value) => desk.edit({ goal: value });
  return goalControl(scene.rules, { value: meldGoal ? work.goal : goalOf(scene), set, fault }, more);
}

/**
 * @param {Desk<Field>} desk
 * @param {string} preset
 * @param {Scene | undefined} scene
 * @param {Fault | undefined} fault
 * @param {boolean} unread whether a text has a fault that cannot be shown on the cards
 */
export function settings(desk, preset, scene, fault, unread) {
  const { work } = desk;
  const faultIn = byField(fault);
  const field = fieldsOf(desk, faultIn);
  const uses = scene?.game.uses ?? [];
  const offered = (/** @type {Field} */ name) => uses.includes(name) || work[name] !== BLANK[name];
  // The adviser decides for itself whether to keep a joker.
  const keeps = offered("keepJokers") && !["score", "win"].includes(work.goal);
  const track = (/** @type {string} */ on) => scene && desk.edit(tracking(scene, on === "true"));
  const most = scene?.deal?.maxPlayers ?? 2;
  const players = Object.fromEntries(range(most - 1).map((i) => [i + 2, String(i + 2)]));
  const setPlayers = (/** @type {string} */ value) => desk.edit({ players: value });
  return drawer(
    "Settings",
    html`<div class="row top">
      ${goal(desk, scene, faultIn("goal"))}
      ${most > 2 &&
      scene &&
      !spelledOut(scene.rules).partners &&
      select({ id: "players", label: "Players", value: String(scene?.seats.length), set: setPlayers }, players)}
      ${scene?.deal && lengthControl(preset, work.house, (house) => desk.edit({ house }), faultIn("deals"))}
    </div>`,
    row(
      scene?.deal &&
        checkbox({ id: "track", label: "Note the others’ turns", value: String(scene.tracks), set: track }),
      keeps && field.check("keepJokers", "Keep my jokers"),
    ),
    scene &&
      spelledOut(scene.rules).risingOpening === true &&
      row(field.number("toOpen", "Melds now need"), field.number("pairsToOpen", "Pairs now needed")),
    scene && rackSizes(desk, scene),
    houseRules(preset, work.house, (house, run) => desk.edit({ house }, run), fault),
    fold(
      "Type or paste the position",
      unread || TEXTS.some((name) => fault?.field === name && !uses.includes(name) && work[name] !== ""),
      note(html`${scene?.game.noun === "tile" ? TILE_NAMES : CARD_NAMES} A joker is <code>J</code>.`),
      field.text("hand", "Hand"),
      offered("table") && field.text("table", "Table, with | between melds"),
      html`<div class="row top">
        ${offered("indicator") && field.text("indicator", "Indicator")}
        ${(uses.includes("wild") || offered("cut")) && field.text("cut", "Cut card")}
        ${offered("wild") && field.text("wild", "Or the wild rank")}
        ${offered("upcard") && (!scene?.digs || work.upcard !== "") && field.text("upcard", "Upcard")}
        ${offered("firstUpcard") && field.text("firstUpcard", "First upcard")}
        ${field.text("seen", scene?.digs ? "Pile, the top card last" : "Seen to go")}
      </div>`,
      offered("log") && field.text("log", "The turns so far"),
    ),
  );
}
