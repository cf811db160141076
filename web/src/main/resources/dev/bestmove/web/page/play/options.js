// The drawer that sets up a game: its rules, the opponents, the goal and the length of the match.
import { engineGoal, goalControl, spelledOut } from "../adviser/goal.js";
import { button, goTo, note, primary, redoButton, row } from "../kit/controls.js";
import { drawer } from "../kit/drawer.js";
import { byField, fieldsOf, select } from "../kit/fields.js";
import { saveJson } from "../kit/files.js";
import { html } from "../kit/html.js";
import presets from "../presets.js";
import { GAMES, houseRules, lengthControl, rulesOf } from "../rummy/house.js";
import { levelControl } from "./opponents.js";

/** @import { Answer } from "../kit/answer.js" */
/** @import { DealRecord, Field, Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */

const UP_TO_FOUR = { 2: "2", 3: "3", 4: "4" };
const UP_TO_SIX = { ...UP_TO_FOUR, 5: "5", 6: "6" };

/**
 * @param {{desk: Desk<Field>, game: string, deal: Answer<Seated>, record: DealRecord, names: Names, newGame: () => void}} props
 */
export function options({ desk, game, deal, record, names, newGame }) {
  const { work } = desk;
  const now = deal.value;
  const faultIn = byField(deal.fault);
  const { knock, laysDown } = presets.rummy[game];
  // The bots' latest turns are not in the saved work yet, and another level or goal must not play them again.
  const played = now ? { actions: now.actions.join(",") } : {};

  /** @type {(house: string, run: string) => void} */
  const setHouse = (house, run) =>
    desk.edit({ house, ...(spelledOut(rulesOf(game, house)).partners === true && { players: "4" }) }, run);

  const save = () =>
    saveJson(`${game}-${work.seed}`, { ...record, names: now?.view.sizes?.map((_, seat) => names(seat)) });

  return drawer(
    "Settings",
    html`<div class="row top settings">
      ${select({ id: "rules", label: "Game", value: game, set: goTo("play", "rules") }, GAMES)}
      ${levelControl({ value: work.bot, set: (bot) => desk.edit({ bot, ...played }), fault: faultIn("bot") })}
      ${goalControl(record.rules, {
        value: work.goal || engineGoal(record.rules),
        set: (goal) => desk.edit({ goal, ...played }),
        fault: faultIn("goal"),
      })}
      ${(!knock || work.players !== "2") &&
      fieldsOf(desk, faultIn).select("players", "Players", game === "okey" || laysDown ? UP_TO_FOUR : UP_TO_SIX)}
      ${lengthControl(game, work.house, (house) => desk.edit({ house }), faultIn("deals"))}
    </div>`,
    row(primary("New game", newGame), redoButton(desk), button("Save the record", save, { disabled: !now })),
    houseRules(game, work.house, setHouse, deal.fault),
    note(
      "Hints, the review and your opponents all follow the goal. Changing the players, the length or the rules starts the game again. Undo takes back anything.",
    ),
  );
}
