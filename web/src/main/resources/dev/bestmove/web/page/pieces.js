// The pieces view: the puzzle to pack, and skyline pairs below it.
import { button, div, el, fold, note, panel, range, show } from "./dom.js";
import { cells, grid, resized } from "./grid.js";
import { packing } from "./packing.js";
import { pairs } from "./pairs.js";

const PAD = 5;

export const title = "Pieces";
export const example = {
  pieces: "pentominoes",
  board: "6x10",
  flip: "true",
  turn: "true",
  skylines: "222 432 234 123 111",
  mirror: "false",
};

const drawn = (rows) => rows.map((row) => row.join("")).join("\n");

/** Squares that a tap switches on and off. */
function sketch(label, rows, change) {
  return grid(label, "drawing", rows, (value, y, x) =>
    el("button", {
      type: "button",
      class: "square",
      "aria-label": `row ${y + 1}, column ${x + 1}`,
      "aria-pressed": value === "#",
      onclick: () => change(rows.with(y, rows[y].with(x, value === "#" ? "." : "#"))),
    }),
  );
}

function piecePad(form) {
  const box = div("stack");
  const blank = () => range(PAD).map(() => Array(PAD).fill("."));
  function draw(rows) {
    const add = () => {
      const others = /^\s*[a-wyz]+\s*$/i.test(form.state.pieces) ? "" : form.state.pieces.trimEnd();
      form.set({
        pieces: `${others}\n\n${drawn(
          rows.filter(
            (_, y) =>
              rows.slice(y).flat().includes("#") &&
              rows
                .slice(0, y + 1)
                .flat()
                .includes("#"),
          ),
        )}`.replace(/^\n+/, ""),
      });
      draw(blank());
    };
    show(
      box,
      sketch("New piece", rows, draw),
      div("row", button("Add this piece", add, { disabled: !rows.flat().includes("#") })),
    );
  }
  draw(blank());
  return box;
}

function boardPad(form) {
  const box = div("stack");
  form.watch(() => {
    const size = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(form.state.board);
    const tooLarge = size && Math.max(size[1], size[2]) > 64;
    // A tap rewrites the whole drawing, so only one in the plain notation is offered.
    const plain = size || /^[#.\r\n]*$/.test(form.state.board);
    const rows =
      tooLarge || !plain ? [] : cells(size ? resized([], Number(size[1]), Number(size[2]), "#") : form.state.board);
    show(
      box,
      sketch("Board", rows, (changed) => form.set({ board: drawn(changed) })),
    );
  }, ["board"]);
  return box;
}

export function build(form) {
  const set = (text, pieces, board) => button(text, () => form.set({ pieces, board }));
  return div(
    "view",
    panel(
      "The puzzle",
      div(
        "row",
        set("Pentominoes", "pentominoes", "6x10"),
        set("Tetrominoes", "tetrominoes", "4x5"),
        form.undoButton(),
      ),
      div(
        "row top",
        form.area("pieces", "Pieces: a set, skylines or drawings", 3),
        form.area("board", "Board: a size or a drawing", 3),
      ),
      note("Tap a square of the board to make or fill a hole."),
      boardPad(form),
      fold("Draw your own pieces", piecePad(form)),
      div("row", form.check("flip", "Pieces may flip"), form.check("turn", "Pieces may turn")),
      form.errorLine("puzzle"),
    ),
    panel("The packing", packing(form)),
    pairs(form),
  );
}
