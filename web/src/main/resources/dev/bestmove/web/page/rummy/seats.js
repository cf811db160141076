// Shows the players: whose turn it is, and what is known of each opponent.
import { button, stepper } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { count } from "../kit/words.js";
import { meld } from "./cards.js";
import { skipTo } from "./deeds.js";
import { nameOf } from "./scene.js";

/** @import { Field, Scene } from "./scene.js" */

const MAX_RACK = 99;
/** With more seats than this, a phone has no room for whole names. */
const MAX_NAMED_SEATS = 4;

/**
 * A button for each seat. The one whose turn it is is pressed.
 * @param {Desk<Field>} desk
 * @param {Scene} scene
 */
export function seatButtons(desk, scene) {
  const { seats, turn, drawn, hand, racks, out, dropped, game } = scene;
  /** @param {number} seat */
  function seatButton(seat) {
    const size = racks && count(seat === 0 ? hand.length : racks[seat - 1], game.noun);
    const gone = out.includes(seat) ? "out" : dropped.includes(seat) && "dropped";
    const state = gone || size;
    const name = nameOf(scene, seat);
    const short = seat > 0 && seats.length > MAX_NAMED_SEATS ? `Opp. ${seat}` : name;
    return button([short, state && html`<small>${state}</small>`], () => desk.edit(skipTo(scene, seat)), {
      "aria-label": state ? `${name}, ${state}` : name,
      "aria-pressed": seat === turn,
      disabled: Boolean(gone) || (drawn && seat > 0),
    });
  }
  return html`<div class="seats" role="group" aria-label="Whose turn it is">${seats.map(seatButton)}</div>`;
}

/**
 * The cards that each opponent was seen to take, and still holds.
 * @param {Scene} scene
 * @param {string[][]} known by seat
 */
export const knownCards = (scene, known) =>
  known.map(
    (cards, seat) =>
      seat > 0 &&
      cards.length > 0 &&
      html`<figure class="known">
        <figcaption>${nameOf(scene, seat)} holds</figcaption>
        ${meld(cards, scene.game)}
      </figure>`,
  );

/**
 * Lets the player correct the number of tiles that each opponent holds.
 * @param {Desk<Field>} desk
 * @param {Scene} scene
 */
export const rackSizes = (desk, scene) =>
  scene.racks?.map((size, i, racks) => {
    const name = nameOf(scene, i + 1);
    const set = (/** @type {number} */ value) => desk.edit({ racks: racks.with(i, value).join(",") });
    return html`<div id="rack-${i + 1}" class="rack-size" role="group" aria-label="${name}’s rack">
      <span>${name} holds</span>${stepper(scene.game.noun, size, set, 1, MAX_RACK)}
    </div>`;
  });
