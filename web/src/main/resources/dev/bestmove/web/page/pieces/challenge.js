// Sets up a starting position that has exactly one solution.
import { useErrand } from "../kit/answer.js";
import { Fault } from "../kit/ask.js";
import { button, note, row } from "../kit/controls.js";
import { closeDrawer } from "../kit/drawer.js";
import { select } from "../kit/fields.js";
import { reveal } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { newSeed } from "../kit/words.js";
import { toPuzzle } from "./puzzle.js";
import { at, nameIn, pointsOf, wordsOf } from "./shapes.js";
import { plainly } from "./wording.js";

/** @import { Run } from "../kit/answer.js" */
/** @import { Field } from "./view.js" */

const GRADES = { 1: "1, very easy", 2: "2, easy", 3: "3, medium", 4: "4, hard", 5: "5, very hard" };

function showBoard() {
  closeDrawer();
  reveal(".stage");
}

/** @param {Desk<Field>} desk */
export function useChallenge(desk) {
  const { work } = desk;
  const [making, make] = useErrand(desk);

  /** @param {Run} run */
  async function deal(run) {
    const request = { ...toPuzzle(work), placed: "", cards: 1, grade: Number(work.grade), seed: newSeed() };
    const { cards, reason } = await run.search("pieces.challenges", request);
    if (cards.length === 0) throw new Fault({ kind: "invalid", message: `there is no challenge: ${reason}` });
    const [{ placed, grade }] = cards;
    const nearest = String(grade) === work.grade ? "" : `No challenge of grade ${work.grade} was found. `;
    const about = `${nearest}This challenge has grade ${grade} of 5, and exactly one solution.`;
    showBoard();
    return { placed, challenge: placed, about, hint: "", shown: "", number: "1" };
  }

  const [start, now] = [work.challenge, work.placed].map(wordsOf);
  const isIntact =
    work.challenge === "" ||
    pointsOf(start).every((point) => nameIn(at(now, point) ?? "") === nameIn(at(start, point) ?? ""));
  const set = (/** @type {string} */ grade) => desk.show({ grade });
  function restart() {
    desk.edit({ placed: work.challenge });
    showBoard();
  }
  return {
    about: isIntact ? work.about : "",
    controls: [
      row(
        select({ id: "grade", label: "Grade of a challenge", value: work.grade, set }, GRADES),
        button("Give me a challenge", () => make(deal)),
        work.about && button("Start it again", restart, { disabled: work.placed === work.challenge }),
      ),
      note("A challenge lays some of the pieces, and leaves you just one way to finish."),
      pending(plainly(making)),
    ],
  };
}
