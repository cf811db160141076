// The pieces view. The user packs a puzzle by hand or has it solved. On a phone, the solution takes the board's place,
// and everything that changes the puzzle is in a drawer.
import { useBack } from "../kit/back.js";
import { columns, fold, panel, row, stack, undoButtons } from "../kit/controls.js";
import { drawer, drawers } from "../kit/drawer.js";
import { byField } from "../kit/fields.js";
import { h, html, useEffect, useNarrow, useState } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { Board } from "./board.js";
import { datePicker, isToday, moveToToday } from "./calendar.js";
import { useChallenge } from "./challenge.js";
import { PUZZLES, example, puzzlePicker, restoreButton } from "./examples.js";
import { pieceList } from "./list.js";
import { useOpening } from "./opening.js";
import { outlineControls } from "./outline.js";
import { Pairs, pairs } from "./pairs.js";
import { PUZZLE, useParts } from "./puzzle.js";
import { useSolutions } from "./search.js";
import { solutionDetails } from "./solutions.js";
import { saveButton, textFields } from "./text.js";
import { verdictBar } from "./verdict.js";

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

/** @param {{desk: Desk<Field>, variant: string, aside?: Desk<string>}} props */
function Page({ desk, variant, aside }) {
  const { work } = desk;
  const narrow = useNarrow();
  const { parts, implied, piecesRead, boardRead } = useParts(work);
  const solutions = useSolutions(desk);
  const opening = useOpening(desk);
  const challenge = useChallenge(desk);
  const [mode, setMode] = useState("place");
  const tapping = { mode, setMode };
  // The page rewrites a set or a pyramid as plain drawings, so the grid that they imply has to be written down.
  useEffect(() => {
    if (implied && !work.grid) desk.show({ grid: implied });
  }, [implied, work.grid]);

  const replacesBoard = narrow && solutions.shown;
  useBack(replacesBoard, solutions.hide);
  useBack(narrow && mode !== "place", () => setMode("place"));
  // The user now needs the board, and a solution that turns up later must not take it away.
  const needsBoard = narrow && (mode !== "place" || (solutions.unsolvable && solutions.found.state !== "working"));
  useEffect(() => {
    if (needsBoard) solutions.hide();
  }, [needsBoard]);

  function show() {
    setMode("place");
    desk.show({ shown: "true" });
  }

  const { board } = parts;
  const { fault } = solutions.found;
  const details = solutionDetails(desk, parts, solutions);
  const stage = html`<section class="panel stage" aria-label="The puzzle">
    ${datePicker(desk)}
    ${replacesBoard
      ? details
      : board
        ? h(Board, { desk, parts: { ...parts, board }, tapping, fault, about: challenge.about })
        : row(undoButtons(desk))}
    ${!boardRead.fault?.inInput && pending(boardRead)} ${!narrow && !solutions.shown && details}
  </section>`;
  const [picker, restore, save] = [
    puzzlePicker(work, variant),
    restoreButton(desk, variant),
    saveButton(work, variant),
  ];
  const outline = outlineControls(desk, parts, tapping);
  const list = pieceList(desk, parts, piecesRead, fault);
  const text = textFields(desk, byField(fault, piecesRead.fault, boardRead.fault));
  const whichFit = aside && h(Pairs, { desk: /** @type {Desk<import("./pairs.js").Field>} */ (aside) });

  const inDrawers = () => [
    html`<section class="panel" aria-label="Change the puzzle">
      <div class="terse">${row(picker, drawer("Challenge", challenge.controls))}</div>
      ${opening.status}
      ${drawers(
        drawer({ title: "The pieces", label: "Pieces" }, list),
        drawer({ title: "The board", label: "Board" }, outline),
        drawer("Text or file", row(opening.button, save), text),
        whichFit,
        restore,
      )}
    </section>`,
  ];
  const inPanels = () => [
    stack(
      solutions.shown && panel("The solution", details),
      panel(
        "The puzzle",
        row(picker, opening.button, restore),
        opening.status,
        challenge.controls,
        fold("As text, or a file", boardRead.fault?.inInput || piecesRead.fault?.inInput, text, row(save)),
      ),
      panel("The board", outline),
      panel("The pieces", list),
    ),
    whichFit,
  ];
  return stack(verdictBar(work, parts, solutions, show), columns(stage, narrow ? inDrawers() : inPanels()));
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
