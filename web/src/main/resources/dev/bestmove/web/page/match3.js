// The match-3 view: a board, its best moves, and a move played out.
import { channel } from "./api.js";
import { button, count, div, el, fold, headline, newSeed, note, panel, show, titled } from "./dom.js";
import { boardCell, brushes, cells, grid, painted } from "./grid.js";
import presets from "./presets.js";

const SWAP = "Swap";
const MARKED = 3;
const LISTED = 100;

export const title = "Match-3";
export const example = {
  rules: "classic",
  board: "3 1 4 4 2 3 5\n2 3 1 2 4 1 5\n1 1 2 3 3 4 6\n4 2 1 4 2 3 5\n2 4 1 5 1 2 6\n3 2 2 4 3 1 4\n5 6 5 5 4 6 3",
  rows: "7",
  columns: "7",
  colours: "6",
  seed: "1",
  settle: "false",
};

const same = (cell, y, x) => cell?.[0] === y + 1 && cell[1] === x + 1;
const named = ({ from, to }) => `row ${from[0]}, column ${from[1]} ${from[0] === to[0] ? "→ right" : "↓ down"}`;

/** Where pieces enter by chance one refill says little, so moves go by their means, and then their sure points. */
const byWorth = (moves) =>
  moves.toSorted((a, b) => (b.mean ?? 0) - (a.mean ?? 0) || (b.sure ?? b.score) - (a.sure ?? a.score));

function worth({ score, sure, mean, cutOff }) {
  if (sure === undefined) return count(score, "point");
  return mean === undefined ? `${sure} sure` : `${mean.toFixed(1)}${cutOff ? " or more" : ""} on average, ${sure} sure`;
}

async function animate(element, frames, duration) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  await element?.animate(still ? [] : frames, { duration, easing: "ease-in" }).finished;
}

