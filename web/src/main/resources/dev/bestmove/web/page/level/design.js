// Makes a new level like the current one, at the wanted win rate.
import { useErrand } from "../kit/answer.js";
import { button } from "../kit/controls.js";
import { html, reveal, useState } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { pending } from "../kit/status.js";
import { count, newSeed, percent } from "../kit/words.js";
import { USUAL_MOVES, wantedRate } from "./difficulty.js";
import { fromLevel, toLevel } from "./file.js";

/** @import { Field } from "./view.js" */
/** @typedef {Question<"match3.design">["level"]} Level */

/**
 * A series of levels that were made from one template. It goes on for as long as the last of them is not edited.
 * @typedef {{key: string, template: Level, levels: Level[], reply: Reply<"match3.design">, rate: number}} Series
 */

/** The rate to aim for if none is typed, in percent. */
export const USUAL_WANTED = "40";
/** A new level should differ from this many of the last ones. */
const REMEMBERED = 6;

/** @param {Level} level */
const keyOf = (level) => toJson({ ...level, name: undefined });

/** @param {Series} series */
function outcome({ reply: { winRate, games, reached, optimal }, rate }) {
  const wins = `${percent(winRate)} of ${count(games, "game")}`;
  const text = reached
    ? `Here is a new level. In its trial, the bot won ${wins}.`
    : `${optimal ? "No level reached" : "The time ran out before a level reached"} ${percent(rate)}. This is the nearest: the bot won ${wins}.`;
  return html`<p role="status">${text} Press again for another, or Undo to go back.</p>`;
}

/**
 * @param {Desk<Field>} desk
 * @param {{level: Level, bot: string, skill?: number}} request
 */
export function useDesign(desk, { level, bot, skill }) {
  const { work } = desk;
  const [making, make] = useErrand(desk, true);
  const [last, setLast] = useState(/** @type {Series | undefined} */ (undefined));
  const series = last?.key === keyOf(level) ? last : undefined;
  const wanted = work.wanted.trim() || USUAL_WANTED;

  function start() {
    // Each level of a series comes from the same template, so that they do not drift away from it.
    const template = series?.template ?? { ...level, moves: level.moves ?? USUAL_MOVES };
    const unlike = series?.levels ?? [template];
    make(async (run) => {
      const rate = wantedRate(wanted);
      const question = { level: template, winRate: rate, bot, skill, unlike, seed: newSeed() };
      const reply = await run.search("match3.design", question);
      const fields = { ...fromLevel(reply.level), name: work.name };
      const levels = [...unlike, reply.level].slice(-REMEMBERED);
      setLast({ key: keyOf(toLevel(fields)), template, levels, reply, rate });
      return fields;
    });
    reveal("#canvas");
  }

  return {
    offer: html`<div class="offer">
      ${button("Make me a level", start)}
      <p class="quiet">like this one, with a win rate of ${wanted.replace("%", "")}%</p>
    </div>`,
    /** What to say below the board about the search or its result, if anything. */
    news: pending(making) || (series && outcome(series)),
  };
}
