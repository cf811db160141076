// The layout that Match-3 and Levels share: the answer, the board with its controls, and the panels around them. On a
// phone the panels are drawers, so that everything else fits on one screen.
import { bar, columns, row, stack } from "../kit/controls.js";
import { drawers } from "../kit/drawer.js";
import { html, useNarrow } from "../kit/html.js";

/**
 * @typedef {object} Props
 * @property {string} label what the bar is about
 * @property {Content} summary the bar's content
 * @property {Content[]} toolbar the controls above the board
 * @property {Content} stage the board, and what goes below it
 * @property {Content[]} results the panels that a wide screen has beside the board
 * @property {Content[]} settings those that it has below the board
 * @property {boolean} [alone] whether a phone shows the board with no drawers
 */

/** @param {Props} props */
export function Workbench({ label, summary, toolbar, stage, results, settings, alone }) {
  const narrow = useNarrow();
  return stack(
    bar(label, summary),
    columns(
      html`<section class="panel workbench" aria-label="The board">
        ${row(toolbar)}
        <div id="stage" class="stack">${stage}</div>
      </section>`,
      narrow ? !alone && drawers(results, settings) : [stack(results), stack(settings)],
    ),
  );
}
