// Makes a new level like the current one, at the wanted win rate.
import { useErrand } from "../kit/answer.js";
import { button } from "../kit/controls.js";
import { closeDrawer } from "../kit/drawer.js";
import { html, reveal, useState } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { pending } from "../kit/status.js";
import { count, newSeed, percent } from "../kit/words.js";
import { plainly, reworded } from "../match3/wording.js";
import { USUAL_MOVES, wantedRate } from "./difficulty.js";
import { fromLevel, toLevel } from "./file.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Field } from "./view.js" */
/** @typedef {Question<"match3.design">["level"]} Level */

/**
 * A series of levels that were made from one template. It goes on for as long as the last of them is not edited.
 * @typedef {{key: string, template: Level, levels: Level[], reply: Reply<"match3.design">}} Series
 */

/** The rate to aim for if none is typed, in percent. */
export const USUAL_WANTED = "40";
/** A new level should differ from this many of the last ones. */
const REMEMBERED = 6;
/** The goal for a level that has none, or has goals that its board lacks, as it does after Clear. */
const USUAL_GOALS = { score: 150 };

/** @param {Level} level */
const keyOf = (level) => toJson({ ...level, name: undefined });

/**
 * @param {Reply<"match3.design">} reply
 * @param {() => void} again
 */
function outcome({ winRate, games, reached, note }, again) {
  const text = reached
    ? `Here is a new level. In its trial, the bot won ${percent(winRate)} of ${count(games, "game")}.`
    : "Here is a new level, but the wanted rate was not reached.";
  return html`<div class="verdict">
    <p role="status">${text} ${reworded(note)}</p>
    ${button("Another", again)}
  </div>`;
}

/**
 * @param {Desk<Field>} desk
 * @param {{level: Level, bot: string, skill?: number}} request
 * @param {Fault | undefined} fault the mistake in the level, if any
 */
export function useDesign(desk, { level, bot, skill }, fault) {
  const { work } = desk;
  const [making, make] = useErrand(desk, true);
  const [last, setLast] = useState(/** @type {Series | undefined} */ (undefined));
  const series = last?.key === keyOf(level) ? last : undefined;
  const wanted = work.wanted.trim() || USUAL_WANTED;

  function start() {
    const goals = fault?.field === "level.goals" ? USUAL_GOALS : level.goals;
    // Each level of a series comes from the same template, so that they do not drift away from it.
    const template = series?.template ?? { ...level, goals, moves: level.moves ?? USUAL_MOVES };
    const unlike = series?.levels ?? [template];
    closeDrawer();
    desk.show({ mode: "edit" });
    make(async (run) => {
      const question = { level: template, winRate: wantedRate(wanted), bot, skill, unlike, seed: newSeed() };
      const reply = await run.search("match3.design", question);
      const fields = { ...fromLevel(reply.level), name: work.name };
      const levels = [...unlike, reply.level].slice(-REMEMBERED);
      setLast({ key: keyOf(toLevel(fields)), template, levels, reply });
      return fields;
    });
    reveal("#stage");
  }

  const aim = /^[\d.,]+ ?%?$/.test(wanted) ? `with a win rate of ${wanted.replace(/ ?%/, "")}%` : "at the wanted rate";
  return {
    offer: html`<div class="offer">
      ${button("Make me a level", start)}
      <p class="quiet">like this one, ${aim}</p>
    </div>`,
    /** What to say below the board about the search or its result, if anything. */
    news: pending(plainly(making)) || (series && outcome(series.reply, start)),
  };
}
