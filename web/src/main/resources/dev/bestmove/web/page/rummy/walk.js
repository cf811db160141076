// Shows the best play, and lets the user go through its steps one by one.
import { button, repeatButton, note, row } from "../kit/controls.js";
import { html, reveal } from "../kit/html.js";
import { held, meld, without } from "./cards.js";

/** @typedef {{cards: string[], fromHand: number[], active?: boolean}} Group */
/**
 * Draws one step of a play, or with 0 all of them, in some other way than as cards.
 * @typedef {(steps: Reply<"rummy.solve">["steps"], shown: number) => Content} Illustrator
 */

/**
 * The groups on the table after so many steps, and the table's cards that are in none of them.
 * @param {Reply<"rummy.solve">["steps"]} steps
 * @param {string[][]} table
 */
function after(steps, table) {
  /** @type {Group[]} */
  const groups = steps[0]?.action === "arrange" ? [] : table.map((cards) => ({ cards, fromHand: [] }));
  steps.forEach(({ meld: at, result, fromHand }, i) => {
    if (at !== undefined) groups[at] = { cards: result, fromHand, active: i === steps.length - 1 };
  });
  const lying = groups.flatMap(({ cards, fromHand }) => cards.filter((_, i) => !fromHand.includes(i)));
  // A wild card that is won back goes to the hand.
  const lifted = steps.some(({ action }) => action === "swap") ? [] : without(table.flat().map(held), lying.map(held));
  return { groups: groups.filter(Boolean), lifted };
}

/**
 * @param {Pick<Reply<"rummy.solve">, "laid" | "left" | "melds" | "fromHand" | "steps">} solved
 * @param {string[][]} table as it is before the play
 * @param {{noun: string, wilds: string[]}} game
 * @param {string} step the one that is shown, from 1; any other text shows the whole play
 * @param {(step: string) => void} show
 * @param {Illustrator} [illustrate]
 */
export function walk(solved, table, { noun, wilds }, step, show, illustrate) {
  const { steps } = solved;
  const done = Number(step) >= 1 ? Math.min(Math.floor(Number(step)), steps.length) : 0;
  /** @param {number} to */
  const jump = (to) => {
    show(String(to));
    reveal(".walk");
  };
  // Back and Next do not scroll, so they stay under the finger.
  const go = (/** @type {number} */ to) => show(to > 0 ? String(to) : "");
  /** @param {Group[]} groups */
  const felt = (groups) => {
    const filled = groups.filter(({ cards }) => cards.length > 0);
    return (
      filled.length > 0 &&
      html`<div class="felt">${filled.map((group) => meld(group.cards, { ...group, wilds }))}</div>`
    );
  };
  const list = html`<ol class="list">
    ${steps.map(
      ({ text }, i) =>
        html`<li>${button(`${i + 1}. ${text}`, () => jump(i + 1), { "aria-pressed": i + 1 === done })}</li>`,
    )}
  </ol>`;
  if (done === 0) {
    return [
      illustrate?.(steps, 0),
      felt(solved.melds.map((cards, i) => ({ cards, fromHand: solved.fromHand[i] }))),
      solved.laid > 0 && note(`The raised, gold ${noun}s come from your hand.`),
      steps.length > 0 && list,
      solved.left.length > 0 && [note("Left in your hand:"), meld(solved.left, { wilds })],
    ];
  }
  const { groups, lifted } = after(steps.slice(0, done), table);
  const now = steps[done - 1];
  const discards = now.meld === undefined;
  const cards = discards ? now.cards : now.result;
  return [
    html`<div class="walk stack">
      ${row(
        repeatButton("Back", () => go(done - 1), { disabled: done === 1 }),
        repeatButton("Next", () => go(done + 1), { disabled: done === steps.length, class: "primary" }),
        button("Close", () => go(0)),
      )}
      <p role="status"><strong>Step ${done} of ${steps.length}:</strong> ${now.text}</p>
      ${illustrate?.(steps, done)}
      <div class="felt now">
        <figure>
          <figcaption>
            ${discards ? "The discard" : cards.length > 0 ? "The meld is now" : "The meld is gone"}
          </figcaption>
          ${meld(cards, { wilds, fromHand: now.fromHand })}
        </figure>
        ${lifted.length > 0 &&
        html`<figure class="lifted">
          <figcaption>Picked up</figcaption>
          ${meld(lifted, { wilds })}
        </figure>`}
      </div>
    </div>`,
    felt(groups),
    list,
  ];
}
