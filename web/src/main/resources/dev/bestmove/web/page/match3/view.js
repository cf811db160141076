// The match-3 view: a board, its best swap, a plan, and a swap played out.
import { useErrand, useReply } from "../kit/answer.js";
import { numeral } from "../kit/ask.js";
import { useBack } from "../kit/back.js";
import { button, fold, modes, note, primary, row, undoButtons } from "../kit/controls.js";
import { closeDrawer, panelOrDrawer } from "../kit/drawer.js";
import { byField, checkbox, fieldsOf } from "../kit/fields.js";
import { h, html, reveal, useState } from "../kit/html.js";
import { answered, pending } from "../kit/status.js";
import { newSeed, titled } from "../kit/words.js";
import presets from "../presets.js";
import { cells, faultyCell, isPlain, pairsText } from "./drawing.js";
import { useEntryStage } from "./entry.js";
import { useGame } from "./game.js";
import { moves, plan, planSteps } from "./moves.js";
import { useSwapStage } from "./stage.js";
import { plainly } from "./wording.js";
import { Workbench } from "./workbench.js";

/** @import { Game } from "./game.js" */
/** @typedef {keyof typeof BLANK} Field */

/**
 * `play` has the swaps that lead to the move on show, and that one. A blank `refill` is as the rules have it.
 * `everyStep` asks for this board's plan to be made with no refill. `plan` and `made` hold a plan that is being
 * followed.
 */
const BLANK = {
  rules: "classic",
  board: "",
  rows: "7",
  columns: "7",
  colours: "6",
  seed: "1",
  settle: "false",
  refill: "",
  depth: "",
  play: "",
  everyStep: "",
  plan: "",
  made: "",
};
const EXAMPLE =
  "3 1 4 4 2 3 5\n2 3 1 2 4 1 5\n1 1 2 3 3 4 6\n4 2 1 4 2 3 5\n2 4 1 5 1 2 6\n3 2 2 4 3 1 4\n5 6 5 5 4 6 3";
const RULES = titled(Object.keys(presets.match3), { classic: "Classic", modern: "Modern", plain: "Plain" });
/** The fields that decide what a move does. A plan ends when one of them is edited. */
const GAME_FIELDS = ["rules", "board", "seed", "settle", "refill"];

/**
 * The panels with the other swaps and the plan.
 * @param {Desk<Field>} desk
 * @param {Game} game
 * @param {import("./moves.js").Showing} showing
 */
function results(desk, game, showing) {
  const { planned, course, suspended } = game;
  const planEveryStep = () => desk.edit({ everyStep: "true" });
  return [
    panelOrDrawer(
      "All swaps",
      suspended && note("These points are with no new pieces, as in the plan. They fall in again if you leave it."),
      answered(game.listed, (reply) => moves(reply, showing)),
    ),
    panelOrDrawer(
      { title: "A plan", label: "Plan" },
      row(
        fieldsOf(desk, byField(planned.fault)).number("depth", "Moves ahead", "3"),
        desk.work.depth.trim() === "" && primary("Make a plan", () => desk.edit({ depth: "3" })),
      ),
      game.following && course
        ? planSteps(
            course,
            course.made < course.steps.length ? "You are following this plan." : "You have finished this plan.",
            showing,
          )
        : !planned.fault?.isIn("depth") &&
            answered(planned, (reply) => plan(reply, !game.exact, showing, planEveryStep)),
      suspended && note("No new pieces fall in during this plan. They do again after it."),
    ),
  ];
}

/**
 * A hook that returns the panels for the rules, and for a board that is typed or random.
 * @param {Desk<Field>} desk
 * @param {Game} game
 * @param {boolean} quiet whether to leave a mistake in the board's text unmarked
 */
function useSettings(desk, { ranked, refill, usualRefill }, quiet) {
  const { work } = desk;
  const [errand, make] = useErrand(desk);
  const making = plainly(errand);
  const faultOf = byField(ranked.fault, making.fault);
  const field = fieldsOf(desk, (name) => !(quiet && name === "board") && faultOf(name));
  const generate = () =>
    make(async (run) => {
      const size = { rows: numeral(work.rows), columns: numeral(work.columns), colours: numeral(work.colours) };
      const made = await run.ask("match3.generate", { ...size, seed: newSeed() });
      closeDrawer();
      return made;
    });
  const setRefill = (/** @type {string} */ on) => desk.edit({ refill: on === String(usualRefill) ? "" : on });
  return [
    panelOrDrawer(
      "Rules",
      html`<div class="row top">
        ${field.select("rules", "Game", RULES)} ${field.number("seed", "Shuffle number")}
      </div>`,
      note("Another shuffle number makes other pieces fall in."),
      row(
        checkbox({ id: "refill", label: "New pieces fall in", value: String(refill), set: setRefill }),
        field.check("settle", "Let it settle first"),
      ),
    ),
    panelOrDrawer(
      { title: "Type or paste a board", label: "Type a board" },
      field.area("board", "One row on each line, with a digit or a letter for each colour", 8),
      fold(
        "Make a random board",
        making.fault,
        html`<div class="row top">
          ${field.number("rows", "Rows")} ${field.number("columns", "Columns")} ${field.number("colours", "Colours")}
        </div>`,
        row(button("Generate", generate)),
        !["rows", "columns", "colours"].some(faultOf) && pending(making),
      ),
    ),
  ];
}

/** @param {{desk: Desk<Field>}} props */
function Page({ desk }) {
  const { work } = desk;
  const game = useGame(desk);
  const read = useReply("match3.read", isPlain(work.board) ? undefined : { board: work.board });
  const [mode, setMode] = useState("swap");
  /** @type {(next: string, swaps?: Swap[]) => void} */
  function turnTo(next, swaps = []) {
    setMode(next);
    desk.show({ play: pairsText(swaps) });
  }
  const entering = mode === "enter";
  const toAdvice = () => turnTo("swap");
  useBack(entering || work.play !== "", toAdvice);

  const given = cells(isPlain(work.board) ? work.board : (read.value?.board ?? ""));
  const { fault } = game.ranked;
  const props = { desk, game, given, faulty: fault?.isIn("board") ? faultyCell(fault, work.board) : undefined };
  const swapStage = useSwapStage(props);
  const entryStage = useEntryStage(props, toAdvice);

  /** @param {Swap[]} swaps */
  function show(swaps) {
    closeDrawer();
    turnTo("swap", swaps);
    reveal("#stage");
  }
  return h(Workbench, {
    label: "The best swap",
    ...(entering ? entryStage : swapStage),
    toolbar: [modes("Mode", { swap: "Swap", enter: "Enter my board" }, mode, turnTo), undoButtons(desk)],
    results: results(desk, game, { shown: work.play, show }),
    settings: useSettings(desk, game, entering && !entryStage.mistaken),
  });
}

/** @type {import("../kit/router.js").View<Field>} */
export const match3 = {
  title: "Match-3",
  blank: BLANK,
  example: () => ({ board: EXAMPLE }),
  resets(changes) {
    const newGame = GAME_FIELDS.some((name) => name in changes);
    const newPlan = newGame || "depth" in changes || "everyStep" in changes;
    return { play: "", ...(newGame && { everyStep: "" }), ...(newPlan && { plan: "", made: "" }) };
  },
  Page,
};