export function build(form) {
  const { state } = form;
  const [ranking, playing, generating] = [channel(), channel(), channel()];
  const brush = brushes([..."123456789", ".", "_", "#", "@", "1:h", "1:v", "1:b", "*"], [SWAP]);
  const [stage, story, list] = [div("stack"), div("stack"), div("stack")];
  let ranked = { moves: [] };
  let picked;
  /** Counts changes of scene, so that an animation can tell when it has been overtaken. */
  let scene = 0;
  const request = () => ({
    rules: state.rules,
    board: state.board,
    seed: form.number("seed"),
    settle: form.on("settle"),
  });

  function draw(text, options) {
    const rows = cells(text);
    show(
      stage,
      grid("Board", "board", rows, (value, y, x) =>
        boardCell(value, { place: `row ${y + 1}, column ${x + 1}: `, ...options(y, x, rows) }),
      ),
    );
    return ([row, column]) => stage.querySelector(`[data-key="Board ${row - 1} ${column - 1}"] .gem`);
  }

  function rest() {
    scene++;
    show(story, note("The best moves are numbered. Choose one from the list, or tap two neighbours."));
    const top = ranked.moves.slice(0, MARKED);
    draw(ranked.board ?? state.board, (y, x, rows) => {
      const ranks = top.flatMap(({ from, to }, i) => (same(from, y, x) || same(to, y, x) ? [i + 1] : []));
      return {
        badge: !picked && ranks.join(" "),
        classes: (picked ? same(picked, y, x) : ranks[0] === 1) ? "marked" : "",
        onclick: () => tap(rows, y, x),
      };
    });
  }

  function tap(rows, y, x) {
    if (brush.value !== SWAP) {
      // A special's brush keeps the colour that the cell has.
      const special = brush.value.startsWith("1:") && /^[^\W_]/.test(rows[y][x]);
      return form.set({ board: painted(rows, y, x, special ? rows[y][x][0] + brush.value.slice(1) : brush.value) });
    }
    const from = picked;
    picked = from ? undefined : [y + 1, x + 1];
    rest();
    if (from && !same(from, y, x)) playOut({ from, to: [y + 1, x + 1] });
  }

  async function playOut({ from, to }) {
    const turn = await playing("match3.play", { ...request(), from, to });
    if (!form.report(turn.error, "move")) return;
    const mine = ++scene;
    const frame = (board, marked) =>
      draw(board, (y, x) => ({ classes: marked.some((cell) => same(cell, y, x)) ? "marked" : "", onclick: rest }));
    const controls = div(
      "row",
      button("Keep this board", () => form.set({ board: turn.board }), { class: "primary" }),
      button("Replay", () => playOut({ from, to })),
      button("Back", rest),
    );
    const status = headline("");
    show(story, status, controls);
    let board = turn.swapped;
    for (const [i, wave] of turn.waves.entries()) {
      status.textContent = `Wave ${i + 1} of ${turn.waves.length}: ${count(wave.score, "piece")}`;
      const gone = wave.vanished.map((piece) => piece.cell);
      const before = frame(board, gone);
      await Promise.all(
        gone.map((cell) => animate(before(cell), [{ scale: 1 }, { scale: 1.15, offset: 0.6 }, { scale: 0 }], 600)),
      );
      if (mine !== scene) return;
      board = wave.board;
      const after = frame(board, []);
      await Promise.all([
        ...wave.fell.map((fall) =>
          animate(
            after(fall.to),
            [
              { translate: `${125 * (fall.from[1] - fall.to[1])}% ${125 * (fall.from[0] - fall.to[0])}%` },
              { translate: "0 0" },
            ],
            300,
          ),
        ),
        ...wave.entered.map((piece) =>
          animate(
            after(piece.cell),
            [
              { translate: "0 -120%", opacity: 0 },
              { translate: "0 0", opacity: 1 },
            ],
            400,
          ),
        ),
      ]);
      if (mine !== scene) return;
    }
    frame(
      turn.board,
      turn.credits.flatMap((credit) => credit.line),
    );
    status.textContent = `Score ${turn.score}${turn.shuffled ? ". No move was left, so the board was shuffled." : ""}`;
  }

  const generate = async () => {
    const size = Object.fromEntries(["rows", "columns", "colours"].map((name) => [name, form.number(name)]));
    const made = await generating("match3.generate", { ...size, seed: newSeed() });
    if (form.report(made.error, "move")) form.set(made);
  };

  form.watch(async () => {
    [playing, generating].forEach((line) => line.cancel());
    ranked = { moves: [] };
    picked = undefined;
    rest();
    list.classList.add("stale");
    const reply = await ranking("match3.moves", request());
    if (!form.report(reply.error, "move")) return show(list, note("Correct the board to see its moves."));
    ranked = { ...reply, moves: byWorth(reply.moves) };
    rest();
    const item = (move, i) =>
      el(
        "li",
        {},
        el(
          "button",
          { type: "button", onclick: () => playOut(move) },
          `${i + 1}. ${named(move)}`,
          el("strong", {}, worth(move)),
        ),
      );
    show(
      list,
      headline(
        reply.moves.length
          ? `The best of ${count(reply.moves.length, "move")} scores ${ranked.moves[0].sure === undefined ? ranked.moves[0].score : worth(ranked.moves[0])}.`
          : "There is no legal move.",
      ),
      reply.note && note(reply.note),
      el("ol", { class: "list" }, ranked.moves.slice(0, LISTED).map(item)),
      reply.samples &&
        note(
          `Averages are estimates from ${count(reply.samples, "refill")}. Sure points come with any refill. A move is played out with this seed's.`,
        ),
    );
  }, ["rules", "board", "seed", "settle"]);

  return div(
    "view",
    panel(
      "The board",
      div(
        "row top",
        form.select("rules", "Rules", titled(presets.match3, { classic: "Classic", plain: "Plain" })),
        form.numeric("seed", "Refill seed"),
      ),
      stage,
      form.errorLine("move"),
      story,
      note("To paint, pick a brush and tap cells."),
      brush.box,
      fold(
        "Paste or type a board",
        form.area("board", "One row a line", 8),
        form.check("settle", "Let it settle first"),
      ),
    ),
    div(
      "stack",
      panel("Moves", list),
      panel(
        "A new board",
        div(
          "row top",
          form.numeric("rows", "Rows"),
          form.numeric("columns", "Columns"),
          form.numeric("colours", "Colours"),
        ),
        div("row", button("Generate", generate), form.undoButton()),
      ),
    ),
  );
}
