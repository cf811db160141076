// Buttons, panels and other small controls. Text is only ever inserted as text nodes and attribute values, never as
// HTML.
import { goToField } from "./fields.js";
import { html } from "./html.js";
import { linkTo } from "./router.js";
import { repeatable } from "./taps.js";

/**
 * @param {Content} text
 * @param {() => void} onClick
 * @param {Record<string, unknown>} [attributes]
 */
export const button = (text, onClick, attributes = {}) =>
  html`<button type="button" onClick=${onClick} ...${attributes}>${text}</button>`;

/**
 * A button that counts every tap, even the second of a double tap.
 * @param {string} text
 * @param {() => void} onClick
 * @param {Record<string, unknown>} [attributes]
 */
export const repeatButton = (text, onClick, attributes) =>
  button(text, onClick, { ...repeatable(text), ...attributes });

/**
 * @param {Content} text
 * @param {() => void} onClick
 */
export const primary = (text, onClick) => button(text, onClick, { class: "primary" });

/** @param {Content} text */
export const note = (text) => text && html`<p class="quiet">${text}</p>`;

/** @param {Content} text */
export const headline = (text) => html`<p class="headline" role="status">${text}</p>`;

/** @param {Content[]} children */
export const row = (...children) => html`<div class="row">${children}</div>`;

/** @param {Content[]} children */
export const stack = (...children) => html`<div class="stack">${children}</div>`;

/** @param {Content[]} children */
export const columns = (...children) => html`<div class="view">${children}</div>`;

/**
 * A line that stays at the top of the screen.
 * @param {string} label
 * @param {Content} content
 */
export const bar = (label, content) => html`<section class="bar" aria-label=${label}>${content}</section>`;

/**
 * The content of the bar: an answer, a line about it, and the button that acts on it.
 * @param {string} title
 * @param {Content} detail
 * @param {Content} [action]
 */
export const verdict = (title, detail, action) =>
  html`<div class="verdict">
    <p role="status"><strong>${title}</strong> ${detail}</p>
    ${action}
  </div>`;

/**
 * @param {string} title
 * @param {Content[]} children
 */
export const panel = (title, ...children) =>
  html`<section class="panel" key=${title}>
    <h2>${title}</h2>
    ${children}
  </section>`;

/**
 * @param {string} title
 * @param {unknown} urgent if truthy, opens the section, as when it holds an error; only the user closes it
 * @param {Content[]} children
 */
export const fold = (title, urgent, ...children) =>
  html`<details ref=${urgent ? unfold : undefined}>
    <summary>${title}</summary>
    ${stack(...children)}
  </details>`;

/** @param {HTMLDetailsElement | null} details */
const unfold = (details) => void details?.setAttribute("open", "");

/**
 * A group of toggle buttons, of which exactly one is pressed.
 * @param {string} label
 * @param {Record<string, string>} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export const modes = (label, options, chosen, choose) =>
  html`<div class="modes" role="group" aria-label=${label}>
    ${Object.entries(options).map(([value, text]) =>
      button(text, () => choose(value), { "aria-pressed": value === chosen }),
    )}
  </div>`;

/**
 * @param {string} noun
 * @param {number} value
 * @param {(value: number) => void} set
 * @param {number} least
 * @param {number} most
 */
export const stepper = (noun, value, set, least, most) =>
  html`<div class="stepper">
    ${button("−", () => set(value - 1), {
      ...repeatable(`fewer ${noun}s`),
      "aria-label": `Fewer ${noun}s`,
      disabled: value <= least,
    })}
    <span>${value} ${noun}${value === 1 ? "" : "s"}</span>
    ${button("+", () => set(value + 1), {
      ...repeatable(`more ${noun}s`),
      "aria-label": `More ${noun}s`,
      disabled: value >= most,
    })}
  </div>`;

/**
 * @template {string} F
 * @param {Desk<F>} desk
 */
export const undoButton = (desk) => repeatButton("Undo", () => desk.undo(), { disabled: desk.past.length === 0 });

/**
 * @template {string} F
 * @param {Desk<F>} desk
 */
export const redoButton = (desk) => repeatButton("Redo", () => desk.redo(), { disabled: desk.future.length === 0 });

/**
 * @template {string} F
 * @param {Desk<F>} desk
 */
export const undoButtons = (desk) => [undoButton(desk), redoButton(desk)];

/**
 * Returns a handler that switches a view to another game, task or puzzle, as following a link would.
 * @param {string} view
 * @param {string} field
 */
export const goTo = (view, field) => (/** @type {string} */ variant) => {
  location.hash = linkTo({ view, [field]: variant });
  // The view is rendered afresh, so put the focus back on the control that made the choice.
  requestAnimationFrame(() => goToField(field));
};
