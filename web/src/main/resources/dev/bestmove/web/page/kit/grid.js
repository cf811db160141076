// A grid of buttons. The Tab key stops on it only once, and the arrow keys move within it.
import { h, html, useState } from "./html.js";

/** @type {Record<string, number[] | undefined>} */
export const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} Key
 * @property {string} label
 * @property {string} class
 * @property {Content} [content]
 * @property {() => void} tap
 * @property {Record<string, unknown>} [attributes]
 */

/**
 * @typedef {object} Extras
 * @property {Record<string, unknown>} [attributes] those of the grid itself
 * @property {Content} [overlay] what is drawn across the buttons
 */

/** @param {{label: string, kind: string, rows: Key[][]} & Extras} props */
function Grid({ label, kind, rows, attributes, overlay }) {
  const [[wantedY, wantedX], setStop] = useState([0, 0]);
  const atY = Math.min(wantedY, rows.length - 1);
  const atX = Math.min(wantedX, (rows[atY]?.length ?? 0) - 1);

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function move(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const y = rows[atY + step[0]] ? atY + step[0] : atY;
    const next = event.currentTarget.querySelector(`[data-at="${y} ${Math.min(atX + step[1], rows[y].length - 1)}"]`);
    if (next instanceof HTMLElement) next.focus();
  }

  /** @type {(key: Key, y: number, x: number) => Content} */
  const cell = (key, y, x) =>
    html`<button
      type="button"
      key="${y} ${x}"
      data-at="${y} ${x}"
      class=${key.class}
      style=${{ gridArea: `${y + 1} / ${x + 1}` }}
      aria-label=${key.label}
      tabindex=${y === atY && x === atX ? 0 : -1}
      onFocus=${() => setStop([y, x])}
      onClick=${key.tap}
      ...${key.attributes}
    >
      ${key.content}
    </button>`;

  const columns = Math.max(1, ...rows.map((keys) => keys.length));
  return html`<div
    class="grid ${kind}"
    role="group"
    aria-label=${label}
    style=${{ "--columns": columns }}
    onKeyDown=${move}
    ...${attributes}
  >
    ${rows.flatMap((keys, y) => keys.map((key, x) => cell(key, y, x)))}${overlay}
  </div>`;
}

/**
 * @param {string} label
 * @param {string} kind the grid's CSS classes
 * @param {Key[][]} rows
 * @param {Extras} [extras]
 */
export const grid = (label, kind, rows, extras) => h(Grid, { key: label, label, kind, rows, ...extras });

/**
 * @template T
 * @param {T[][]} rows
 * @param {number} height
 * @param {number} width
 * @param {T} blank
 */
export const resized = (rows, height, width, blank) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_unused, x) => rows[y]?.[x] ?? blank));

/**
 * Returns the row and column of the first cell that an engine's message mentions, if any.
 * @param {string} message
 * @returns {Cell | undefined}
 */
export const cellNamedIn = (message) => /row (\d+), column (\d+)/.exec(message)?.slice(1).map(Number);
