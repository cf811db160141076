// The level view: edit a level, play it, and see how hard it is.
import { useErrand } from "../kit/answer.js";
import { button, columns, modes, panel, row, stack, undoButtons } from "../kit/controls.js";
import { openButton, saveJson } from "../kit/files.js";
import { resized } from "../kit/grid.js";
import { h } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { cells, isPlain, written } from "../match3/drawing.js";
import { Attempt } from "./attempt.js";
import { useDifficulty } from "./difficulty.js";
import { Editor } from "./editor.js";
import { LEVEL, openLevel, toLevel } from "./file.js";
import { settings } from "./settings.js";

/** @typedef {keyof typeof BLANK} Field */

const BLANK = { ...LEVEL, bot: "greedy", skill: "", games: "1000", wanted: "40", mode: "edit", deal: "1", swaps: "" };
const DEFAULT_SIDE = 8;
const EXAMPLE = {
  name: "Jelly pond",
  board: `_ ? ? ? ? ? ? _\n${"? ? ? ? ? ? ? ?\n".repeat(6)}? ? @ @:2 @:2 @ ? ?`,
  jelly: `${". . . . . . . .\n".repeat(2)}. . 1 1 1 1 . .\n. . 1 2 2 1 . .\n. . 1 1 1 1 . .${"\n. . . . . . . .".repeat(3)}`,
  colours: "6",
  moves: "18",
  allJelly: "true",
  allCrates: "true",
};

/**
 * A board of random pieces and nothing else, of the size of another.
 * @param {string} board
 */
function cleared(board) {
  const rows = isPlain(board) ? cells(board) : [];
  const bare = resized([], rows.length || DEFAULT_SIDE, rows[0]?.length ?? DEFAULT_SIDE, "?");
  return { board: written(bare), jelly: "", spawners: "", exits: "", portals: "", mode: "edit" };
}

/** @param {{desk: Desk<Field>}} props */
function Page({ desk }) {
  const { work } = desk;
  const level = toLevel(work);
  const { fault, summary, content: difficulty } = useDifficulty(desk, level);
  const [opening, open] = useErrand(desk);
  const playing = work.mode === "play";
  return stack(
    !playing && summary,
    columns(
      stack(
        panel(
          "The level",
          row(
            modes("Mode", { edit: "Edit", play: "Play it" }, playing ? "play" : "edit", (mode) => desk.show({ mode })),
            undoButtons(desk),
          ),
          playing ? h(Attempt, { desk, level }) : h(Editor, { desk, fault }),
          row(
            button("New", () => desk.edit({ ...LEVEL, ...cleared(""), moves: "15", score: "150" })),
            button("Clear", () => desk.edit(cleared(work.board))),
            openButton("file", "Open a file", (file) => open((run) => openLevel(run, file))),
            button("Save as a file", () => saveJson(work.name.trim() || "level", level)),
          ),
          pending(opening),
        ),
        settings(desk, fault),
      ),
      difficulty,
    ),
  );
}

/** @type {import("../kit/router.js").View<Field>} */
export const level = {
  title: "Levels",
  blank: BLANK,
  example: () => EXAMPLE,
  resets: (changes) => (Object.keys(changes).some((name) => name !== "name" && name in LEVEL) ? { swaps: "" } : {}),
  Page,
};
