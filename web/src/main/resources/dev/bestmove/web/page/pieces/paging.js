// Controls for stepping through any number of items, which are numbered from 1.
import { repeatButton, row } from "../kit/controls.js";
import { textInput } from "../kit/fields.js";

/**
 * A number as it may be typed, with or without its separators; nothing if it is no number from 1.
 * @param {string} text
 */
export function numberIn(text) {
  const digits = text.replace(/[\s,]/g, "");
  return /^\d+$/.test(digits) && BigInt(digits) > 0n ? BigInt(digits) : undefined;
}

/**
 * The buttons stay, and count from the number that was last asked for, while its answer is on its way.
 * @param {{id: string, label: string, value: string, set: (value: string) => void}} input
 * @param {bigint} step
 * @param {number | bigint | undefined} last if it is known
 */
export function pager(input, step, last) {
  const number = numberIn(input.value) ?? 1n;
  const go = (/** @type {bigint} */ to) => input.set(String(to > 1n ? to : 1n));
  const end = last === undefined ? undefined : BigInt(last);
  return row(
    repeatButton("Previous", () => go(end !== undefined && number > end ? end : number - step), {
      disabled: number === 1n,
    }),
    textInput({ ...input, attributes: { inputmode: "numeric" } }),
    repeatButton("Next", () => go(number + step), { disabled: end !== undefined && number + step > end }),
  );
}
