// Painting a level.
import { button, modes, row } from "../kit/controls.js";
import { closeDrawer, drawer } from "../kit/drawer.js";
import { html, useNarrow, useState } from "../kit/html.js";
import { AT_FAULT, board } from "../match3/board.js";
import { brushNamed, brushes, paintingHelp, sizeControls } from "../match3/brushes.js";
import { faultyCell, same, sizeOf, valueAt, written } from "../match3/drawing.js";
import { usePainting } from "../match3/gestures.js";
import { PORTAL, levelBrushes } from "./brushes.js";
import { editTo, isOpen, tidied, withSize } from "./layout.js";
import { hasLoop } from "./portals.js";
import { rulesIn } from "./settings.js";
import { hasUsualExits, portalLinks, terrain } from "./terrain.js";
import { symmetric } from "./tools.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Marks } from "../match3/board.js" */
/** @import { Tools } from "./brushes.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Field } from "./view.js" */

const PAINTED_FIELDS = ["board", "jelly", "spawners", "exits", "portals"];
const LOOP = "That would let pieces fall through a portal for ever, so it was not done.";
/** @type {Layout} */
const NO_LAYOUT = { rows: [], jelly: [], spawners: [], exits: [], portals: [] };

/**
 * @param {Tools} tools
 * @param {(tools: Tools) => void} setTools
 * @param {() => void} makeSymmetric
 */
function toolbar(tools, setTools, makeSymmetric) {
  /** @type {(name: "sideways" | "upAndDown", text: string, label: string) => Content} */
  const mirror = (name, text, label) =>
    button(text, () => setTools({ ...tools, [name]: !tools[name] }), {
      "aria-label": label,
      "aria-pressed": tools[name],
    });
  const choose = (/** @type {string} */ tool) => setTools({ ...tools, fill: tool === "fill" });
  const copy = tools.upAndDown
    ? `Copy the top ${tools.sideways ? "left quarter to the rest" : "half to the bottom"}`
    : "Copy the left half to the right";
  return row(
    modes("Tool", { draw: "Draw", fill: "Fill" }, tools.fill ? "fill" : "draw", choose),
    mirror("sideways", "Mirror ↔", "Mirror left and right"),
    mirror("upAndDown", "Mirror ↕", "Mirror top and bottom"),
    (tools.sideways || tools.upAndDown) && button(copy, makeSymmetric),
  );
}

/**
 * @typedef {object} Props
 * @property {Desk<Field>} desk
 * @property {Layout} [layout]
 * @property {Fault} [fault]
 * @property {(cell: Cell) => Marks | undefined} gains how much harder a cell makes the level, if that is on show
 * @property {Content[]} news what to say below the board, in place of the help
 */

/**
 * A hook that returns the board with its brushes, and on a phone the drawer that has the other tools.
 * @param {Props} props
 */
export function useEditor({ desk, layout = NO_LAYOUT, fault, gains, news }) {
  const { work } = desk;
  const narrow = useNarrow();
  const [brushName, setBrush] = useState("");
  const [tools, setTools] = useState({ fill: false, sideways: false, upAndDown: false });
  // The way in of an unfinished portal, and the reason for a refusal, last until the work changes.
  const [held, hold] = useState(/** @type {{work?: Work<Field>, wayIn?: Cell, refusal?: string}} */ ({}));
  const { wayIn, refusal } = held.work === work ? held : /** @type {typeof held} */ ({});
  const all = levelBrushes(rulesIn(work.rules).switches);
  const brush = brushNamed(all, brushName);
  const drawn = (/** @type {Cell[]} */ stroke) => tidied(brush.draw(layout, stroke, tools));

  /**
   * @param {Layout} next
   * @param {string} [ifUnchanged] what to say if there is nothing to do
   */
  function change(next, ifUnchanged) {
    if (hasLoop(next) && !hasLoop(layout)) return hold({ work, refusal: LOOP });
    const edit = editTo(work, layout, next);
    hold({ work, refusal: Object.keys(edit).length === 0 ? ifUnchanged : undefined });
    desk.edit(edit);
  }

  /** @param {Cell[]} stroke */
  function paint(stroke) {
    const [cell] = stroke;
    if (brush !== PORTAL || stroke.length > 1) return change(drawn(stroke), brush.refusal);
    if (!isOpen(layout.rows, cell)) return hold({ work, refusal: brush.refusal });
    if (wayIn) return same(wayIn, cell) ? hold({}) : change(drawn([wayIn, cell]));
    return layout.portals.some(({ from }) => same(from, cell)) ? change(drawn(stroke)) : hold({ work, wayIn: cell });
  }
  const painting = usePainting(layout.rows, paint);

  const { stroke } = painting;
  const begun = brush === PORTAL && stroke.length === 1 ? stroke[0] : wayIn;
  const shown = stroke.length > (brush === PORTAL ? 1 : 0) ? drawn(stroke) : layout;
  const onBoard = PAINTED_FIELDS.some((name) => fault?.isIn(name)) ? fault : undefined;
  const faulty = onBoard && faultyCell(onBoard, onBoard.isIn("jelly") ? work.jelly : work.board);
  const usualExits = shown.exits.length === 0 && hasUsualExits(written(shown.rows), work.exits);
  const ground = terrain(shown, shown.rows, usualExits);
  /** @param {Cell} cell */
  function marksOf(cell) {
    const marks = ground(cell, valueAt(shown.jelly, cell) ?? 0);
    /** @type {Marks | undefined} */
    const more = same(faulty, cell) ? AT_FAULT : same(begun, cell) ? { kind: "marked", told: ", picked" } : gains(cell);
    if (!more) return marks;
    return {
      kind: `${marks.kind} ${more.kind}`,
      told: `${marks.told}${more.told}`,
      badges: [marks.badges, more.badges],
    };
  }

  /** @param {string} name */
  function choose(name) {
    setBrush(name);
    hold({});
  }
  const prompt = refusal ?? (wayIn && "Now tap the way out.");
  const fills = tools.fill && brush !== PORTAL;
  const help = html`<p class="quiet">
    ${fills ? "Tap a cell to fill the whole area of cells like it." : paintingHelp(brush)}
    ${(tools.sideways || tools.upAndDown) && " The mirror is on."}
  </p>`;
  function makeSymmetric() {
    closeDrawer();
    change(symmetric(layout, tools), "The board is already the same on both sides.");
  }
  const more = [
    toolbar(tools, setTools, makeSymmetric),
    sizeControls(sizeOf(layout.rows), (height, width) => change(withSize(layout, height, width))),
  ];

  return {
    tools: narrow && drawer({ title: "Tools and size", label: "Tools" }, more),
    stage: [
      board("Level", shown.rows, Number, marksOf, painting, portalLinks(shown.portals, shown.rows)),
      brushes(all, brush, choose, Number),
      html`<div class="caption">${prompt ? html`<p role="status">${prompt}</p>` : news.length > 0 ? news : help}</div>`,
      !narrow && more,
    ],
  };
}
