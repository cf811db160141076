// Converts a level between the page's fields and a level file. An unfinished level converts in both directions, even if
// it is not valid yet.
import { Fault, inputFault, numeral } from "../kit/ask.js";
import { faultInFile, joined, textOf } from "../kit/files.js";
import { isObject, parsed, toJson } from "../kit/json.js";
import { plainFault } from "../match3/wording.js";
import { amountsIn, numbersIn, sharesIn } from "./numbers.js";

/** @import { Run } from "../kit/answer.js" */
/** @typedef {keyof typeof LEVEL} LevelField */

/** `rules` is a preset's name or JSON. `more` is JSON too: whatever a file has that the page has no control for. */
export const LEVEL = {
  name: "",
  rules: "classic",
  board: "",
  jelly: "",
  colours: "",
  weights: "",
  moves: "",
  score: "",
  collect: "",
  allJelly: "false",
  allCrates: "false",
  items: "",
  locks: "",
  moss: "",
  specials: "",
  stars: "",
  spawners: "",
  exits: "",
  portals: "",
  more: "",
};

/** A list that is empty, where a blank means the usual cells. */
const NONE = "none";

/** @param {string} text */
const lines = (text) => text.split(/\r?\n/).filter((line) => line.trim());

/**
 * @template T
 * @param {string} text
 * @param {(word: string) => T} read
 */
const listOf = (text, read) =>
  text.trim() === "" ? undefined : text.trim() === NONE ? [] : text.trim().split(/\s+/).map(read);

/** @param {string} word */
const cellOf = (word) => word.split(",").map(numeral);

/** @param {string} text */
const amountOf = (text) => (text.trim().toLowerCase() === "all" ? true : numeral(text));

/** @param {Work<LevelField>} work */
export function toLevel(work) {
  const pieces = amountsIn(work.collect).map(([colour, number]) => [colour, numeral(number || "?")]);
  const extra = parsed(work.more.trim() || "{}");
  // What is no object is left for the engine to refuse.
  const { goals, ...more } = isObject(extra) ? extra : { goals: {}, more: work.more };
  const level = {
    format: 1,
    name: work.name,
    rules: parsed(work.rules) ?? work.rules,
    board: lines(work.board),
    jelly: /[^\s.]/.test(work.jelly) ? lines(work.jelly) : undefined,
    spawners: listOf(work.spawners, cellOf),
    exits: listOf(work.exits, cellOf),
    portals: listOf(work.portals, (word) => word.split("-").map(cellOf)),
    colours: numeral(work.colours),
    weights: sharesIn(work.weights),
    moves: numeral(work.moves),
    goals: {
      score: numeral(work.score),
      collect: pieces.length > 0 ? Object.fromEntries(pieces) : undefined,
      jelly: work.allJelly === "true" || undefined,
      crates: work.allCrates === "true" || undefined,
      items: amountOf(work.items),
      locks: amountOf(work.locks),
      moss: amountOf(work.moss),
      specials: numeral(work.specials),
      ...(isObject(goals) && goals),
    },
    stars: numbersIn(work.stars),
    ...more,
  };
  return /** @type {Question<"match3.start">["level"]} */ (level);
}

/** @param {unknown} value */
const textFor = (value) => (typeof value === "object" && value !== null ? toJson(value) : String(value ?? ""));

/**
 * @param {unknown} list
 * @param {(item: unknown) => string} write
 */
const listFor = (list, write) => (Array.isArray(list) ? list.map(write).join(" ") || NONE : textFor(list));

/** @param {unknown} amount */
const amountFor = (amount) => (amount === true ? "all" : amount === false ? "" : textFor(amount));

/**
 * @param {Record<string, unknown>} level
 * @returns {Work<LevelField>}
 */
export function fromLevel(level) {
  const {
    format: _,
    name,
    rules,
    board,
    jelly,
    colours,
    weights,
    moves,
    goals,
    spawners,
    exits,
    portals,
    stars,
    ...more
  } = level;
  const {
    score,
    collect,
    jelly: allJelly,
    crates,
    items,
    locks,
    moss,
    specials,
    ...others
  } = isObject(goals) ? goals : {};
  // A checkbox cannot hold what is neither true nor false, and must not guess.
  for (const [goal, value] of Object.entries({ jelly: allJelly, crates })) {
    if (typeof (value ?? false) !== "boolean") others[goal] = value;
  }
  const extra = { ...more, ...(Object.keys(others).length > 0 && { goals: others }) };
  return {
    name: textFor(name),
    rules: textFor(rules ?? LEVEL.rules),
    board: joined(board),
    jelly: joined(jelly),
    colours: textFor(colours),
    weights: listFor(weights, textFor),
    moves: textFor(moves),
    score: textFor(score),
    collect: isObject(collect)
      ? Object.entries(collect)
          .map((pair) => pair.join(":"))
          .join(" ")
      : textFor(collect),
    allJelly: String(allJelly === true),
    allCrates: String(crates === true),
    items: amountFor(items),
    locks: amountFor(locks),
    moss: amountFor(moss),
    specials: textFor(specials),
    stars: listFor(stars, textFor),
    spawners: listFor(spawners, String),
    exits: listFor(exits, String),
    portals: listFor(portals, (ends) => [ends].flat().join("-")),
    more: Object.keys(extra).length > 0 ? toJson(extra) : "",
  };
}

/**
 * The engine reads a file in all its usual forms. One that it refuses still opens if it is a draft of this format.
 * @param {Run} run
 * @param {File} file
 */
export async function openLevel(run, file) {
  const text = await textOf(file);
  const opened = await run.ask("match3.level", { file: text }).catch(inputFault);
  if (!(opened instanceof Fault)) return fromLevel(opened.level);
  const draft = parsed(text);
  if (isObject(draft) && "board" in draft && !("pieces" in draft)) {
    if ((draft.format ?? 1) === 1) return fromLevel(draft);
    throw new Fault({ kind: "invalid", message: `the file ${file.name} is from another version of bestmove` });
  }
  // A file with comments is not a draft, but the engine can still say what is wrong with the level in it.
  if (draft === undefined && !/JSON|UTF-8/.test(opened.message)) throw faultInFile(file, plainFault(opened));
  const where = draft === undefined && opened.line > 1 ? `, or has a mistake near line ${opened.line}` : "";
  throw new Fault({ kind: "invalid", message: `the file ${file.name} is not a level${where}` });
}
