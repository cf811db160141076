// Puts the match-3 engine's messages into everyday words. The engine writes for programmers, and names the fields of a
// request or a file.
import { Fault } from "../kit/ask.js";

/**
 * What a message calls each field.
 * @type {Record<string, string | undefined>}
 */
const SUBJECTS = {
  collect: "the number of pieces to collect",
  colours: "the number of colours",
  columns: "the number of columns",
  depth: "the number of moves ahead",
  games: "the number of games",
  items: "the number of items",
  locks: "the number of locks",
  moss: "the amount of moss",
  moves: "the move limit",
  rows: "the number of rows",
  score: "the score",
  seed: "the shuffle number",
  skill: "the skill",
  specials: "the number of special pieces",
  stars: "each score for a star",
  weights: "each colour's share",
};

/**
 * How to write the fields that hold cells.
 * @type {Record<string, string | undefined>}
 */
const FORMS = {
  spawners: "write each spawner as its row and column, such as 1,2",
  exits: "write each exit as its row and column, such as 8,3",
  portals: "write each portal as its way in and its way out, such as 6,1-1,6",
};

/** @type {[string | RegExp, string][]} */
const PHRASES = [
  [/settle the board first, or (.*)/, "$1, or let the board settle"],
  ["settle the board first", "let the board settle first"],
  ["refill uses the colours on the board, and it has none", "the board has no pieces yet"],
  ["the input ends here; expected a board, one row a line", "the board is blank. Type one row on each line"],
  [/^found (.*); expected a colour 1 to 9, .* or one of .*/, "$1 is not a piece. Use 1 to 9 for the colours"],
  [/^unknown field "more".*/, "the other settings from the file cannot be read"],
  [/^unknown field (".*?)[.]? Known: .*/, "a level has no setting called $1"],
  [/^stars has .*/, "give three scores, one for each star"],
  [/^the stars are at .*/, "give three scores from 0 up, the lowest first"],
  [/^there are (\d+) colours, but (\d+) weight/, "there are $1 colours, but $2 share"],
  ["every weight is 0; expected at least one colour", "at least one colour needs a share above 0"],
  ["the weights have", "the colours' shares have"],
  ["so a plan has depth 1", "so a plan can have only one move"],
  [/nothing enters under these rules.*/, "no new pieces fall in, so the level cannot have spawners"],
  [/There is no refill, so the rule spawners/, 'No new pieces fall in, so "Only from spawners"'],
  ["before all the refills were sampled", "early, so the estimates are rough"],
  ["before every move had a mean", "before every swap had an estimate"],
  [/Means take long.*?\./, "This board is too large for estimates, so only the points that are certain are shown."],
  [
    /(The figures for such a move are lower bounds|A mean that has one is a lower bound)/,
    "The true score may be higher",
  ],
  [/played to the full depth.*?\./, "played that far ahead, so this is only one move."],
  [/\bsample(s?) (was|were) cut off/, "trial$1 $2 cut off"],
  [/\bthe template\b/g, "the original"],
];

/**
 * Rewords an engine's note or message.
 * @param {string | undefined} text
 */
export const reworded = (text = "") => PHRASES.reduce((said, [from, to]) => said.replace(from, to), text);

/** @param {Fault} fault */
function messageOf({ field, message }) {
  // The error of a file names its field only in the message.
  const names = [...field.split(/[.[]/), ...(/^\w+(?=(?:\[\d+])* (?:is|has) )/.exec(message) ?? [])];
  const [subject, form] = [SUBJECTS, FORMS].map((table) => names.map((name) => table[name]).find(Boolean));
  const missing = /^the field "(\w+)" is missing/.exec(message)?.[1];
  if (missing) return `${subject ?? `the level's ${missing}`} is missing`;
  const [, expected] = /^\w+(?:\[\d+])* (?:is|has) .*; expected (.*)/.exec(message) ?? [];
  if (!expected || message.startsWith("stars has")) return reworded(message);
  if (form) return form;
  const range = /^(?:a number from )?(\d.* to .*)/.exec(expected)?.[1];
  if (subject && range) return `${subject} must be from ${range}`;
  if (subject && /number from/.test(expected)) return `${subject} is too large`;
  if (subject && expected.startsWith("true or false")) return `${subject} must be a whole number, or "all"`;
  if (subject) return `${subject} must be ${/whole/.test(expected) ? "a whole number" : "a number"}`;
  return /object|array|string|true or false/.test(expected)
    ? `the setting "${names.at(-1)}" cannot be read`
    : reworded(message);
}

/** @param {Fault} fault */
export const plainFault = (fault) => (fault.inInput ? new Fault({ ...fault, message: messageOf(fault) }) : fault);

/**
 * Whether a reworded error is one that letting the board settle would cure.
 * @param {Fault} fault
 */
export const needsSettling = (fault) => fault.message.includes("let the board settle");

/**
 * An answer whose error, if it has one, is in everyday words.
 * @template T
 * @param {import("../kit/answer.js").Answer<T>} answer
 * @returns {import("../kit/answer.js").Answer<T>}
 */
export const plainly = (answer) => ({ ...answer, fault: answer.fault && plainFault(answer.fault) });
