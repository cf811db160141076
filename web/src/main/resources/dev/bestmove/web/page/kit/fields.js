// Labelled form inputs, each of which shows its own error message.
import { uncover } from "./focus.js";
import { html } from "./html.js";
import { sentence } from "./words.js";

/** @import { Fault } from "./ask.js" */

const EXCERPT = 24;

/**
 * @typedef {object} Input
 * @property {string} id
 * @property {string} label
 * @property {string} value
 * @property {(value: string) => void} set
 * @property {Fault | false} [fault]
 * @property {Record<string, unknown>} [attributes]
 */

/**
 * Shows the part of a text where an error is, with the wrong word highlighted.
 * @param {string} text
 * @param {Fault} fault
 */
export function excerpt(text, { line, column }) {
  const letters = [...(text.split(/\r\n|\r|\n/, line)[line - 1] ?? "")];
  const before = letters.slice(Math.max(0, column - 1 - EXCERPT), column - 1).join("");
  const [, word, after] = /^(\S*)(.*)/s.exec(letters.slice(column - 1, column + EXCERPT).join("")) ?? [];
  return html`<code>${text.includes("\n") && `Line ${line}: `}${before}<mark>${word || "…"}</mark>${after}</code>`;
}

/**
 * @param {Input} input
 * @param {(attributes: Record<string, unknown>) => Content} control
 */
function labelled({ id, label, value, fault, attributes }, control, kind = "field") {
  const marks = fault && { "aria-invalid": true, "aria-describedby": `${id}-error` };
  return html`<div class=${kind} key=${id}>
    <label for=${id}>${label}</label>
    ${control({ id, ...marks, ...attributes })}
    ${fault &&
    html`<p class="error" id="${id}-error">${fault.line > 0 && excerpt(value, fault)}${sentence(fault.message)}</p>`}
  </div>`;
}

/** @param {Input} input */
const typing = ({ value, set }) => ({
  value,
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
  onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => set(event.currentTarget.value),
});

/** @param {Input} input */
export const textInput = (input) => labelled(input, (more) => html`<input ...${typing(input)} ...${more} />`);

/**
 * A drop-down list. If the value is not among the options, as can happen with a link, it is added as another option.
 * @param {Input} input
 * @param {Record<string, string>} options
 */
export function select(input, options) {
  const all = Object.hasOwn(options, input.value) ? options : { ...options, [input.value]: input.value };
  const change = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => input.set(event.currentTarget.value);
  return labelled(
    input,
    (more) =>
      html`<select value=${input.value} onChange=${change} ...${more}>
        ${Object.entries(all).map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`)}
      </select>`,
  );
}

/** @param {Input} input */
export function checkbox(input) {
  const change = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    input.set(String(event.currentTarget.checked));
  return labelled(
    input,
    (more) => html`<input type="checkbox" checked=${input.value === "true"} onChange=${change} ...${more} />`,
    "check",
  );
}

/**
 * Returns functions that create inputs which are bound to a desk's fields.
 * @template {string} F
 * @param {Desk<F>} desk
 * @param {(name: F) => Fault | false | undefined} faultOf
 */
export function fieldsOf(desk, faultOf) {
  /**
   * @param {F} id
   * @param {string} label
   * @param {boolean} typed
   * @param {Record<string, unknown>} [attributes]
   * @returns {Input}
   */
  const bound = (id, label, typed, attributes) => ({
    id,
    label,
    value: desk.work[id],
    set: (value) => desk.edit(/** @type {Partial<Work<F>>} */ ({ [id]: value }), typed ? id : ""),
    fault: faultOf(id),
    attributes,
  });
  return {
    /** @type {(name: F, label: string, placeholder?: string) => Content} */
    text: (name, label, placeholder) => textInput(bound(name, label, true, { placeholder })),
    /** @type {(name: F, label: string, placeholder?: string) => Content} */
    number: (name, label, placeholder) => textInput(bound(name, label, true, { placeholder, inputmode: "decimal" })),
    /** @type {(name: F, label: string, rows: number) => Content} */
    area(name, label, rows) {
      const input = bound(name, label, true, { rows });
      return labelled(input, (more) => html`<textarea ...${typing(input)} ...${more}></textarea>`);
    },
    /** @type {(name: F, label: string) => Content} */
    check: (name, label) => checkbox(bound(name, label, false)),
    /** @type {(name: F, label: string, options: Record<string, string>) => Content} */
    select: (name, label, options) => select(bound(name, label, false), options),
  };
}

/** @param {string} id */
export function goToField(id) {
  const input = document.getElementById(id);
  uncover(input);
  input?.focus();
}

/**
 * Returns a function that finds, for a field's name, the first of these faults that is in that field.
 * @param {(Fault | undefined)[]} faults
 */
export const byField =
  (...faults) =>
  (/** @type {string} */ name) =>
    faults.find((fault) => fault?.isIn(name));
