// The match-3 view: a board, its best moves, a plan, and a move played out.
import { useErrand, useReply } from "../kit/answer.js";
import { numeral } from "../kit/ask.js";
import { button, columns, fold, modes, note, panel, primary, row, stack, undoButtons } from "../kit/controls.js";
import { byField, checkbox, fieldsOf } from "../kit/fields.js";
import { html, reveal, useState } from "../kit/html.js";
import { answered, pending } from "../kit/status.js";
import { newSeed, sentence, titled } from "../kit/words.js";
import presets from "../presets.js";
import { cells, faultyCell, isPlain, pairsText } from "./drawing.js";
import { useGame } from "./game.js";
import { moves, plan, planSteps } from "./moves.js";
import { usePaintStage, useSwapStage } from "./stage.js";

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

/** @param {{desk: Desk<Field>}} props */
function Page({ desk }) {
  const { work } = desk;
  const game = useGame(desk);
  const { ranked, planned, course, refill, usualRefill } = game;
  const read = useReply("match3.read", isPlain(work.board) ? undefined : { board: work.board });
  const [making, make] = useErrand(desk);
  const [mode, setMode] = useState("swap");

  const given = cells(isPlain(work.board) ? work.board : (read.value?.board ?? ""));
  const fault = ranked.fault?.isIn("board") ? ranked.fault : undefined;
  const faulty = fault && faultyCell(fault, work.board);
  const swapStage = useSwapStage({ desk, game, given, faulty });
  const paintStage = usePaintStage({ desk, game, given, faulty });
  const stage = mode === "paint" ? paintStage : swapStage;

  const showing = {
    shown: work.play,
    show(/** @type {Swap[]} */ chosen) {
      setMode("swap");
      desk.show({ play: pairsText(chosen) });
      reveal("#stage");
    },
  };
  const planEveryStep = () => desk.edit({ everyStep: "true" });

  const field = fieldsOf(desk, byField(ranked.fault, planned.fault, making.fault));
  const generate = () =>
    make((run) => {
      const size = { rows: numeral(work.rows), columns: numeral(work.columns), colours: numeral(work.colours) };
      return run.ask("match3.generate", { ...size, seed: newSeed() });
    });
  const setRefill = (/** @type {string} */ on) => desk.edit({ refill: on === String(usualRefill) ? "" : on });

  return columns(
    panel(
      "The board",
      row(modes("A tap", { swap: "Swap", paint: "Paint" }, mode, setMode), undoButtons(desk)),
      html`<div id="stage" class="stack">
        ${stage.board}
        ${fault && given.length > 0 && html`<p class="error" role="alert">${sentence(fault.message)}</p>`}
        ${stage.below}
      </div>`,
    ),
    stack(
      panel(
        "Moves",
        answered(ranked, (reply) => moves(reply, showing)),
      ),
      panel(
        "A plan",
        row(
          field.number("depth", "Moves ahead", "3"),
          work.depth.trim() === "" && primary("Plan", () => desk.edit({ depth: "3" })),
        ),
        game.following && course
          ? planSteps(
              course,
              course.made < course.steps.length ? "You are following this plan." : "You have finished this plan.",
              showing,
            )
          : !planned.fault?.isIn("depth") &&
              answered(planned, (reply) => plan(reply, !game.exact, showing, planEveryStep)),
        course && refill && note("No new pieces fall in during this plan. They do again after it."),
      ),
    ),
    panel(
      "Rules and boards",
      html`<div class="row top">${field.select("rules", "Rules", RULES)} ${field.number("seed", "Refill seed")}</div>`,
      row(
        checkbox({ id: "refill", label: "New pieces fall in", value: String(refill), set: setRefill }),
        field.check("settle", "Let it settle first"),
      ),
      fold("Paste or type a board", fault && !(faulty && given.length > 0), field.area("board", "One row a line", 8)),
      fold(
        "Make a new board",
        making.fault,
        html`<div class="row top">
          ${field.number("rows", "Rows")} ${field.number("columns", "Columns")} ${field.number("colours", "Colours")}
        </div>`,
        row(button("Generate", generate)),
        !making.fault?.inInput && pending(making),
      ),
    ),
  );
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
