// The score of a match at a real table: the totals so far, and the form for a deal's result.
import { spelledOut } from "../adviser/goal.js";
import { sideOf } from "../adviser/wording.js";
import { useReply } from "../kit/answer.js";
import { Fault, numeral } from "../kit/ask.js";
import { fold, headline, note, primary, row } from "../kit/controls.js";
import { byField, fieldsOf, select, textInput } from "../kit/fields.js";
import { html, reveal } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { onSheet, startOf } from "./asking.js";
import { newDeal, newGame } from "./deeds.js";
import { nameOf, perSeat } from "./scene.js";

/** @import { Answers } from "./asking.js" */
/** @import { Changes } from "./deeds.js" */
/** @import { Field, Scene } from "./scene.js" */

const NOBODY = "none";

/**
 * If melds are laid down, every player writes a number, which may be negative.
 * @param {Scene} scene
 * @param {string} text
 */
const isPoints = ({ lays }, text) => (lays ? /^-?\d+$/ : /^\d+$/).test(text);

/**
 * What the player's hand costs in Indian rummy, if all of it has been tapped in.
 * @param {Scene} scene
 * @param {Reply<"rummy.solve"> | undefined} solved
 */
function ownPenalty({ rules, work, pile, hand, dealt }, solved) {
  const isKnown = solved && pile && hand.length === dealt && `${work.cut}${work.wild}`.trim() !== "";
  return isKnown ? String(Math.min(solved.penalty, Number(spelledOut(rules).cap) || Infinity)) : "";
}

/**
 * The deal's result as far as it has been entered. What a drop costs is filled in, and so is the player's own penalty.
 * @param {Scene} scene
 * @param {Answers} answers
 */
function resultOf(scene, { followed: { value: followed }, solved }) {
  const { work, deal, lays, seats, out, dropped } = scene;
  const implied = followed?.over ? String(followed.winner ?? (deal?.pile ? NOBODY : "")) : "";
  const winner = work.winner || implied;
  const losers = seats.filter((seat) => String(seat) !== winner && !out.includes(seat));
  const winners = seats.filter((seat) => String(seat) === winner);
  const scorers = lays ? seats : winners.length === 0 ? [] : deal?.scoring === "winner" ? winners : losers;
  const typed = perSeat(work.points, seats.length);
  /** The seats that have a field of their own. If all the losers lose alike, the first stands for the rest. */
  const asked = deal?.scoring === "all" ? scorers.slice(0, 1) : scorers;
  const own = losers.includes(0) && !dropped.includes(0) ? ownPenalty(scene, solved.value) : "";
  const owed = (/** @type {number} */ seat) => String(followed?.owed[seat] || (seat === 0 ? own : ""));
  const entered = (/** @type {number} */ seat) => typed[asked.includes(seat) ? seat : asked[0]] || owed(seat);
  const isWhole = (lays || winner !== "") && scorers.every((seat) => isPoints(scene, entered(seat)));
  const request = {
    winner: lays || winner === NOBODY ? undefined : numeral(winner),
    points: seats.map((seat) => (scorers.includes(seat) ? numeral(entered(seat)) : 0)),
  };
  const isDue = winner !== "" || followed?.over || dropped.includes(0);
  return { winner, isDue, typed, asked, owed, request: isWhole ? request : undefined };
}

/** @param {Scene} scene */
const verbOf = ({ deal }) => (deal?.scoring === "winner" || deal?.scoring === "scores" ? "scored" : "lost");

/**
 * The engine says that a seat "has" points, which a player would take to mean the total.
 * @param {Scene} scene
 * @param {Fault | undefined} fault
 */
function named(scene, fault) {
  const [, seat, points, cause] = /^seat (\d) has (.*?), but (.*)/.exec(fault?.message ?? "") ?? [];
  if (!fault || !cause) return fault;
  const message = `${nameOf(scene, Number(seat))} cannot have ${verbOf(scene)} ${points}, because ${cause}`;
  return fault.saying(message);
}

/**
 * A hook that returns the score panel, if the game is a match.
 * @param {Desk<Field>} desk
 * @param {Scene | undefined} scene
 * @param {Answers} answers
 */
export function useScore(desk, scene, answers) {
  const result = scene?.deal?.scoring && resultOf(scene, answers);
  const tallied = useReply(
    "rummy.tally",
    result && result.request ? { ...startOf(scene), ...result.request } : undefined,
  );
  return result && scorePanel(desk, scene, result, tallied, byField(tallied.fault, answers.fault));
}

