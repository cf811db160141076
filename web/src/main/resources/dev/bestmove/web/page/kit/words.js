// Numbers and names as the page writes them.

/**
 * A browser that cannot read a large number exactly has only its first digits, and says so.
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
 * An engine's message as a sentence. A tile such as r7 keeps its case.
 * @param {string} text
 */
export const sentence = (text) => (/^[a-z]\d/.test(text) ? text : capital(text)) + (/[.?]$/.test(text) ? "" : ".");

/** @param {string} text */
export const words = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

export const newSeed = () => 1 + Math.floor(Math.random() * 1e9);

/**
 * A select's choices: the names that have titles, in that order, and then the others as they are.
 * @param {string[]} names
 * @param {Record<string, string>} titles
 */
export const titled = (names, titles) => ({
  ...titles,
  ...Object.fromEntries(names.map((name) => [name, titles[name] ?? name])),
});
