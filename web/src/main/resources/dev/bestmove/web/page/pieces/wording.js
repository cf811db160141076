// Rewords the engine's messages that are written for programmers, so that a player can act on them.
import { Fault } from "../kit/ask.js";
import { faultInFile } from "../kit/files.js";

/** @import { Answer } from "../kit/answer.js" */

export const COUNT_RULE = "a count is a whole number, a range such as 0-2, or “any”";

/** @param {Fault} fault */
function plainMessage(fault) {
  const { kind, message } = fault;
  if (kind === "limit" && /HTTP|heap/.test(message))
    return "this puzzle is too large for the page; use fewer pieces or a smaller board";
  if (fault.isIn("count") && !message.startsWith("the count is")) return COUNT_RULE;
  const [, what, name, guess] = /^unknown (set of pieces|field) (".*?")(; did you mean .*?\?)?/.exec(message) ?? [];
  if (what === "field") return `${name} is not part of a puzzle${guess ?? ""}`;
  if (what) return `there is no set called ${name}${guess ?? "; try pentominoes, soma or kanoodle"}`;
  return message.replace(/\bpieces\[(\d+)](?:\.(\w+))?/g, (_, index, part) =>
    [part && `the ${part} of`, `piece ${Number(index) + 1}`].filter(Boolean).join(" "),
  );
}

/** @param {Fault} fault */
const plainFault = (fault) => new Fault({ ...fault, message: plainMessage(fault) });

/**
 * An answer whose fault, if it has one, is in everyday words.
 * @template T
 * @param {Answer<T>} answer
 * @returns {Answer<T>}
 */
export const plainly = (answer) => (answer.fault ? { ...answer, fault: plainFault(answer.fault) } : answer);

/**
 * Says why a file was not opened.
 * @param {File} file
 * @param {Fault} fault
 */
export function fileFault(file, fault) {
  const { kind, line, message } = fault;
  const missing = /^the field "(.*?)" is missing/.exec(message)?.[1];
  if (!missing && !message.includes("JSON")) return faultInFile(file, plainFault(fault));
  const damage = line > 1 ? `, or it is damaged at line ${line}` : "";
  const cause = missing ? `: ${missing === "shape" ? "a piece" : "it"} has no ${missing}` : damage;
  return new Fault({ kind, message: `the file ${file.name} is not a puzzle file${cause}` });
}
