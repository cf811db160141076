// The editor's brushes, and what a stroke of each does to a layout.
import { DIGITS } from "../match3/board.js";
import { cellBrushes, painted, solid } from "../match3/brushes.js";
import { among, same, valueAt } from "../match3/drawing.js";
import { exit, portalEnd, spawner } from "../match3/pictures.js";
import { tidied } from "./layout.js";
import { withPortal } from "./portals.js";
import { filled, mirrored, mirroredPortal } from "./tools.js";

/** @import { Brush, Swatch } from "../match3/brushes.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Mirrors } from "./tools.js" */

/** @typedef {Mirrors & {fill: boolean}} Tools */
/** @typedef {Swatch & {draw: (layout: Layout, stroke: Cell[], tools: Tools) => Layout}} LevelBrush */

const MAX_PAINTED_JELLY = 3;

/**
 * The cells that a stroke covers with the chosen tools. The stroke's first cell stays first.
 * @param {Layout} layout
 * @param {Cell[]} stroke
 * @param {Tools} tools
 */
const covered = (layout, stroke, tools, alongRows = false) =>
  mirrored(layout.rows, tools.fill ? filled(layout, stroke, alongRows) : stroke, tools);

/**
 * @param {Layout} layout
 * @param {Cell[]} cells
 * @param {number} depth
 */
function jellied(layout, cells, depth) {
  const jelly = layout.jelly.map((row) => [...row]);
  for (const [y, x] of cells) jelly[y - 1][x - 1] = depth;
  return jelly;
}

/** @type {(brush: Brush) => LevelBrush} */
const onCells = (brush) => ({
  ...brush,
  draw: (layout, stroke, tools) => ({ ...layout, rows: painted(layout.rows, brush, covered(layout, stroke, tools)) }),
});

const RANDOM = { ...solid("Random", "?"), help: "A ? is a piece that gets a random colour in each game." };

/** @type {LevelBrush} */
const JELLY = {
  name: "Jelly",
  sample: ".",
  marks: { kind: "jelly depth-2" },
  help: "Tap or drag on the board to lay jelly. Each tap adds a layer, and a fourth clears them.",
  refusal: "Jelly cannot lie on a wall or a gap.",
  draw(layout, stroke, tools) {
    const depth = valueAt(layout.jelly, stroke[0]) ?? 0;
    return {
      ...layout,
      jelly: jellied(layout, covered(layout, stroke, tools), depth < MAX_PAINTED_JELLY ? depth + 1 : 0),
    };
  },
};

/** @type {LevelBrush} */
const ERASER = {
  name: "Eraser",
  sample: ".",
  marks: { badges: "✕" },
  help: "Tap a cell to leave only a random piece there.",
  draw(layout, stroke, tools) {
    const cells = covered(layout, stroke, tools);
    const stays = (/** @type {Cell} */ cell) => !among(cells, cell);
    return {
      rows: painted(layout.rows, RANDOM, cells),
      jelly: jellied(layout, cells, 0),
      spawners: layout.spawners.filter(stays),
      exits: layout.exits.filter(stays),
      portals: layout.portals.filter(({ from, to }) => stays(from) && stays(to)),
    };
  },
};

/**
 * What a brush that marks spawners or exits does. Pieces fall downwards, so it fills and mirrors only sideways.
 * @param {"spawners" | "exits"} list
 * @returns {LevelBrush["draw"]}
 */
const marking = (list) => (layout, stroke, tools) => {
  const cells = covered(layout, stroke, { ...tools, upAndDown: false }, true);
  const others = layout[list].filter((cell) => !among(cells, cell));
  return { ...layout, [list]: among(layout[list], stroke[0]) ? others : [...others, ...cells] };
};

/**
 * It joins a stroke's first cell to its last. A stroke of one cell removes the portal that begins there.
 * @type {LevelBrush}
 */
export const PORTAL = {
  name: "Portal",
  sample: ".",
  marks: { badges: [portalEnd("in", 0), portalEnd("out", 0)] },
  help: "Tap the way in, then the way out. Tap a way in to remove its portal.",
  refusal: "A portal cannot begin or end on a wall or a gap.",
  draw(layout, stroke, { sideways }) {
    const portal = { from: stroke[0], to: stroke[stroke.length - 1] };
    const all = sideways ? [mirroredPortal(layout.rows, portal), portal] : [portal];
    const portals =
      stroke.length > 1
        ? tidied({ ...layout, portals: all }).portals.reduce(withPortal, layout.portals)
        : layout.portals.filter(({ from }) => !all.some((removed) => same(removed.from, from)));
    return { ...layout, portals };
  },
};

/**
 * @param {Record<string, unknown>} switches the level's rules
 * @returns {LevelBrush[]}
 */
export const levelBrushes = (switches) => [
  JELLY,
  ERASER,
  // A designer wants obstacles more often than pieces of a fixed colour, and a phone shows only the first few brushes.
  ...[...cellBrushes(DIGITS, { specials: switches.specials !== false, obstacles: true }), RANDOM]
    .toSorted((a, b) => Number(a.plain ?? false) - Number(b.plain ?? false))
    .map(onCells),
  {
    name: "Spawner",
    sample: ".",
    marks: { badges: spawner() },
    help: "Tap where new pieces enter. With none marked, they enter as the rules say.",
    refusal: "A spawner cannot be on a wall or a gap.",
    barred: switches.refill === false && "No new pieces fall in, so there are no spawners.",
    draw: marking("spawners"),
  },
  {
    name: "Exit",
    sample: ".",
    marks: { badges: exit() },
    help: "Tap where items leave. With none marked, they leave at the foot of each column.",
    refusal: "An exit cannot be on a wall or a gap.",
    draw: marking("exits"),
  },
  PORTAL,
];
