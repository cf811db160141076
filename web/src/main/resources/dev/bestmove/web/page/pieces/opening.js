// Opens a puzzle file or a BurrTools file, and lets the user choose among the problems of the latter.
import { useErrand } from "../kit/answer.js";
import { Fault, inputFault } from "../kit/ask.js";
import { closeDrawer } from "../kit/drawer.js";
import { select } from "../kit/fields.js";
import { openButton, textOf } from "../kit/files.js";
import { useState } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { elementsOf, isBurrTools } from "./burrtools.js";
import { fromFile } from "./puzzle.js";
import { fileFault } from "./wording.js";

/** @import { Run } from "../kit/answer.js" */
/** @import { Field } from "./view.js" */

/** @param {Desk<Field>} desk */
export function useOpening(desk) {
  const [opening, open] = useErrand(desk);
  const [source, setSource] = useState(
    /** @type {{file: File, problems: string[], problem: number, name: string} | undefined} */ (undefined),
  );

  /** @type {(run: Run, file: File, problem: number) => Promise<Partial<Work<Field>>>} */
  async function read(run, file, problem) {
    const reply = isBurrTools(file)
      ? run.ask("pieces.import", { elements: await elementsOf(file), problem })
      : run.ask("pieces.puzzle", { file: await textOf(file) }).then((opened) => ({ ...opened, problems: [] }));
    const opened = await reply.catch(inputFault);
    if (opened instanceof Fault) throw fileFault(file, opened);
    const { puzzle, problems } = opened;
    const name = problems.length > 1 ? `${file.name}, problem ${problem}` : file.name;
    setSource({ file, problems, problem, name });
    return { ...fromFile(puzzle), file: name, shown: "", hint: "" };
  }

  /** @param {File} file */
  function receive(file) {
    closeDrawer();
    open((run) => read(run, file, 1));
  }

  const choose = (/** @type {string} */ problem) => source && open((run) => read(run, source.file, Number(problem)));
  return {
    button: openButton("file", "Open a file", receive),
    status: [
      pending(opening),
      source?.name === desk.work.file &&
        source.problems.length > 1 &&
        select(
          { id: "problem", label: "Problem in this file", value: String(source.problem), set: choose },
          Object.fromEntries(source.problems.map((name, i) => [i + 1, name ? `${i + 1}: ${name}` : `${i + 1}`])),
        ),
    ],
  };
}
