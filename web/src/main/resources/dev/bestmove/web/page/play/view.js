// The play view: a whole game against bots. The engine is the referee, and the saved state is the deal's record.
import { engineGoal, isMatch, spelledOut, usualGoal } from "../adviser/goal.js";
import { rewording, useAnswer, useErrand } from "../kit/answer.js";
import { panel, primary, undoButton } from "../kit/controls.js";
import { closeDrawer, drawer } from "../kit/drawer.js";
import { h, useNarrow } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { pending } from "../kit/status.js";
import { newSeed } from "../kit/words.js";
import presets from "../presets.js";
import { GAMES, withRuleLabels } from "../rummy/house.js";
import { cardNotation } from "../rummy/notation.js";
import { BLANK, NEW_MATCH, recordOf, seated, startOf } from "./deal.js";
import { Ending } from "./ending.js";
import { anotherDeal, nextDeal, playedOut, scoreSheet } from "./match.js";
import { botOf, namesOf } from "./opponents.js";
import { options } from "./options.js";
import { story } from "./story.js";
import { Turn } from "./turn.js";

/** @import { Field } from "./deal.js" */

/** @param {{desk: Desk<Field>, variant: string}} props */
function Page({ desk, variant: game }) {
  const { work } = desk;
  const request = recordOf(game, work);
  const goal = work.goal || undefined;
  const opponent = { ...botOf(work.bot), goal };
  const deal = rewording(withRuleLabels)(useAnswer([request, opponent], (run) => seated(run, request, opponent)));
  const [errand, startErrand] = useErrand(desk);
  const narrow = useNarrow();
  const now = deal.value;
  // The cards stay, to be picked, while a reply is on its way.
  const shown = now ?? (deal.last?.start === startOf(request) && !deal.fault?.inInput ? deal.last : undefined);
  const record = { ...request, actions: now?.actions ?? request.actions };
  const names = namesOf(work.bot, (now ?? deal.last)?.view.players ?? 2, spelledOut(record.rules).partners === true);

  /** @param {Partial<Work<Field>>} changes the start of a deal */
  function begin(changes) {
    desk.edit(changes);
    closeDrawer();
    scrollTo(0, 0);
  }
  const newGame = () => begin({ ...NEW_MATCH, seed: String(newSeed()) });

  /** @param {string} action */
  const act = (action) => now && desk.edit({ actions: [...now.actions, action].join(",") });

  const title = `${GAMES[/** @type {keyof typeof GAMES} */ (game)]}: the score`;
  const score = shown && [scoreSheet(record.rules, work.sheet, shown, names), story(shown, names)];
  const sheet = panel(title, score);
  const tools = [
    undoButton(desk),
    narrow && !now?.end && drawer({ title, label: "Score" }, score),
    options({ desk, game, deal, record, names, newGame }),
  ];
  if (!now?.end) return h(Turn, { desk, deal, shown, rules: record.rules, goal, names, act, tools, side: sheet });

  const next = nextDeal(work.sheet, now);
  const playOut = () => startErrand((run) => playedOut(run, game, work, opponent));
  const again = isMatch(record.rules) ? newGame : () => begin(anotherDeal(work, now));
  const onward = !next
    ? primary("Play again", again)
    : now.end.out?.includes(0)
      ? primary("See who wins", playOut)
      : primary("Next deal", () => begin(next));
  return h(Ending, {
    key: toJson(record),
    deal,
    seated: now,
    end: now.end,
    record,
    goal,
    names,
    onward,
    status: pending(errand),
    tools,
    sheet,
  });
}

/** @type {import("../kit/router.js").View<Field>} */
export const play = {
  title: "Play",
  variants: { field: "rules", all: Object.keys(GAMES).sort() },
  blank: BLANK,
  example: (game) => ({
    bot: "medium",
    goal: usualGoal(game) === engineGoal(game) ? "" : usualGoal(game),
    players: presets.rummy[game].outAt || game === "okey101" ? "4" : "2",
  }),
  resets: (changes) => ("players" in changes || "house" in changes ? NEW_MATCH : {}),
  notation: cardNotation,
  Page,
};
