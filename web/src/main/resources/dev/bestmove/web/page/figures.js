// Draws the server's explanations.
import { div, el, note } from "./dom.js";

function figure({ caption, rows }) {
  const plain = rows.flat().every((tile) => tile.text.length === 1 && !tile.marked);
  const tile = ({ text, colour, marked }) =>
    el("span", { class: `tile colour-${colour}${marked ? " marked" : ""}` }, text);
  const picture = el(
    "div",
    { class: `grid figure${plain ? " small" : ""}`, "--columns": rows[0].length },
    rows.flat().map(tile),
  );
  return el("figure", {}, picture, el("figcaption", {}, caption));
}

export function explanation({ summary, sections }) {
  const section = ({ title, figures, notes }) =>
    div("stack", el("h3", {}, title), div("row top", figures.map(figure)), div("", notes.map(note)));
  return [el("p", {}, summary), sections.map(section)];
}
