// Shows one decision of a review: the position, the move that was made, and the move that the adviser would make.
import { choiceItem, preview } from "../adviser/advice.js";
import { outlook } from "../adviser/wording.js";
import { bar, columns, modes, note, panel, primary, repeatButton, row, stack, verdict } from "../kit/controls.js";
import { html, useState } from "../kit/html.js";
import { words } from "../kit/words.js";
import { card } from "../rummy/cards.js";
import { players } from "./players.js";
import { fixedTable, meldsOf, piles, settingOf, stock } from "./position.js";
import { costOf, isMistake } from "./review.js";

/** @import { Seated } from "./deal.js" */
/** @import { Names } from "./opponents.js" */
/** @import { Judged } from "./review.js" */

/**
 * @typedef {object} Props
 * @property {Judged} review
 * @property {number} index which of the review's decisions to show
 * @property {Seated} seated
 * @property {Names} names
 * @property {(index: number) => void} open
 * @property {() => void} close
 */

/** @param {Props} props */
export function Decision({ review, index, seated, names, open, close }) {
  const decision = review.decisions[index];
  const { view, chosen, better, why } = decision;
  const setting = settingOf(seated, view);
  const { wilds, sharedTable } = setting;
  const followed = decision.action === decision.best;
  const mistake = isMistake(decision);
  // The play that lays the most need not have the better figures.
  const counted = review.scale === "cards";
  const tag = !mistake ? "advised" : counted ? "lays more" : "better";

  const plays = {
    ...(!followed && better.melds && { better: tag === "better" ? "The better play" : "The advised play" }),
    ...(chosen.melds && { chosen: "Your play" }),
  };
  const atFirst = { index, play: Object.keys(plays).at(0), step: "" };
  const [viewed, setViewed] = useState(atFirst);
  const { play, step } = viewed.index === index ? viewed : atFirst;

  const judgement = mistake
    ? costOf(decision, review)
    : followed
      ? "You played as advised."
      : "This is about equal to the advice.";
  const moves = panel(
    "The move",
    html`<ol class="options">
      ${choiceItem(chosen, setting, { tag: "your move", figures: outlook(chosen, review.winOf) })}
      ${!followed && choiceItem(better, setting, { tag, figures: outlook(better, review.winOf) })}
    </ol>`,
    html`<p class="why">${why}</p>`,
    note("The figures are estimates, from what you knew at the time."),
    mistake && counted && note("Your goal is to lay the most, so the review counts tiles and not these figures."),
    play && [
      Object.keys(plays).length > 1
        ? modes("The play that is shown", plays, play, (to) => setViewed({ index, play: to, step: "" }))
        : html`<h3>${Object.values(plays)}</h3>`,
      html`<div id="preview" class="stack">
        ${preview(play === "better" ? better : chosen, meldsOf(view), setting, step, (to) =>
          setViewed({ index, play, step: to }),
        )}
      </div>`,
    ],
  );
  const position = panel(
    "The position",
    html`<div class="tabletop">
      <div class="far-side">${players(seated, view, names)}${view.pile === undefined && stock(seated, view)}</div>
      <div class="cloth">
        ${view.pile !== undefined && piles(seated, view)}${sharedTable && fixedTable(view, wilds)}
      </div>
    </div>`,
    html`<div class="rack" role="group" aria-label="your hand">
      ${words(view.hand).map((name) => card(name, { wilds }))}
    </div>`,
  );
  return stack(
    bar(
      "What to do",
      verdict(`Decision ${index + 1} of ${review.made}`, judgement, primary("Back to the review", close)),
    ),
    row(
      repeatButton("Earlier", () => open(index - 1), { disabled: index === 0 }),
      repeatButton("Later", () => open(index + 1), { disabled: index === review.decisions.length - 1 }),
    ),
    columns(position, moves),
  );
}
