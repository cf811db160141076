// A grid of buttons that is one stop for the Tab key, and the pieces of a match-3 board.
import { button, el, range, show } from "./dom.js";

const MOST_SIDE = 64;

/** `cell(value, row, column)` makes each button. */
export function grid(label, classes, rows, cell) {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const buttons = rows.map((row, y) => row.map((value, x) => cell(value, y, x)));
  buttons.forEach((row, y) =>
    row.forEach((item, x) => {
      item.dataset.key = `${label} ${y} ${x}`;
      item.tabIndex = x + y === 0 ? 0 : -1;
      item.style.gridArea = `${y + 1} / ${x + 1}`;
      item.addEventListener("focus", () =>
        buttons.flat().forEach((other) => (other.tabIndex = other === item ? 0 : -1)),
      );
      item.addEventListener("keydown", (event) => {
        const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
        if (!step) return;
        event.preventDefault();
        const next = buttons[y + step[0]] ?? row;
        next[Math.min(x + step[1], next.length - 1)]?.focus();
      });
    }),
  );
  return el("div", { class: `grid ${classes}`, role: "group", "aria-label": label, "--columns": columns }, buttons);
}

/** A typed drawing as rows of cells, for display and painting; the server is the judge of it. */
export function cells(text) {
  const rows = text
    .split(/[\r\n]+/)
    .map((line) => line.match(/[^\s,;"](:[^\s,;"])*/gu) ?? [])
    .filter((row) => row.length);
  return rows.length > MOST_SIDE || rows.some((row) => row.length > MOST_SIDE) ? [] : rows;
}

/** Whether `cells` reads a drawing as the server does: it has no title, brackets, slashes or empty fields. */
export const isPlain = (text) => !/[[({/'=]|\p{L}{2}|^[ "]*[,;\t]|[,;\t][ "]*[,;\t]/mu.test(text);

export const written = (rows) => rows.map((row) => row.join(" ")).join("\n");

export const painted = (rows, y, x, value) => written(rows.with(y, rows[y].with(x, value)));

export const resized = (rows, height, width, blank) =>
  written(
    range(Math.min(MOST_SIDE, height)).map((y) => range(Math.min(MOST_SIDE, width)).map((x) => rows[y]?.[x] ?? blank)),
  );

const NAMES = {
  ".": "empty",
  _: "gap",
  "#": "wall",
  "?": "random piece",
  "*": "colour bomb",
  "@": "crate",
  "&": "moss",
  $: "item",
  "^": "flyer",
};
const KINDS = { h: ["↔", "striped across"], v: ["↕", "striped down"], b: ["✸", "bomb"] };

function gem(symbol, kind) {
  if (symbol === "@") return el("span", { class: "gem crate" }, kind ?? "1");
  if ("&$^".includes(symbol)) return el("span", { class: `gem ${NAMES[symbol]}` }, symbol);
  if (symbol in NAMES)
    return "?*".includes(symbol) && el("span", { class: symbol === "*" ? "gem rainbow" : "gem" }, symbol);
  const colour = Number(symbol) || 1 + "WKRGBOPC".indexOf(symbol) || 1 + (symbol.charCodeAt(0) % 9);
  return el("span", { class: `gem colour-${colour} kind-${kind}` }, symbol + (KINDS[kind]?.[0] ?? ""));
}

/** One cell of a match-3 board. */
export function boardCell(value, { place = "", classes = "", badge, onclick }) {
  const symbol = value[0].toUpperCase();
  const locked = /:l$/i.test(value);
  const kind = value.replace(/:l$/i, "")[2]?.toLowerCase();
  const name =
    `${place}${locked ? "locked " : ""}${NAMES[symbol] ?? `colour ${symbol}`} ${KINDS[kind]?.[1] ?? kind ?? ""}`.trim();
  const ground = { _: "gap", "#": "wall" }[symbol] ?? "";
  return el(
    "button",
    {
      type: "button",
      class: `cell ${ground} ${locked ? "locked" : ""} ${classes}`,
      "aria-label": name,
      title: name,
      onclick,
    },
    gem(symbol, kind),
    badge && el("span", { class: "badge" }, badge),
  );
}

/** A row of things to paint with. `tools` are words for brushes that are no cell. */
export function brushes(values, tools) {
  const box = el("div", { class: "brushes", role: "group", "aria-label": "Brush" });
  const picker = { box, value: tools[0] };
  const draw = () => {
    const items = [...tools.map((tool) => button(tool, () => {})), ...values.map((value) => boardCell(value, {}))];
    [...tools, ...values].forEach((value, i) => {
      items[i].dataset.key = value;
      items[i].setAttribute("aria-pressed", value === picker.value);
      items[i].addEventListener("click", () => {
        picker.value = value;
        draw();
      });
    });
    show(box, items);
  };
  draw();
  return picker;
}
