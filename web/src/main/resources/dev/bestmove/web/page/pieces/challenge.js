// Sets up a starting position that has exactly one solution.
import { useErrand } from "../kit/answer.js";
import { Fault } from "../kit/ask.js";
import { button, note, row } from "../kit/controls.js";
import { select } from "../kit/fields.js";
import { pending } from "../kit/status.js";
import { newSeed } from "../kit/words.js";
import { toPuzzle } from "./puzzle.js";
import { at, nameIn, pointsOf, wordsOf } from "./shapes.js";

/** @import { Run } from "../kit/answer.js" */
/** @import { Field } from "./view.js" */

const GRADES = { 1: "1, very easy", 2: "2, easy", 3: "3, medium", 4: "4, hard", 5: "5, very hard" };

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
    return { placed, challenge: placed, about, hint: "", shown: "", number: "1" };
  }

  const [start, now] = [work.challenge, work.placed].map(wordsOf);
  const isIntact =
    work.challenge === "" ||
    pointsOf(start).every((point) => nameIn(at(now, point) ?? "") === nameIn(at(start, point) ?? ""));
  const set = (/** @type {string} */ grade) => desk.show({ grade });
  return [
    row(
      select({ id: "grade", label: "Grade", value: work.grade, set }, GRADES),
      button("Give me a challenge", () => make(deal)),
      work.about &&
        button("Start it again", () => desk.edit({ placed: work.challenge }), {
          disabled: work.placed === work.challenge,
        }),
    ),
    pending(making),
    isIntact && note(work.about),
  ];
}
