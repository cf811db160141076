// Building elements. Text only ever goes in as text nodes and attribute values.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== undefined && (value !== false || name.startsWith("aria-"))) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const div = (classes, ...children) => el("div", { class: classes }, children);
export const note = (text) => el("p", { class: "quiet" }, text);
export const headline = (text) => el("p", { class: "headline", role: "status" }, text);
export const panel = (title, ...children) => el("section", { class: "panel" }, el("h2", {}, title), children);
export const fold = (title, ...children) => el("details", {}, el("summary", {}, title), div("stack", children));

export const button = (text, onclick, attributes = {}) =>
  el("button", { type: "button", "data-key": text, onclick, ...attributes }, text);

/** Replaces an element's content. The keyboard's focus passes to the new element with the same data-key. */
export function show(container, ...children) {
  const key = container.contains(document.activeElement) && document.activeElement.dataset.key;
  container.replaceChildren(...present(children));
  container.classList.remove("stale");
  if (!key) return;
  const heirs = [...container.querySelectorAll("[data-key]:enabled")];
  (heirs.find((heir) => heir.dataset.key === key) ?? heirs[0])?.focus();
}

export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const range = (length) => Array.from({ length }, (_, index) => index);
export const newSeed = () => 1 + Math.floor(Math.random() * 1e9);

/**
 * A select's choices: the names that have titles, in that order, and then the others as they are.
 * @param {string[]} names
 * @param {Record<string, string>} titles
 * @returns {Record<string, string>}
 */
export const titled = (names, titles) => ({
  ...titles,
  ...Object.fromEntries(names.map((name) => [name, titles[name] ?? name])),
});
