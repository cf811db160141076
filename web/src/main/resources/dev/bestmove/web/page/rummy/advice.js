// The panels beside the position: the reasons for the advice, the other choices, and the play or the melds.
import { choiceList, preview, reasons } from "../adviser/advice.js";
import { instruction, penaltyWord } from "../adviser/wording.js";
import { button, note, panel } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { capital, percent } from "../kit/words.js";
import { meldsOnPhoto, stepsOnPhotos } from "../photo/marks.js";
import { meld } from "./cards.js";
import { act } from "./deeds.js";
import { settingOf } from "./verdict.js";
import { walk } from "./walk.js";

/** @import { Choice } from "../adviser/wording.js" */
/** @import { Answers } from "./asking.js" */
/** @import { Field, Scene, Stage } from "./scene.js" */

/**
 * @typedef {object} Props
 * @property {Desk<Field>} desk
 * @property {Scene} scene
 * @property {Stage} stage
 * @property {Answers} answers
 * @property {import("../photo/photos.js").Photos} photos
 * @property {number} viewed which of the adviser's choices is shown
 * @property {(index: number) => void} view
 */

/** @param {Props} props */
export function advicePanel({ desk, scene, answers, viewed, view }) {
  const setting = settingOf(scene);

  /** @type {(choice: Choice, index: number) => Content} */
  function controls(choice, index) {
    const text = instruction(choice, setting);
    if (!choice.melds) return button("Do it", () => desk.edit(act(scene, choice)), { "aria-label": `Do it: ${text}` });
    const attributes = { "aria-label": `Show choice ${index + 1}: ${text}`, "aria-pressed": index === viewed };
    return button("Show", () => view(index), attributes);
  }

  /** @param {Reply<"rummy.choose">} chosen */
  const draw = (chosen) => [reasons(chosen), choiceList(chosen, setting, controls), note(answers.followed.value?.note)];
  return html`<section id="advice" key="advice" class="panel">
    <h2>Why</h2>
    ${answered(answers.chosen, draw, true)}
  </section>`;
}

/**
 * The play that the top line names, with its steps. In a game with a pile, it shows the melds in the hand instead.
 * @param {Props} props
 */
export function playPanel({ desk, scene, stage, answers, photos, viewed }) {
  const { work, groups, game, pile, drawn } = scene;
  const { solves, solved, chosen, thrown, kept } = answers;
  const show = (/** @type {string} */ step) => desk.show({ step });
  const table = groups.table ?? [];
  /** @type {import("./walk.js").Illustrator} */
  const onPhotos = (steps, shown) => stepsOnPhotos(photos, steps, table, shown);
  const titled = (/** @type {string} */ title, /** @type {Content} */ content) =>
    html`<div id="play" key="play">${panel(title, content)}</div>`;
  if (solved.state === "failed") return undefined;
  if (solves)
    return titled(
      "The play",
      answered(solved, (value) => walk(value, table, game, work.step, show, onPhotos), true),
    );
  if (!pile) {
    const choice = chosen.value?.choices[viewed];
    if (scene.lays && !choice?.melds) {
      const marked = meldsOnPhoto(photos, solved.value?.opening?.melds ?? [], thrown);
      return marked && titled("Your rack", marked);
    }
    return (
      stage.kind === "mine" &&
      choice?.melds &&
      titled("The play", preview(choice, table, game, work.step, show, onPhotos))
    );
  }
  // Before a discard, the solver's own choice of discard must not appear beside the adviser's.
  const melded = thrown ? kept : solved;
  /** @param {Reply<"rummy.solve">} value */
  const draw = (value) =>
    !value.discard && [
      meldsOnPhoto(photos, value.melds, thrown),
      note(
        `${capital(penaltyWord(scene.rules))} ${value.penalty}${thrown ? ` after discarding ${thrown}` : ""}.${value.left.length > 0 && value.melds.length > 0 ? ` The last group is not melded.` : ""}`,
      ),
      html`<div class="rack sorted">
        ${[...value.melds, value.left].filter((cards) => cards.length > 0).map((cards) => meld(cards, game))}
      </div>`,
    ];
  return (!drawn || thrown || solved.value?.win === "big-gin") && titled("Your melds", answered(melded, draw, true));
}

/**
 * The tiles that would let the player lay more.
 * @param {Props} props
 */
export function drawsPanel({ scene, answers: { draws } }) {
  /** @param {Reply<"rummy.advise">} advised */
  function draw({ choices, optimal, note: caveat }) {
    if (choices.length === 0) return [optimal && note("No single draw would let you lay more."), note(caveat)];
    const chance = choices.reduce((sum, option) => sum + option.chance, 0);
    return [
      note(`With the hand as it is, ${percent(chance)} of draws would let you lay more. The best come first:`),
      meld(
        choices.flatMap((option) => option.card ?? []),
        scene.game,
      ),
      note(caveat),
    ];
  }
  return (draws.state !== "current" || draws.value) && panel("Useful draws", answered(draws, draw));
}
