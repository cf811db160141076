// Reads the lists of numbers in a level's fields. A comma may separate two numbers, or the thousands of one.
import { numeral } from "../kit/ask.js";

/**
 * Splits a list into its items. In a list with spaces, 2,500 is one number. In one without, as in 100,200,300, the
 * commas separate the items, unless that would leave one such as 000.
 * @param {string} text
 */
function itemsIn(text) {
  const parts = text.split(/,?[\s;]+/).filter(Boolean);
  const isOneNumber = (/** @type {string} */ part) =>
    /^\d{1,3}(,\d{3})+$/.test(part) && (parts.length > 1 || part.includes(",0"));
  return parts.flatMap((part) => (isOneNumber(part) ? [part] : part.split(",").filter(Boolean)));
}

/**
 * A list of numbers, or undefined if the text is blank.
 * @param {string} text
 */
export const numbersIn = (text) => (text.trim() ? itemsIn(text).map(numeral) : undefined);

/**
 * The colours' weights. They may be percentages, which are kept to a tenth of a point.
 * @param {string} text
 */
export const sharesIn = (text) =>
  numbersIn(text.replace(/(\d+(?:\.\d+)?) ?%/g, (_, share) => String(Math.round(10 * Number(share)))));

/**
 * The colours and amounts in a text such as `3:20 4:1,000`.
 * @param {string} text
 * @returns {[string, string][]}
 */
export const amountsIn = (text) =>
  text
    .split(/[\s;]+|,(?=[^,\s]*:)|,\s/)
    .filter(Boolean)
    .map((pair) => [pair.split(":")[0], pair.split(":")[1] ?? ""]);
