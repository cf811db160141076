// The pieces view. The user packs a puzzle by hand or has it solved. The section for skyline pairs is below the puzzle.
import { button, columns, fold, goTo, panel, row, undoButtons } from "../kit/controls.js";
import { byField, fieldsOf, select } from "../kit/fields.js";
import { saveJson } from "../kit/files.js";
import { h, useEffect } from "../kit/html.js";
import { pending } from "../kit/status.js";
import puzzles from "../puzzles.js";
import { Board } from "./board.js";
import { datePicker, isToday, moveToToday, today } from "./calendar.js";
import { useChallenge } from "./challenge.js";
import { pieceList } from "./list.js";
import { useOpening } from "./opening.js";
import { Pairs, pairs } from "./pairs.js";
import { PUZZLE, fromFile, toPuzzle, useParts } from "./puzzle.js";
import { useSolutions } from "./solutions.js";

/** @typedef {keyof typeof BLANK} Field */

/**
 * `daily` is set if `leave` was today's date when it was given. A calendar then follows the date. `shown` is set once
 * the user has asked for the solution. `challenge` is the start of a challenge, and `about` describes it. `file` is the
 * name of the file that the puzzle came from.
 */
const BLANK = {
  ...PUZZLE,
  number: "1",
  hint: "",
  pad: "",
  daily: "",
  shown: "",
  grade: "2",
  challenge: "",
  about: "",
  file: "",
};
export const PUZZLES = {
  pentominoes: "Pentominoes",
  katamino: "Katamino",
  kanoodle: "Kanoodle, flat",
  pyramid: "Kanoodle, pyramid",
  "iq-puzzler": "IQ Puzzler Pro, flat",
  "iq-pyramid": "IQ Puzzler Pro, pyramid",
  beads: "Beads, half solved",
  soma: "The Soma cube",
  burr: "A six-piece burr",
  hexagons: "Hexagons",
  triangles: "Triangles",
  calendar: "A calendar",
  chessboard: "A chessboard",
  own: "Your own",
};
/** @type {Record<string, Partial<Work<Field>> | undefined>} the examples that have no file */
const SHORT_EXAMPLES = {
  pentominoes: { pieces: "pentominoes", board: "6x10" },
  kanoodle: { grid: "ball", pieces: "kanoodle", board: "5x11" },
  "iq-puzzler": { grid: "ball", pieces: "iq-puzzler", board: "5x11" },
  "iq-pyramid": { grid: "ball", pieces: "iq-puzzler", board: "pyramid 5" },
  triangles: { grid: "triangle", pieces: "hexiamonds", board: "6x6" },
  own: { board: "4x4" },
};
const GRIDS = { square: "Squares or cubes", triangle: "Triangles", hexagon: "Hexagons", ball: "Balls" };

/** @param {{desk: Desk<Field>, variant: string, aside?: Desk<string>}} props */
function Page({ desk, variant, aside }) {
  const { work } = desk;
  const { parts, implied, piecesRead, boardRead } = useParts(desk.work);
  const { fault, content: solutions } = useSolutions(desk, parts);
  const opening = useOpening(desk);
  const challenge = useChallenge(desk);
  // The page rewrites a set or a pyramid as plain drawings, so the grid that they imply has to be written down.
  useEffect(() => {
    if (implied && !work.grid) desk.show({ grid: implied });
  }, [implied, work.grid]);
  const original = { ...PUZZLE, file: "", ...example(variant) };
  const changed = Object.entries(original).some(
    ([name, value]) => name !== "placed" && work[/** @type {Field} */ (name)] !== value,
  );
  const restorable = variant !== "own" && (changed || (original.placed !== "" && work.placed !== original.placed));
  const field = fieldsOf(desk, byField(fault, piecesRead.fault, boardRead.fault));
  const { board } = parts;
  return columns(
    panel(
      "The puzzle",
      row(
        select(
          { id: "puzzle", label: "Puzzle", value: variant, set: goTo("pieces", "puzzle") },
          {
            ...PUZZLES,
            ...(work.file && {
              [variant]: `${work.file} (in place of “${PUZZLES[/** @type {keyof typeof PUZZLES} */ (variant)]}”)`,
            }),
          },
        ),
        opening.button,
        restorable && button("Restore the example", () => desk.edit(original)),
      ),
      opening.status,
      datePicker(desk),
      challenge,
      board ? h(Board, { desk, parts: { ...parts, board }, fault }) : row(undoButtons(desk)),
      !boardRead.fault?.inInput && pending(boardRead),
      row(
        select(
          { id: "grid", label: "Cells", value: work.grid || "square", set: (grid) => desk.edit({ grid, placed: "" }) },
          GRIDS,
        ),
        field.check("flip", "Pieces may flip"),
        field.check("turn", "Pieces may turn"),
      ),
      fold(
        "As text, or a file",
        boardRead.fault?.inInput || piecesRead.fault?.inInput,
        field.area("pieces", "Pieces: a set, skylines, drawings, or JSON", 3),
        field.area("board", "Board: a size or a drawing", 3),
        field.area("placed", "Pieces in place", 3),
        field.area("labels", "Labels", 3),
        field.text("leave", "Labels to leave open"),
        work.colours && field.area("colours", "Colours of the board", 3),
        row(
          button("Save as a file", () =>
            saveJson(work.file.replace(/\..*/, "") || variant, { format: 1, ...toPuzzle(work) }),
          ),
        ),
      ),
    ),
    solutions,
    pieceList(desk, parts, piecesRead, fault),
    aside && h(Pairs, { desk: /** @type {Desk<import("./pairs.js").Field>} */ (aside) }),
  );
}

/**
 * @param {string} puzzle
 * @returns {Partial<Work<Field>>}
 */
function example(puzzle) {
  const short = SHORT_EXAMPLES[puzzle];
  if (short) return short;
  return {
    ...fromFile(JSON.parse(puzzles[puzzle])),
    ...(puzzle === "calendar" && { leave: today().join(" "), daily: "true" }),
  };
}

/** @type {import("../kit/router.js").View<Field>} */
export const pieces = {
  title: "Pieces",
  variants: { field: "puzzle", all: Object.keys(PUZZLES), unnamed: "own" },
  blank: BLANK,
  example,
  resets: (changes) => ({
    ...(Object.keys(changes).some((name) => name in PUZZLE) && { number: "1" }),
    ...(Object.keys(changes).some((name) => name in PUZZLE && name !== "placed") && { challenge: "", about: "" }),
    ...(changes.leave !== undefined && { daily: isToday(changes.leave) ? "true" : "" }),
  }),
  unlinked: ["daily"],
  resume: moveToToday,
  aside: pairs,
  Page,
};
