// The match-3 view: a board, its best moves, a plan, and a move played out.
import { useAnswer, useErrand, useReply, useSearch } from "../kit/answer.js";
import { numeral } from "../kit/ask.js";
import { button, columns, fold, modes, note, panel, primary, row, stack, undoButtons } from "../kit/controls.js";
import { byField, checkbox, fieldsOf } from "../kit/fields.js";
import { html, reveal, useState } from "../kit/html.js";
import { answered, pending } from "../kit/status.js";
import { newSeed, sentence, titled } from "../kit/words.js";
import presets from "../presets.js";
import { badge, board, lettering, useSwapping } from "./board.js";
import { brushes, cellBrushes } from "./brushes.js";
import { cells, faultyCell, isPlain, painted, pairsIn, pairsText, same } from "./drawing.js";
import { byWorth, moves, plan } from "./moves.js";
import { framesOf, useReplay } from "./replay.js";

/** @import { Run } from "../kit/answer.js" */
/** @typedef {keyof typeof BLANK} Field */

/** `play` has the swaps that lead to the move on show, and that one. A blank `refill` is as the rules have it. */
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
};
const EXAMPLE =
  "3 1 4 4 2 3 5\n2 3 1 2 4 1 5\n1 1 2 3 3 4 6\n4 2 1 4 2 3 5\n2 4 1 5 1 2 6\n3 2 2 4 3 1 4\n5 6 5 5 4 6 3";
const RULES = titled(Object.keys(presets.match3), { classic: "Classic", modern: "Modern", plain: "Plain" });
const TYPING_MILLIS = 200;
const MARKED = 3;

/**
 * The next move's seed, so that its refill is not this one's again.
 * @param {string} seed
 */
const after = (seed) => String(BigInt.asIntN(64, BigInt(numeral(seed) ?? 1) + 1n));

/**
 * Makes swaps one after another, and returns the last.
 * @param {Run} run
 * @param {Omit<Question<"match3.play">, "from" | "to">} game
 * @param {string} seed
 * @param {Swap[]} swaps
 * @returns {Promise<{turn: Reply<"match3.play">, swap: Swap, seed: string}>}
 */
async function playOut(run, game, seed, [swap, ...rest]) {
  const turn = await run.ask("match3.play", { ...game, seed: numeral(seed), ...swap });
  return rest.length > 0
    ? playOut(run, { ...game, board: turn.board }, after(seed), rest)
    : { turn, swap, seed: after(seed) };
}

/** @param {{desk: Desk<Field>}} props */
function Page({ desk }) {
  const { work } = desk;
  const usualRefill = presets.match3[work.rules.trim().toLowerCase()]?.refill === true;
  const refill = work.refill === "" ? usualRefill : work.refill === "true";
  const game = {
    rules: work.rules,
    board: work.board,
    settle: work.settle === "true",
    refill,
    seed: numeral(work.seed),
  };
  const swaps = pairsIn(work.play);

  const read = useReply("match3.read", isPlain(work.board) ? undefined : { board: work.board });
  const ranked = useSearch("match3.moves", game);
  const plans = work.depth.trim() !== "" && !ranked.fault?.inInput;
  const planned = useSearch("match3.plan", plans ? { ...game, depth: numeral(work.depth) } : undefined, TYPING_MILLIS);
  const played = useAnswer(swaps.length > 0 ? [game, swaps] : undefined, (run) => playOut(run, game, work.seed, swaps));
  const [making, make] = useErrand(desk);
  const [mode, setMode] = useState("swap");
  const [brushName, setBrush] = useState("");

  const shown = mode === "swap" ? played.value : undefined;
  const scoring = shown?.turn.credits.flatMap((credit) => credit.line);
  const replay = useReplay(
    JSON.stringify([work.play, work.seed, work.board]),
    shown ? framesOf(shown.swap, shown.turn, `Score ${shown.turn.score}.`, scoring) : [],
  );
  const keep = () => shown && desk.edit({ board: shown.turn.board, seed: shown.seed });
  const [picked, pick] = useSwapping((swap) => desk.show({ play: pairsText([swap]) }));
  const showing = {
    shown: work.play,
    show(/** @type {Swap[]} */ chosen) {
      setMode("swap");
      desk.show({ play: pairsText(chosen) });
      reveal("#stage");
    },
  };

  // Painting shows the board as it was given, so that settling cannot move the other cells.
  const given = cells(isPlain(work.board) ? work.board : (read.value?.board ?? ""));
  const resting = mode === "swap" && game.settle && ranked.value ? cells(ranked.value.board) : given;
  const { symbols, colours } = lettering(given);
  const all = cellBrushes(symbols);
  const brush = all.find(({ name }) => name === brushName) ?? all[0];
  const fault = ranked.fault?.isIn("board") ? ranked.fault : undefined;
  const faulty = fault && faultyCell(fault, work.board);
  const refused = played.fault?.inInput && !ranked.fault ? swaps.at(-1) : undefined;
  const top = mode === "swap" && !picked ? byWorth(ranked.value?.moves ?? []).slice(0, MARKED) : [];

  /** @param {Cell} cell */
  function marksOf(cell) {
    if (replay.frame) return replay.marksOf(cell);
    if (same(faulty, cell) || same(refused?.from, cell) || same(refused?.to, cell))
      return { kind: "faulty", told: ", at fault" };
    const ranks = top.flatMap(({ from, to }, i) => (same(from, cell) || same(to, cell) ? [i + 1] : []));
    const marked = picked && mode === "swap" ? same(picked, cell) : ranks[0] === 1;
    return {
      kind: marked ? "marked" : "",
      told: marked && picked ? ", picked" : "",
      badges: badge("rank", ranks.join(" ")),
    };
  }

  /** @param {Cell} cell */
  function tap(cell) {
    const [y, x] = cell;
    if (mode === "paint") return desk.edit({ board: painted(given, cell, brush.paint(given[y - 1][x - 1])) });
    if (shown?.turn.waves.length) keep();
    desk.show({ play: "" });
    pick(cell);
  }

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
        ${board("Board", replay.frame ? cells(replay.frame.board) : resting, colours, marksOf, tap, mode === "paint")}
        ${fault && given.length > 0 && html`<p class="error" role="alert">${sentence(fault.message)}</p>`}
        ${mode === "swap" && !ranked.fault?.inInput && pending(played)}
        ${replay.controls(
          Boolean(shown?.turn.waves.length) && primary("Keep this board", keep),
          button("Close", () => desk.show({ play: "" })),
        )}
        ${mode === "swap" &&
        !shown &&
        html`<p class="quiet caption">
          The best moves are numbered. Choose one from the list, or tap two neighbours.
        </p>`}
      </div>`,
      mode === "paint" && [
        brushes(all, brush, setBrush, colours),
        game.settle && note("This is the board before it settles. The moves are for the board after."),
      ],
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
        !planned.fault?.isIn("depth") &&
          answered(planned, (reply) => plan(reply, refill, showing, () => setRefill("false"))),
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
  resets: () => ({ play: "" }),
  Page,
};
