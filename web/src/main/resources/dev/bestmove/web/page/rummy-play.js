// The best play, and its steps one by one.
import { meld } from "./cards.js";
import { button, count, div, el, headline, note, show } from "./dom.js";

/** The groups on the table after so many steps. */
function tableAfter(solved, read, done) {
  if (done === solved.steps.length) return solved.melds.map((cards, i) => ({ cards, fromHand: solved.fromHand[i] }));
  const arranging = done > 0 && solved.steps[0].action === "arrange";
  const groups = arranging ? [] : read.table.map((cards) => ({ cards }));
  solved.steps.slice(0, done).forEach((step, i) => {
    if (step.meld !== undefined)
      groups[step.meld] = { cards: step.result, fromHand: step.fromHand, active: i === done - 1 };
  });
  return groups.filter((group) => group.cards.length);
}

function summary({ laid, penalty, discard, knock, verdict, optimal }, noun) {
  const nothing = optimal ? "Nothing can be laid" : "No play was found";
  const end = verdict ?? (knock ? "You may knock." : "");
  return `${laid ? `Lay ${count(laid, noun)}` : nothing}${discard ? `, discard ${discard}` : ""}. Penalty ${penalty}. ${end}`.trim();
}

export function play(solved, read, make) {
  const box = div("stack");
  const last = solved.steps.length;
  function draw(done) {
    const groups = tableAfter(solved, read, done);
    const step = ({ text }, i) =>
      el(
        "li",
        {},
        button(`${i + 1}. ${text}`, () => draw(i + 1), { "aria-pressed": i + 1 === done && done < last }),
      );
    show(
      box,
      div("felt", groups.length ? groups.map((group) => meld(group.cards, group.fromHand, group.active)) : "No melds."),
      last > 0 && [
        note(
          done === last
            ? `The raised, gold ${read.noun}s come from your hand.`
            : done
              ? `After step ${done} of ${last}.`
              : "Before the play.",
        ),
        el("ol", { class: "list" }, solved.steps.map(step)),
        div(
          "row",
          button("Back", () => draw(done - 1), { disabled: done === 0 }),
          button(done === last ? "Walk through" : "Next", () => draw(done === last ? 0 : done + 1), {
            "data-key": "forward",
          }),
          make && button("Make this play", make, { class: "primary" }),
        ),
      ],
    );
  }
  draw(last);
  return [
    headline(summary(solved, read.noun)),
    !solved.optimal && note("The time ran out, so a better play may exist."),
    box,
    solved.left.length > 0 && [note("Left in your hand:"), meld(solved.left)],
  ];
}
