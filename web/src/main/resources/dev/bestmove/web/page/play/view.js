// The play view: a whole game against a bot. The engine is the referee, and the saved state is the deal's record.
import { useAnswer } from "../kit/answer.js";
import { Fault, inputFault, numeral } from "../kit/ask.js";
import { bar, button, columns, goTo, note, panel, primary, row, stack, undoButtons } from "../kit/controls.js";
import { byField, fieldsOf, select } from "../kit/fields.js";
import { saveJson } from "../kit/files.js";
import { h, html, reveal } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { answered } from "../kit/status.js";
import { newSeed, words } from "../kit/words.js";
import presets from "../presets.js";
import { GAMES, houseRules, rulesOf } from "../rummy/house.js";
import { Hint, Review } from "./estimates.js";
import { nameOf, result, story } from "./story.js";
import { Turn } from "./turn.js";

/** @import { Run } from "../kit/answer.js" */
/** @typedef {keyof typeof BLANK} Field */
/** @typedef {Reply<"rummy.play"> & {game: Reply<"rummy.read">, start: string, refusal?: string}} Seated */

/** After so many actions, a `hint` was asked for, or a play was `laidOut` as `table` and `rack`. */
const NEW_MATCH = { first: "0", totals: "", actions: "", hint: "", laidOut: "", table: "", rack: "" };
const BLANK = { bot: "expert", players: "2", house: "", seed: "1", ...NEW_MATCH };
const BOTS = { simple: "Simple", patient: "Patient", expert: "Expert" };
const PLAYERS = { 2: "2", 3: "3", 4: "4", 5: "5", 6: "6" };

/**
 * @param {string} game
 * @param {Work<Field>} work
 */
const recordOf = (game, { house, players, seed, first, totals, actions }) => ({
  format: 1,
  rules: rulesOf(game, house),
  players: numeral(players),
  seed: numeral(seed),
  first: numeral(first),
  totals: totals ? words(totals).map(numeral) : undefined,
  actions: actions.split(",").filter(Boolean),
});

/**
 * Tells one deal from another.
 * @param {Question<"rummy.play">} record
 */
const startOf = (record) => toJson({ ...record, actions: undefined, bot: undefined });

/**
 * The deal as it stands. A last action that breaks a rule is left out, and the rule is told.
 * @param {Run} run
 * @param {Question<"rummy.play"> & {actions: string[]}} request
 * @returns {Promise<Seated>}
 */
async function seated(run, request) {
  const start = startOf(request);
  const game = await run.ask("rummy.read", { rules: request.rules });
  const reply = await run.search("rummy.play", request).catch(inputFault);
  if (!(reply instanceof Fault)) return { ...reply, game, start };
  if (!reply.isIn("actions")) throw reply;
  const before = await run.search("rummy.play", { ...request, actions: request.actions.slice(0, -1) });
  return { ...before, game, start, refusal: reply.message.replace(/^action \d+, ".*?": /, "") };
}

/** @param {{desk: Desk<Field>, variant: string}} props */
function Page({ desk, variant: game }) {
  const { work } = desk;
  const request = recordOf(game, work);
  const deal = useAnswer([request, work.bot], (run) => seated(run, { ...request, bot: work.bot }));
  const now = deal.value;
  const record = { ...request, actions: now?.actions ?? request.actions };
  const names = (/** @type {number} */ seat) => nameOf(seat, work.bot, (now ?? deal.last)?.view.players ?? 2);
  const field = fieldsOf(desk, byField(deal.fault));
  const newGame = () => desk.edit({ ...NEW_MATCH, seed: String(newSeed()) });

  /** @param {string} action */
  function act(action) {
    if (now) desk.edit({ actions: [...now.actions, action].join(",") });
    if (work.hint === String(now?.actions.length)) reveal(".felt");
  }

  /** @param {NonNullable<Seated["end"]>} end */
  function goOn({ next, totals = [] }) {
    if (!next) return primary("New game", newGame);
    const changes = { ...NEW_MATCH, seed: String(next.seed), first: String(next.first), totals: totals.join(" ") };
    return primary("Next deal", () => desk.edit(changes));
  }

  const save = () =>
    saveJson(`${game}-${work.seed}`, { ...record, names: now?.view.sizes?.map((_, seat) => names(seat)) });
  const options = panel(
    "The game",
    html`<div class="row top">
      ${select({ id: "rules", label: "Game", value: game, set: goTo("play", "rules") }, GAMES)}
      ${field.select("bot", "Against", BOTS)}
      ${(presets.rummy[game].knock === 0 || work.players !== "2") && field.select("players", "Players", PLAYERS)}
    </div>`,
    row(button("New game", newGame), undoButtons(desk), button("Save the record", save, { disabled: !now })),
    houseRules(game, work.house, (house, run) => desk.edit({ house }, run), { fault: deal.fault, wholeDeal: true }),
    note("Other players or rules start the game again. Undo takes back anything."),
  );

  if (now?.end) {
    const { end } = now;
    const { headline, details } = result(now, end, names);
    return stack(
      bar(
        "What to do",
        answered(deal, () => html`<div class="verdict">${headline}${goOn(end)}</div>`),
      ),
      columns(
        stack(panel("The hands", details), h(Review, { record, seated: now })),
        stack(options, story(now, names)),
      ),
    );
  }
  return h(Turn, {
    desk,
    deal,
    // The cards stay, to be picked, while a reply is on its way.
    shown: now ?? (deal.last?.start === startOf(request) && !deal.fault?.inInput ? deal.last : undefined),
    rules: record.rules,
    names,
    act,
    hint: now && work.hint === String(now.actions.length) && h(Hint, { rules: record.rules, seated: now, act }),
    side: stack(options, now && story(now, names)),
  });
}

/** @type {import("../kit/router.js").View<Field>} */
export const play = {
  title: "Play",
  variants: { field: "rules", all: Object.keys(GAMES).sort() },
  blank: BLANK,
  // Rummikub's expert lays almost nothing until it can go out, which makes a dull first game.
  example: (game) => ({ bot: game === "rummikub" ? "simple" : "expert" }),
  resets: (changes) => ("players" in changes || "house" in changes ? NEW_MATCH : {}),
  Page,
};
