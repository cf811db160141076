// Formats the numbers, sentences and names that the page shows.

/**
 * Formats a whole number with thousands separators. If the browser could not parse a large number exactly, it is shown
 * as "about" its first digits.
 * @param {number | bigint} number
 */
export const figure = (number) =>
  typeof number === "bigint" || Number.isSafeInteger(number)
    ? number.toLocaleString("en")
    : `about ${number.toExponential(3).replace("e+", " × 10^")}`;

/**
 * @param {number | bigint} number
 * @param {string} noun
 */
export const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Turns an engine's message into a sentence, with a capital and a full stop. A leading tile such as r7 keeps its case.
 * @param {string} text
 */
export const sentence = (text) => (/^[a-z]\d/.test(text) ? text : capital(text)) + (/[.?]$/.test(text) ? "" : ".");

/** @param {string} text */
export const words = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

export const newSeed = () => 1 + Math.floor(Math.random() * 1e9);

/**
 * Returns the options for a drop-down list. Names that have titles come first, in the order of `titles`. The other
 * names follow, and serve as their own titles.
 * @param {string[]} names
 * @param {Record<string, string>} titles
 */
export const titled = (names, titles) => ({
  ...titles,
  ...Object.fromEntries(names.map((name) => [name, titles[name] ?? name])),
});

/**
 * Joins words as in "A, B and C", or "A, B or C".
 * @param {string[]} items
 * @param {"and" | "or"} [word]
 */
export const listed = (items, word = "and") =>
  new Intl.ListFormat("en-GB", { type: word === "or" ? "disjunction" : "conjunction" }).format(items);
