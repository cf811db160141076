// How hard a level is for a bot.
import { useAnswer, useSearch } from "../kit/answer.js";
import { Fault, numeral } from "../kit/ask.js";
import { button, note, primary, row, verdict } from "../kit/controls.js";
import { panelOrDrawer } from "../kit/drawer.js";
import { byField, fieldsOf } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { answered, queued } from "../kit/status.js";
import { count, figure, listed, percent } from "../kit/words.js";
import { plainly, reworded } from "../match3/wording.js";
import { curveChart, scoreChart } from "./chart.js";

/** @import { Field } from "./view.js" */

const BOTS = {
  random: "Random: any swap",
  greedy: "Greedy: best swap now",
  lookahead: "Lookahead: thinks ahead",
  expert: "Expert: the strongest",
  casual: "Casual: makes mistakes",
};
const PAINTING_MILLIS = 250;
/** The limit that stands in for a blank one, in requests that need some limit. */
export const USUAL_MOVES = 20;

/**
 * Converts the wanted rate from a typed percentage to a share. Throws a {@link Fault} if it is not one.
 * @param {string} wanted
 */
export function wantedRate(wanted) {
  const rate = Number(numeral(wanted.replace("%", "").replace(/,(?=\d\d?\s*$)/, "."))) / 100;
  if (rate >= 0 && rate <= 1) return rate;
  throw new Fault({ kind: "invalid", message: "the wanted rate must be from 0% to 100%", field: "wanted" });
}

/**
 * A reply's note, without what the win rate's note has said already, such as a warning about the level.
 * @param {{note?: string}} reply
 * @param {{note?: string} | undefined} measured
 */
export const furtherNote = (reply, measured) => note(reworded(reply.note?.replace(measured?.note ?? "", "").trim()));

/** @param {Reply<"match3.simulate">} run */
function winRate({ games, winRate: rate, low, high }) {
  if (games === 0) return verdict("There is no win rate yet.", "");
  return verdict(
    `The bot wins ${percent(rate)} of games.`,
    `An estimate from ${count(games, "game")}. The true rate is very likely between ${percent(low)} and ${percent(high)}.`,
  );
}

/** @param {Reply<"match3.simulate">} run */
function details({ games, shuffles, undone, winsByStars, scores }) {
  if (games === 0) return note("No game has been finished.");
  return [
    shuffles > 0 && note(`The boards needed ${count(shuffles, "shuffle")}.`),
    winsByStars &&
      note(
        `Of the wins, ${listed(winsByStars.map((wins, stars) => `${figure(wins)} earned ${count(stars, "star")}`))}.`,
      ),
    undone
      .filter((goal) => goal.games > 0)
      .map((goal) =>
        note(
          `The goal "${goal.goal}" was missed in ${count(goal.games, "game")}, with ${goal.meanLeft.toFixed(1)} to go on average.`,
        ),
      ),
    scores.length > 0 && scoreChart(scores),
  ];
}

/** @param {Reply<"match3.tune">} tuned */
const recommendation = ({ moves, winRate: rate }) =>
  moves > 0
    ? `Nearest to the wanted rate: ${count(moves, "move")}, which wins about ${percent(rate)}.`
    : "There is no limit to recommend.";

/**
 * @param {Reply<"match3.tune">} tuned
 * @param {number | undefined} limit
 * @param {(moves: number) => void} apply
 */
function tuning(tuned, limit, apply) {
  const { games, curve, moves } = tuned;
  const applied = moves === limit;
  const text = applied ? `✓ The limit is ${count(moves, "move")}` : `Set the limit to ${count(moves, "move")}`;
  return [
    games > 0 && curveChart(curve, limit, moves),
    html`<p>${recommendation(tuned)}</p>`,
    moves > 0 && row(button(text, () => apply(moves), { class: applied ? "" : "primary", "aria-disabled": applied })),
  ];
}

/**
 * What takes the place of the win rate, for a level with no move limit.
 * @param {Reply<"match3.tune">} tuned
 * @param {(moves: number) => void} apply
 */
const noLimit = ({ moves, winRate: rate }, apply) =>
  verdict(
    "No move limit yet.",
    moves > 0 ? `With ${count(moves, "move")}, the bot wins about ${percent(rate)}.` : "There is none to recommend.",
    moves > 0 && primary(`Use ${count(moves, "move")}`, () => apply(moves)),
  );

/**
 * @param {Desk<Field>} desk
 * @param {Question<"match3.start">["level"]} level
 */
export function useDifficulty(desk, level) {
  const { bot, games, skill, wanted } = desk.work;
  // Its name makes no difference, and typing one should not start the games again.
  const request = {
    level: { ...level, name: undefined },
    bot,
    games: numeral(games),
    skill: bot === "casual" ? numeral(skill) : undefined,
  };
  const tunes = wanted.trim() !== "";
  const onlyTunes = tunes && level.moves === undefined;
  const played = plainly(useSearch("match3.simulate", onlyTunes ? undefined : request, PAINTING_MILLIS));
  const ready = onlyTunes || (tunes && played.state !== "working" && played.value);
  const tuned = plainly(
    useAnswer(
      ready ? [request, wanted] : undefined,
      (run) => {
        const limited = { ...request.level, moves: level.moves ?? USUAL_MOVES };
        return run.search("match3.tune", { ...request, level: limited, winRate: wantedRate(wanted) });
      },
      PAINTING_MILLIS,
    ),
  );
  const apply = (/** @type {number} */ moves) => desk.edit({ moves: String(moves) });
  const field = fieldsOf(desk, byField(played.fault, tuned.fault));
  // The curve waits for the win rate. Meanwhile the old one keeps its place, so that what is below it does not jump.
  const curve = tunes && played.state === "working" ? queued(tuned) : tuned;
  return {
    request,
    played,
    busy: played.state === "working" || tuned.state === "working",
    fault: onlyTunes ? tuned.fault : played.fault,
    summary: onlyTunes ? answered(tuned, (reply) => noLimit(reply, apply)) : answered(played, winRate),
    panel: panelOrDrawer(
      { title: "How hard is it?", label: "Difficulty" },
      html`<div class="row top">
        ${field.select("bot", "Bot", BOTS)} ${bot === "casual" && field.number("skill", "Skill, 0 to 1", "0.5")}
        ${field.number("games", "Games")} ${field.number("wanted", "Wanted win rate, %")}
      </div>`,
      answered(played, (run) => run.note && html`<p>${reworded(run.note)}</p>`, true),
      !tuned.fault?.isIn("wanted") &&
        answered(curve, (reply) => [tuning(reply, level.moves, apply), furtherNote(reply, played.value)], onlyTunes),
      !onlyTunes && !played.fault && [html`<h3>How the games went</h3>`, answered(played, details, true)],
    ),
  };
}
