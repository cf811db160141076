// Shows a solution in three dimensions, and builds it one move at a time.
import { useBack } from "../kit/back.js";
import { button, note, primary, repeatButton, row } from "../kit/controls.js";
import { h, html, useState } from "../kit/html.js";
import { cellsByLabel, pointsOf } from "./shapes.js";
import { Solid } from "./solid.js";

/** @import { Lattice } from "./grids.js" */
/** @import { Layers, Point } from "./shapes.js" */
/** @typedef {NonNullable<Reply<"pieces.pack">["steps"]>} Steps */

/**
 * A piece that is this many times as large as any other is taken for a box, and is drawn so that it can be seen into.
 */
const BOX_RATIO = 2;

/** @type {(point: Point, by: number[], times: number) => Point} */
const moved = (point, by, times) => point.map((value, axis) => value + times * by[axis]);

/**
 * The pieces that are together with those of a step, once it is made. Each has how far it is from its final place.
 * @param {Steps} steps
 * @param {number} index
 */
function after(steps, index) {
  /** @type {Map<string, number>} for each piece, the step that began its assembly */
  const assemblies = new Map();
  for (const [i, { pieces, onto }] of steps.slice(0, index + 1).entries()) {
    const assembly = assemblies.get(onto ?? pieces[0]) ?? i;
    for (const label of pieces) assemblies.set(label, assembly);
  }
  const together = [...assemblies].filter(([, assembly]) => assembly === assemblies.get(steps[index].pieces[0]));
  const shifts = new Map(together.map(([label]) => [label, [0, 0, 0]]));
  // The way in from outside is left out, so that every assembly is shown near its place.
  for (const { pieces, by } of steps.slice(index + 1).filter(({ onto }) => !onto)) {
    for (const label of pieces) {
      const shift = shifts.get(label);
      if (shift) shifts.set(label, moved(shift, by, -1));
    }
  }
  return shifts;
}

/** @param {{lattice: Lattice, packing: Layers, steps?: Steps, colourOf: (label: string) => string}} props */
export function Build({ lattice, packing, steps = [], colourOf }) {
  // The solid is shown finished while `index` is past the last step.
  const [index, setIndex] = useState(steps.length);
  const step = steps.at(index);
  const finish = () => setIndex(steps.length);
  useBack(step !== undefined, finish);
  const cells = cellsByLabel(packing);
  const shifts = step ? after(steps, index) : new Map([...cells.keys()].map((label) => [label, [0, 0, 0]]));
  const [largest, second = Infinity] = [...cells.values()]
    .map(({ length }) => length)
    .sort((one, other) => other - one);
  const bodies = [...shifts].map(([label, shift]) => {
    const points = (cells.get(label) ?? []).map((point) => moved(point, shift, 1));
    const [here, before] = [points[0], moved(points[0], step?.by ?? [0, 0, 0], -1)].map(lattice.centre);
    // A ball has no move of its own, and is lowered from above.
    const from = step?.onto && String(here) === String(before) ? [0, 0, 2] : moved(before, here, -1);
    const isBox = points.length === largest && largest > BOX_RATIO * second;
    return {
      label,
      points,
      colour: colourOf(label),
      opacity: isBox ? 0.25 : 1,
      from: step?.pieces.includes(label) ? from : undefined,
    };
  });
  const frame = [...pointsOf(packing), ...bodies.flatMap(({ points }) => points)];
  return html`<div class="stack build">
    ${h(Solid, { lattice, frame, bodies, label: step ? `After step ${index + 1}` : "The solution", moment: index })}
    ${step
      ? [
          row(
            repeatButton("Step back", () => setIndex(index - 1), { disabled: index === 0 }),
            repeatButton("Next step", () => setIndex(index + 1), { class: "primary" }),
            button("Skip to the end", finish),
          ),
          html`<p role="status">Step ${index + 1} of ${steps.length}. ${step.text}</p>`,
        ]
      : row(
          steps.length > 0 && primary("Build it step by step", () => setIndex(0)),
          note("Drag the picture to turn it."),
        )}
  </div>`;
}
