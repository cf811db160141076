// How hard a level is for a bot.
import { useAnswer, useSearch } from "../kit/answer.js";
import { Fault, numeral } from "../kit/ask.js";
import { bar, note, panel } from "../kit/controls.js";
import { byField, fieldsOf } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { count, percent } from "../kit/words.js";
import { curveChart, scoreChart } from "./chart.js";

/** @import { Field } from "./view.js" */

const BOTS = { random: "Random", greedy: "Greedy", lookahead: "Lookahead", expert: "Expert", casual: "Casual" };
const PAINTING_MILLIS = 250;

/** @param {Reply<"match3.simulate">} run */
function winRate({ games, winRate: rate, low, high }) {
  const interval = `${percent(low)} to ${percent(high)}, with 95% confidence, from ${count(games, "game")}.`;
  return html`<div class="verdict">
    <p role="status">
      <strong>${games > 0 ? `The bot wins ${percent(rate)} of games.` : "There is no win rate yet."}</strong>
      ${games > 0 && ` ${interval}`}
    </p>
  </div>`;
}

/** @param {Reply<"match3.simulate">} run */
function details({ games, shuffles, note: caveat, undone, winsByStars, scores }) {
  if (games === 0) return note(caveat);
  return [
    caveat && html`<p>${caveat}</p>`,
    shuffles > 0 && note(`The boards needed ${count(shuffles, "shuffle")}.`),
    winsByStars && note(`Wins with 0, 1, 2 and 3 stars: ${winsByStars.join(", ")}.`),
    undone
      .filter((goal) => goal.games > 0)
      .map((goal) =>
        note(`Left undone in ${count(goal.games, "game")}: ${goal.goal}, by ${goal.meanLeft.toFixed(1)} on average.`),
      ),
    scores.length > 0 && scoreChart(scores),
  ];
}

/**
 * @param {Reply<"match3.tune">} tuned
 * @param {number} limit
 */
const tuning = ({ games, curve, moves, winRate: rate, note: caveat }, limit) => [
  games > 0 && curveChart(curve, limit),
  html`<p>
    ${moves > 0
      ? `Nearest to the wanted rate: ${count(moves, "move")}, which wins ${percent(rate)}.`
      : "There is no limit to recommend."}
  </p>`,
  note(caveat),
];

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
  const played = useSearch("match3.simulate", request, PAINTING_MILLIS);
  const ready = played.state !== "working" && played.value && wanted.trim();
  const tuned = useAnswer(
    ready ? [request, wanted] : undefined,
    async (run) => {
      const rate = Number(wanted.replace("%", "").replace(",", ".")) / 100;
      if (!(rate >= 0 && rate <= 1))
        throw new Fault({ kind: "invalid", message: "expected a number from 0 to 100", field: "wanted" });
      return run.search("match3.tune", { ...request, winRate: rate });
    },
    PAINTING_MILLIS,
  );
  const field = fieldsOf(desk, byField(played.fault, tuned.fault));
  return {
    fault: played.fault,
    summary: bar("The win rate", answered(played, winRate)),
    content: panel(
      "How hard is it?",
      html`<div class="row top">
        ${field.select("bot", "Bot", BOTS)} ${bot === "casual" && field.number("skill", "Skill, 0 to 1", "0.5")}
        ${field.number("games", "Games")} ${field.number("wanted", "Wanted rate, %")}
      </div>`,
      answered(played, details, true),
      !tuned.fault?.isIn("wanted") && answered(tuned, (reply) => tuning(reply, level.moves)),
    ),
  };
}
