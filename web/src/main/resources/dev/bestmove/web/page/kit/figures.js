// Draws the explanations that the engines return: sections with figures made of tiles.
import { note, stack } from "./controls.js";
import { html } from "./html.js";

/** @typedef {Reply<"contest.explain">} Explanation */
/** @typedef {Explanation["sections"][number]["figures"][number]} Figure */

/** A card, as its rank and its suit. */
const CARD = /^(\d+)([A-Z])$/;

/** @param {Figure} figure */
function picture({ caption, rows }) {
  const plain = rows.flat().every((tile) => tile.text.length === 1 && !tile.marked);
  const cards = rows.flat().some((tile) => CARD.test(tile.text));
  const tiles = rows.map((row, y) =>
    row.map(
      ({ text, colour, marked }) =>
        html`<span class="tile colour-${colour} ${marked ? "marked" : ""}" style=${{ gridRow: `${y + 1}` }}
          >${text.replace(CARD, "$1\n$2")}</span
        >`,
    ),
  );
  const style = { "--columns": Math.max(1, ...rows.map((row) => row.length)) };
  return html`<figure>
    <div class="grid figure ${plain ? "small" : cards ? "cards" : ""}" style=${style}>${tiles}</div>
    <figcaption>${caption}</figcaption>
  </figure>`;
}

/** @param {Figure[]} all */
export const figures = (all) => html`<div class="row top">${all.map(picture)}</div>`;

/** @param {Explanation} why */
export const explanation = ({ sections }) =>
  sections.map((section) =>
    stack(html`<h3>${section.title}</h3>`, figures(section.figures), html`<div>${section.notes.map(note)}</div>`),
  );
