// The level view: edit a level, play it, and see how hard it is.
import { useErrand } from "../kit/answer.js";
import { button, columns, modes, panel, row, stack, undoButtons } from "../kit/controls.js";
import { openButton, saveJson } from "../kit/files.js";
import { resized } from "../kit/grid.js";
import { h } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { written } from "../match3/drawing.js";
import { Attempt } from "./attempt.js";
import { useCauses } from "./causes.js";
import { USUAL_WANTED, useDesign } from "./design.js";
import { useDifficulty } from "./difficulty.js";
import { Editor } from "./editor.js";
import { LEVEL, openLevel, toLevel } from "./file.js";
import { useLayout } from "./layout.js";
import { settings } from "./settings.js";

/** @typedef {keyof typeof BLANK} Field */

const BLANK = {
  ...LEVEL,
  bot: "greedy",
  skill: "",
  games: "1000",
  wanted: USUAL_WANTED,
  mode: "edit",
  deal: "1",
  swaps: "",
};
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
 * @param {string[][]} rows
 */
function cleared(rows) {
  const bare = resized([], rows.length || DEFAULT_SIDE, rows[0]?.length ?? DEFAULT_SIDE, "?");
  return { board: written(bare), jelly: "", spawners: "", exits: "", portals: "", mode: "edit" };
}

/** @param {{desk: Desk<Field>}} props */
function Page({ desk }) {
  const { work } = desk;
  const level = toLevel(work);
  const { layout, reading } = useLayout(work, level);
  const difficulty = useDifficulty(desk, level);
  const { fault } = difficulty;
  const causes = useCauses(desk, difficulty, layout);
  const design = useDesign(desk, difficulty.request, fault);
  const [opening, open] = useErrand(desk);
  const playing = work.mode === "play";
  return stack(
    !playing && difficulty.summary,
    columns(
      panel(
        "The level",
        row(
          modes("Mode", { edit: "Edit", play: "Play it" }, playing ? "play" : "edit", (mode) => desk.show({ mode })),
          undoButtons(desk),
        ),
        !playing && design.offer,
        playing
          ? h(Attempt, { desk, level })
          : h(Editor, {
              desk,
              layout,
              reading,
              fault,
              gains: causes.gains,
              news: [design.news, causes.legend].filter(Boolean),
            }),
        row(
          button("New", () => desk.edit({ ...LEVEL, ...cleared([]), moves: "15", score: "150" })),
          button("Clear", () => desk.edit(cleared(layout?.rows ?? []))),
          openButton("file", "Open a file", (file) => open((run) => openLevel(run, file))),
          button("Save as a file", () => saveJson(work.name.trim() || "level", level)),
        ),
        pending(opening),
      ),
      stack(difficulty.tuning, causes.panel, difficulty.details),
      settings(desk, fault, reading.fault !== undefined),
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
