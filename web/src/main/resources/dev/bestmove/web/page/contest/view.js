// The contest view. It shows a task's statement, solves an input and explains the answer, and judges your own output.
import { useAnswer, useErrand, useReply } from "../kit/answer.js";
import { Fault, inputFault } from "../kit/ask.js";
import { columns, goTo, headline, modes, note, panel, row, stack, undoButtons } from "../kit/controls.js";
import { drawer } from "../kit/drawer.js";
import { fieldsOf, select } from "../kit/fields.js";
import { explanation } from "../kit/figures.js";
import { openButton, textOf } from "../kit/files.js";
import { h, html, useNarrow } from "../kit/html.js";
import { answered, pending } from "../kit/status.js";
import { sentence, titled } from "../kit/words.js";
import tasks from "../tasks.js";

/** @import { Outline } from "../tasks.js" */
/** @typedef {keyof typeof BLANK} Field */

const BLANK = { input: "", output: "", language: "en" };
const SHOWN_CHARACTERS = 50_000;
const TYPING_MILLIS = 100;
export const TASKS = {
  skale: "skale: runs with jokers",
  puzzle: "puzzle: pairs of pieces",
  tabla: "tabla: the best swap",
};
/** @type {Record<string, string>} */
const LANGUAGES = { en: "English", hr: "Hrvatski", ro: "Română" };
/** @type {Record<string, string>} */
const VERDICTS = { right: "✓ Right", wrong: "✗ Wrong", unreadable: "✗ Not in the form asked for" };

/**
 * @param {Outline} part
 * @returns {Content}
 */
const typeset = (part) =>
  typeof part === "string" ? part : h(part[0], part[0] === "pre" ? { tabindex: 0 } : {}, part.slice(1).map(typeset));

/**
 * @param {Desk<Field>} desk
 * @param {Record<string, Outline>} statements
 */
function statement(desk, statements) {
  const language = Object.hasOwn(statements, desk.work.language) ? desk.work.language : "en";
  const offered = Object.fromEntries(Object.keys(statements).map((code) => [code, LANGUAGES[code] ?? code]));
  return [
    modes("Language", offered, language, (code) => desk.show({ language: code })),
    html`<div class="statement" lang=${language}>${typeset(statements[language])}</div>`,
  ];
}

/** @typedef {{output: string, why?: Reply<"contest.explain">, refusal?: Fault}} Solved */

/**
 * @param {Solved} solved
 * @param {boolean} narrow the reasons would then push the user's output off the screen, so they are in a drawer
 */
const solution = ({ output, why, refusal }, narrow) => [
  html`<pre id="answer" tabindex="0" lang=${refusal ? "ro" : undefined}>${output.slice(0, SHOWN_CHARACTERS)}</pre>`,
  output.length > SHOWN_CHARACTERS && note("Only the start is shown; the command line prints it all."),
  refusal && note("That is the task’s answer to an input that breaks its rules."),
  why &&
    html`<div class="verdict">
      <p>${why.summary}</p>
      ${narrow && drawer("Why", explanation(why))}
    </div>`,
  why && !narrow && explanation(why),
];

/** @param {Reply<"contest.check">} checked */
const judgement = ({ verdict, message }) =>
  html`<div class="judgement ${verdict}">
    ${headline(VERDICTS[verdict])}
    <p>${sentence(message)}</p>
  </div>`;

/** @param {{desk: Desk<Field>, variant: string}} props */
function Page({ desk, variant: task }) {
  const { input, output } = desk.work;
  const { refused, statements } = tasks[task];
  const narrow = useNarrow();
  const [opening, open] = useErrand(desk);
  const solved = useAnswer(
    input,
    /** @returns {Promise<Solved>} */
    async (run) => {
      const reply = await run.ask("contest.solve", { task, input }).catch(inputFault);
      if (reply instanceof Fault) {
        if (reply.kind !== "invalid" || !refused) throw reply;
        return { output: refused, refusal: reply };
      }
      return { output: reply.output, why: await run.ask("contest.explain", { task, input }) };
    },
    TYPING_MILLIS,
  );
  const judged = useReply("contest.check", output.trim() ? { task, input, output } : undefined, TYPING_MILLIS);
  const fault = solved.fault ?? solved.value?.refusal;
  const field = fieldsOf(desk, (name) => fault?.isIn(name) && fault);
  /** @type {(name: Field, label: string) => Content} */
  const file = (name, label) =>
    openButton(`${name}-file`, label, (chosen) => open(async () => ({ [name]: await textOf(chosen) })));

  const picker = select(
    { id: "task", label: "Task", value: task, set: goTo("contest", "task") },
    titled(Object.keys(tasks), TASKS),
  );
  const inputField = field.area("input", "Input", narrow ? 5 : 7);
  const answer = answered(solved, (value) => solution(value, narrow));
  const judge = [
    field.area("output", "Your program’s output", 3),
    output.trim() ? answered(judged, judgement) : note("Type or paste it here to have it judged."),
  ];
  const files = [row(file("input", "Open input"), file("output", "Open output"), undoButtons(desk)), pending(opening)];
  const text = statement(desk, statements);

  if (narrow)
    return html`<section class="panel exercise">
      <div class="terse">${row(picker, drawer({ title: "The statement", label: "Statement" }, text))}</div>
      ${inputField}
      <div class="field">
        <h2>The right answer</h2>
        ${answer}
      </div>
      ${judge} ${files}
    </section>`;
  return columns(
    stack(panel("The input", picker, inputField, files), panel("The right answer", answer)),
    stack(panel("Judge your own output", judge), panel("The statement", text)),
  );
}

/** @type {import("../kit/router.js").View<Field>} */
export const contest = {
  title: "Contest",
  variants: { field: "task", all: Object.keys(tasks) },
  blank: BLANK,
  example: (task) => ({ input: tasks[task].example }),
  Page,
};
