// The contest view: an input, its answer with the reasons, and a judge for your own output.
import { channel } from "./api.js";
import { div, el, headline, note, panel, show } from "./dom.js";
import { explanation } from "./figures.js";

const SHOWN_CHARACTERS = 50_000;
const TASKS = { skale: "skale: runs with jokers", puzzle: "puzzle: pairs of pieces", tabla: "tabla: the best swap" };
const INPUTS = {
  skale: "3\n7 J 7K 3H 8K 9K 6H 2P\n9 5P 2P 4H 3P J J J 5H 7H\n3 1T 2T 3T\n",
  puzzle: "5\n222\n432\n234\n123\n111\n",
  tabla: "3\n1 1 2\n2 2 1\n3 4 5\n",
};
const VERDICTS = { right: "✓ Right", wrong: "✗ Wrong", unreadable: "✗ Not in the form asked for" };

export const title = "Contest";
export const example = { task: "skale", input: INPUTS.skale, output: "" };

export function build(form) {
  const { state } = form;
  const [solving, judging] = [channel(60), channel(120)];
  const [answer, verdict] = [div("stack"), div("stack")];

  form.watch(async () => {
    answer.classList.add("stale");
    const request = { task: state.task, input: state.input };
    const solved = await solving("contest.solve", request);
    if (!form.report(solved.error, "task")) return;
    const why = await solving("contest.explain", request);
    if (!form.report(why.error, "task")) return;
    show(
      answer,
      el("pre", { tabindex: 0 }, solved.output.slice(0, SHOWN_CHARACTERS)),
      solved.output.length > SHOWN_CHARACTERS && note("Only the start is shown; the command line prints it all."),
      explanation(why),
    );
  }, ["task", "input"]);

  form.watch(async () => {
    judging.cancel();
    show(verdict);
    if (!state.output.trim()) return;
    const judged = await judging("contest.check", { task: state.task, input: state.input, output: state.output });
    show(
      verdict,
      judged.error
        ? note(`It cannot be judged: ${judged.error.message}`)
        : [headline(VERDICTS[judged.verdict]), el("p", {}, judged.message)],
    );
  });

  return div(
    "view",
    div(
      "stack",
      panel(
        "The input",
        form.select("task", "Task", TASKS, (task) => ({ input: INPUTS[task], output: "" })),
        form.area("input", "Input", 8),
        div(
          "row",
          form.file("input", "Open a file", (input) => form.set({ input })),
          form.undoButton(),
        ),
      ),
      panel("Judge your own output", form.area("output", "Your program's output", 4), verdict),
    ),
    panel("The answer, and why", answer),
  );
}