/**
 * @param {Desk<Field>} desk
 * @param {Scene} scene
 * @param {ReturnType<typeof resultOf>} result
 * @param {import("../kit/answer.js").Answer<Reply<"rummy.tally">>} tallied
 * @param {ReturnType<typeof byField>} faultIn
 */
function scorePanel(desk, scene, result, tallied, faultIn) {
  const { deal, lays, seats, totals, out } = scene;

  /**
   * One seat's number, in a field that has one for each seat.
   * @param {"totals" | "points"} field
   * @param {string[]} values
   * @param {number} seat
   * @param {string} label
   * @param {string} placeholder
   */
  function seatInput(field, values, seat, label, placeholder) {
    const id = `${field}-${seat}`;
    const set = (/** @type {string} */ text) =>
      desk.edit({ [field]: values.with(seat, text.replaceAll(",", "").replace("−", "-")).join(",") }, id);
    // A phone's keypad for numbers has no minus sign, which a total may need.
    const inputmode = field === "points" && !lays ? "numeric" : undefined;
    const value = values[seat];
    const message = `Enter a whole number${lays ? "" : " without a sign"}, not “${value}”.`;
    const fault =
      field === "totals"
        ? !/^(-?\d{1,6})?$/.test(value) && faultIn(field)
        : value !== "" && !isPoints(scene, value) && new Fault({ kind: "invalid", message });
    return textInput({ id, label, value, set, fault, attributes: { placeholder, inputmode } });
  }

  /** @param {number} seat */
  function pointsLabel(seat) {
    if (deal?.scoring === "all") return "Each loser lost";
    if (deal?.scoring === "penalties") return seat === 0 ? "Your penalty" : `${nameOf(scene, seat)}’s penalty`;
    return `${nameOf(scene, seat)} ${verbOf(scene)}`;
  }

  /** @param {Changes} changes */
  function begin(changes) {
    desk.edit(changes);
    reveal("header");
  }

  /** @param {Reply<"rummy.tally">} standing */
  function outcome({ totals, out: gone, matchWinner, next }) {
    const after = onSheet(deal, totals);
    const sums = seats.map(
      (seat) => html`<li>${nameOf(scene, seat)}: <b>${after[seat]}</b>${gone.includes(seat) && " (out)"}</li>`,
    );
    const line = html`<div role="status">
      <h3>New totals</h3>
      <ul class="totals">
        ${sums}
      </ul>
    </div>`;
    if (next && !gone.includes(0)) {
      const changes = { ...newDeal(scene, next.first), totals: after.join(","), deal: String(next.deal) };
      return [line, row(primary("Next deal", () => begin(changes)))];
    }
    const winner =
      matchWinner === undefined
        ? undefined
        : `${sideOf(scene.rules, matchWinner, (seat) => nameOf(scene, seat))} won the match.`;
    return [
      line,
      headline(winner ?? (next ? "You are out of the pool." : "The match is over.")),
      row(primary("New match", () => begin(newGame(scene)))),
    ];
  }

  const winners = {
    ...(result.winner === "" && { "": "Choose…" }),
    ...Object.fromEntries(seats.filter((seat) => !out.includes(seat)).map((seat) => [seat, nameOf(scene, seat)])),
    [NOBODY]: "Nobody",
  };
  const bonus = deal?.scoring === "penalties" && spelledOut(scene.rules).outBonus;
  const setWinner = (/** @type {string} */ winner) => desk.edit({ winner, points: "" });
  return html`<section key="score" class="panel">
    <h2>The match</h2>
    <div id="result">
      ${fold(
        "The result of this deal",
        result.isDue,
        !lays && select({ id: "winner", label: "Who won the deal", value: result.winner, set: setWinner }, winners),
        html`<div class="row top">
          ${result.asked.map((seat) => seatInput("points", result.typed, seat, pointsLabel(seat), result.owed(seat)))}
        </div>`,
        result.request
          ? answered({ ...tallied, fault: named(scene, tallied.fault) }, outcome)
          : (lays || result.winner !== "") &&
              note(`Enter the points to go on.${bonus ? ` Going out is -${bonus}.` : ""}`),
      )}
    </div>
    <h3>The totals before this deal</h3>
    ${note("Type them in only if you join a match late.")}
    <div class="row top seat-fields">
      ${seats.map((seat) => seatInput("totals", totals, seat, nameOf(scene, seat), "0"))}
      ${fieldsOf(desk, faultIn).number("deal", "Deal number", "1")}
    </div>
  </section>`;
}
