// The pictures of the home screen's jobs.
import { html } from "../kit/html.js";
import { card, meld } from "../rummy/cards.js";

const SIDE = 14;
/** @type {Record<string, string>} */
const COLOURS = { r: "#e5534b", y: "#f2b632", b: "#4c9dff", g: "#4cc38a", p: "#c38bf5", w: "#fffaf0", ".": "#fff2" };

/**
 * A small board, with a letter of {@link COLOURS} for each cell. A capital letter is outlined.
 * @param {string} drawing its rows, with spaces between them
 * @param {number} radius how round the cells are
 * @param {Content} [overlay]
 */
function cells(drawing, radius, overlay) {
  const rows = drawing.split(" ");
  const shapes = rows.flatMap((letters, y) =>
    [...letters].map(
      (letter, x) =>
        html`<rect
          x=${SIDE * x + 1}
          y=${SIDE * y + 1}
          width=${SIDE - 2}
          height=${SIDE - 2}
          rx=${radius}
          fill=${COLOURS[letter.toLowerCase()]}
          stroke=${/[A-Z]/.test(letter) ? "#fff" : "none"}
          stroke-width="2"
        />`,
    ),
  );
  return html`<svg viewBox="0 0 ${SIDE * rows[0].length} ${SIDE * rows.length}">${shapes}${overlay}</svg>`;
}

export const PICTURES = {
  camera: () => html`<span class="viewfinder">${meld(["r7", "b7", "k7"], { fromHand: [1] })}</span>`,
  hand: () =>
    html`<span class="fan">${["7H", "8H", "9H", "KS"].map((name) => card(name, { played: name === "KS" }))}</span>`,
  game: () => [html`<span class="card back"></span>`, card("QD"), card("r9")],
  puzzle: () => cells("rrrbbgg ryybb.g rypb..g yypppp.", 2),
  swap: () => cells("gbyrgpb yrRBrgy bpgybyg gybgprb", SIDE),
  level: () =>
    cells(
      "....... ....... ....... .......",
      2,
      html`<path d="M4 50C44 50 44 8 94 6" fill="none" stroke=${COLOURS.g} stroke-width="4" stroke-linecap="round" />
        <circle cx="46" cy="28" r="6" fill=${COLOURS.y} />`,
    ),
  task: () => html`<code>4 7K 8K 9K 10K<br /><b>✓ Right</b></code>`,
};
