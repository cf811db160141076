// Draws the explanations that the engines return: a summary, and sections with figures made of tiles.
import { note, stack } from "./controls.js";
import { html } from "./html.js";

/** @typedef {Reply<"contest.explain">} Explanation */
/** @typedef {Explanation["sections"][number]["figures"][number]} Figure */

/** @param {Figure} figure */
function picture({ caption, rows }) {
  const plain = rows.flat().every((tile) => tile.text.length === 1 && !tile.marked);
  const tiles = rows.map((row, y) =>
    row.map(
      ({ text, colour, marked }) =>
        html`<span class="tile colour-${colour} ${marked ? "marked" : ""}" style=${{ gridRow: `${y + 1}` }}
          >${text}</span
        >`,
    ),
  );
  const style = { "--columns": Math.max(1, ...rows.map((row) => row.length)) };
  return html`<figure>
    <div class="grid figure ${plain ? "small" : ""}" style=${style}>${tiles}</div>
    <figcaption>${caption}</figcaption>
  </figure>`;
}

/** @param {Figure[]} all */
export const figures = (all) => html`<div class="row top">${all.map(picture)}</div>`;

/** @param {Explanation} why */
export const explanation = ({ summary, sections }) => [
  html`<p>${summary}</p>`,
  sections.map((section) =>
    stack(html`<h3>${section.title}</h3>`, figures(section.figures), html`<div>${section.notes.map(note)}</div>`),
  ),
];
