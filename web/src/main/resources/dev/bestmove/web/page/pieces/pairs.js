// Lets the user enter skyline pieces, and shows every pair of them that fits together.
import { useAnswer } from "../kit/answer.js";
import { Fault, numeral } from "../kit/ask.js";
import { headline, note, row, undoButtons } from "../kit/controls.js";
import { panelOrDrawer } from "../kit/drawer.js";
import { fieldsOf } from "../kit/fields.js";
import { figures } from "../kit/figures.js";
import { html } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { count, figure } from "../kit/words.js";
import { numberIn, pager } from "./paging.js";

/** @typedef {keyof typeof BLANK} Field */

const BLANK = { skylines: "", mirror: "false", pair: "1" };
const IN_A_PAGE = 12;
const TYPING_MILLIS = 60;

/** @param {{desk: Desk<Field>}} props */
export function Pairs({ desk }) {
  const { skylines, mirror, pair } = desk.work;
  const first = numberIn(pair);
  const answer = useAnswer(
    skylines.trim() ? desk.work : undefined,
    async (run) => {
      if (!first) throw new Fault({ kind: "invalid", message: "type the number of a pair, such as 1" });
      return run.ask("pieces.fits", {
        pieces: skylines,
        mirror: mirror === "true",
        skip: numeral(String(first - 1n)),
        limit: IN_A_PAGE,
      });
    },
    TYPING_MILLIS,
  );
  const inText = answer.fault?.isIn("pieces") && answer.fault;
  const field = fieldsOf(desk, (name) => name === "skylines" && inText);
  const input = {
    id: "pair",
    label: "From pair",
    value: pair,
    set: (/** @type {string} */ text) => desk.show({ pair: text }),
  };

  /** @param {Reply<"pieces.fits">} fits */
  function draw({ pairs, disjoint, figures: shown, note: caveat }) {
    const from = first ?? 1n;
    const which =
      shown.length > 0
        ? `Pairs ${figure(from)} to ${figure(from + BigInt(shown.length - 1))}:`
        : `There is no pair ${figure(from)}.`;
    return [
      headline(`${count(pairs, "pair")} ${pairs === 1 ? "fits" : "fit"}.`),
      pairs > 1 && note(`${count(disjoint, "rectangle")} can be made at the same time.`),
      note(caveat),
      pairs > 0 && note(which),
      figures(shown),
    ];
  }

  const content = panelOrDrawer(
    "Which fit",
    note(
      "This is a separate tool. Write each piece as the heights of its columns, such as 432. Two pieces fit if one, upside down on the other, makes a rectangle.",
    ),
    field.area("skylines", "Skyline pieces", 3),
    row(field.check("mirror", "A piece may be reversed"), row(undoButtons(desk))),
    (pair !== "1" || (answer.last?.pairs ?? 0) > IN_A_PAGE) && pager(input, BigInt(IN_A_PAGE), answer.value?.pairs),
    !inText && answered(answer, draw),
  );
  return html`<div data-aside>${content}</div>`;
}

/** @type {import("../kit/desk.js").Layout<Field>} */
export const pairs = {
  blank: BLANK,
  example: () => ({ skylines: "222 432 234 123 111" }),
  resets: () => ({ pair: "1" }),
};
