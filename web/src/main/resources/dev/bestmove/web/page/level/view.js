// The level view: edit a level, play it, and see how hard it is.
import { useErrand } from "../kit/answer.js";
import { useBack } from "../kit/back.js";
import { button, modes, row, undoButtons } from "../kit/controls.js";
import { closeDrawer, panelOrDrawer } from "../kit/drawer.js";
import { openButton, saveJson } from "../kit/files.js";
import { resized } from "../kit/grid.js";
import { h, html } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { listed } from "../kit/words.js";
import { written } from "../match3/drawing.js";
import { Workbench } from "../match3/workbench.js";
import { useAttempt } from "./attempt.js";
import { useCauses } from "./causes.js";
import { USUAL_WANTED, useDesign } from "./design.js";
import { useDifficulty } from "./difficulty.js";
import { useEditor } from "./editor.js";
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
const GOALS = {
  score: "a score",
  collect: "pieces to collect",
  allJelly: "all jelly",
  allCrates: "all crates",
  items: "items",
  locks: "locks",
  moss: "moss",
  specials: "special pieces",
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

/**
 * A line on what the board does not show: the move limit and the goals.
 * @param {Work<Field>} work
 */
function brief(work) {
  const goals = Object.entries(GOALS).flatMap(([field, goal]) =>
    ["", "false"].includes(work[/** @type {Field} */ (field)].trim()) ? [] : [goal],
  );
  const limit = work.moves.trim() ? `Move limit: ${work.moves.trim()}.` : "No move limit.";
  return html`<p class="quiet brief">${limit} Goals: ${listed(goals) || "none"}. A ? is a random piece.</p>`;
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
  const news = [design.news, causes.legend].filter(Boolean);
  const editor = useEditor({ desk, layout, fault, gains: causes.gains, news });
  const attempt = useAttempt(desk, level, playing);
  const setMode = (/** @type {string} */ mode) => desk.show({ mode });
  useBack(playing, () => setMode("edit"));

  /** @param {Partial<Work<Field>>} changes */
  function startWith(changes) {
    closeDrawer();
    desk.edit(changes);
  }
  const openFile = (/** @type {File} */ file) =>
    open(async (run) => {
      const fields = await openLevel(run, file);
      closeDrawer();
      return fields;
    });
  const files = panelOrDrawer(
    { title: "New levels and files", label: "New or save" },
    design.offer,
    row(
      button("New", () => startWith({ ...LEVEL, ...cleared([]), moves: "15", score: "150" })),
      button("Clear", () => startWith(cleared(layout?.rows ?? []))),
      openButton("file", "Open a file", openFile),
      button("Save as a file", () => saveJson(work.name.trim() || "level", level)),
    ),
    pending(opening),
  );

  return h(Workbench, {
    label: playing ? "The game" : "The win rate",
    summary: playing ? attempt.summary : difficulty.summary,
    toolbar: [
      modes("Mode", { edit: "Edit", play: "Play it" }, playing ? "play" : "edit", setMode),
      !playing && layout && editor.tools,
      undoButtons(desk),
    ],
    stage: playing ? attempt.stage : layout ? [editor.stage, brief(work)] : pending(reading),
    results: [difficulty.panel, causes.panel],
    settings: [files, settings(desk, fault, reading.fault !== undefined)],
    alone: playing,
  });
}

/** @type {import("../kit/router.js").View<Field>} */
export const level = {
  title: "Levels",
  blank: BLANK,
  example: () => EXAMPLE,
  resets: (changes) => (Object.keys(changes).some((name) => name !== "name" && name in LEVEL) ? { swaps: "" } : {}),
  Page,
};
