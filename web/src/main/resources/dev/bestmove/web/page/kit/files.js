// Opens and saves the user's files.
import { Fault } from "./ask.js";
import { button } from "./controls.js";
import { html } from "./html.js";
import { toJson } from "./json.js";

const MAX_BYTES = 15 << 20;

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function textOf(file) {
  const refusal = (/** @type {string} */ cause) =>
    new Fault({ kind: "invalid", message: `the file ${file.name} ${cause}` });
  if (file.size > MAX_BYTES) throw refusal("is too large for the page; use the command line");
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsText(file);
  });
  if (typeof reader.result !== "string") throw refusal("cannot be read");
  if (reader.result.includes("\uFFFD")) throw refusal("is not UTF-8 text: save as UTF-8");
  return reader.result;
}

/**
 * @param {string} id
 * @param {Content} label
 * @param {(file: File) => void} receive
 * @param {Record<string, unknown>} [attributes] those of the file input, such as `accept`
 */
export function openButton(id, label, receive, attributes) {
  const change = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: picker }) => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) receive(file);
  };
  return [
    button(label, () => document.getElementById(id)?.click()),
    html`<input type="file" id=${id} hidden onChange=${change} ...${attributes} />`,
  ];
}

/**
 * @param {string} name
 * @param {unknown} content
 */
export function saveJson(name, content) {
  const href = URL.createObjectURL(new Blob([`${toJson(content, 2)}\n`], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Returns a fault whose message includes the file's name, line and column, since a file has no input to show them in.
 * @param {File} file
 * @param {Fault} fault
 */
export const faultInFile = (file, { kind, line, column, message }) =>
  new Fault({ kind, message: `in ${file.name}${line ? `, line ${line}, column ${column}` : ""}: ${message}` });

/**
 * Returns a drawing from a file as one string. The file may have a string, or an array of lines.
 * @param {unknown} drawing
 */
export const joined = (drawing) => [drawing ?? ""].flat().join("\n");
