// The pieces view. The user packs a puzzle by hand or has it solved. The section for skyline pairs is below the puzzle.
import { useErrand } from "../kit/answer.js";
import { Fault, inputFault } from "../kit/ask.js";
import { button, columns, fold, goTo, panel, row, undoButtons } from "../kit/controls.js";
import { byField, fieldsOf, select } from "../kit/fields.js";
import { faultInFile, openButton, saveJson, textOf } from "../kit/files.js";
import { h } from "../kit/html.js";
import { pending } from "../kit/status.js";
import puzzles from "../puzzles.js";
import { Board } from "./board.js";
import { datePicker, isToday, moveToToday, today } from "./calendar.js";
import { pieceList } from "./list.js";
import { Pairs, pairs } from "./pairs.js";
import { PUZZLE, fromFile, toPuzzle, useParts } from "./puzzle.js";
import { useSolutions } from "./solutions.js";

/** @import { Run } from "../kit/answer.js" */
/** @typedef {keyof typeof BLANK} Field */

/** `daily` is set if `leave` was today's date when it was given. A calendar then follows the date. */
const BLANK = { ...PUZZLE, number: "1", hint: "", pad: "", daily: "" };
const TITLES = {
  pentominoes: "Pentominoes",
  katamino: "Katamino",
  beads: "Beads, as in Kanoodle",
  soma: "The Soma cube",
  calendar: "A calendar",
  chessboard: "A chessboard",
  own: "Your own",
};

/**
 * @param {Run} run
 * @param {File} file
 */
async function openPuzzle(run, file) {
  const opened = await run.ask("pieces.puzzle", { file: await textOf(file) }).catch(inputFault);
  if (opened instanceof Fault) throw faultInFile(file, opened);
  return fromFile(opened.puzzle);
}

/** @param {{desk: Desk<Field>, variant: string, aside?: Desk<string>}} props */
function Page({ desk, variant, aside }) {
  const { parts, piecesRead, boardRead } = useParts(desk.work);
  const { fault, content: solutions } = useSolutions(desk, parts);
  const [opening, open] = useErrand(desk);
  const field = fieldsOf(desk, byField(fault, piecesRead.fault, boardRead.fault));
  const { board } = parts;
  return columns(
    panel(
      "The puzzle",
      select({ id: "puzzle", label: "Puzzle", value: variant, set: goTo("pieces", "puzzle") }, TITLES),
      datePicker(desk),
      board ? h(Board, { desk, parts: { ...parts, board }, fault }) : row(undoButtons(desk)),
      !boardRead.fault?.inInput && pending(boardRead),
      row(field.check("flip", "Pieces may flip"), field.check("turn", "Pieces may turn")),
      fold(
        "As text, or a file",
        boardRead.fault?.inInput || piecesRead.fault?.inInput,
        field.area("pieces", "Pieces: a set, skylines, drawings, or JSON", 3),
        field.area("board", "Board: a size or a drawing", 3),
        field.area("placed", "Pieces in place", 3),
        field.area("labels", "Labels", 3),
        field.text("leave", "Labels to leave open"),
        row(
          openButton("file", "Open a file", (file) => open((run) => openPuzzle(run, file))),
          button("Save as a file", () => saveJson(variant, { format: 1, ...toPuzzle(desk.work) })),
        ),
        pending(opening),
      ),
    ),
    solutions,
    pieceList(desk, parts, piecesRead, fault),
    aside && h(Pairs, { desk: /** @type {Desk<import("./pairs.js").Field>} */ (aside) }),
  );
}

/** @param {string} puzzle */
function example(puzzle) {
  if (!Object.hasOwn(puzzles, puzzle))
    return puzzle === "pentominoes" ? { pieces: puzzle, board: "6x10" } : { board: "4x4" };
  return {
    ...fromFile(JSON.parse(puzzles[puzzle])),
    ...(puzzle === "calendar" && { leave: today().join(" "), daily: "true" }),
  };
}

/** @type {import("../kit/router.js").View<Field>} */
export const pieces = {
  title: "Pieces",
  variants: { field: "puzzle", all: Object.keys(TITLES), unnamed: "own" },
  blank: BLANK,
  example,
  resets: (changes) => ({
    ...(Object.keys(changes).some((name) => name in PUZZLE) && { number: "1" }),
    ...(changes.leave !== undefined && { daily: isToday(changes.leave) ? "true" : "" }),
  }),
  unlinked: ["daily"],
  resume: moveToToday,
  aside: pairs,
  Page,
};
