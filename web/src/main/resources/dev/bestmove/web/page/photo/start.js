// The screen that leads a visitor who came to photograph a game through the two photographs.
import { bar, button, note, panel, row, stack } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { meld } from "../rummy/cards.js";

/** @import { Photos } from "./photos.js" */

const STEPS = {
  table: {
    title: "First, photograph the table.",
    tips: "Hold the phone above the table, so that every tile is in the picture. Leave a gap between the groups.",
    example: ["r4 r5 r6", "k9 b9 o9", "b10 b11 b12 b13"],
  },
  rack: {
    title: "Now photograph your rack.",
    tips: "Face the rack, close enough to fill the picture. Keep your fingers off the numbers.",
    example: ["r7 b2 k7 o12 J b7"],
  },
};

/**
 * @param {keyof typeof STEPS} subject what to photograph now
 * @param {Photos} photos
 * @param {{noTable: () => void, leave: () => void}} ways the ways to go on without this photograph
 */
export function photoStart(subject, photos, { noTable, leave }) {
  const { title, tips, example } = STEPS[subject];
  return stack(
    bar("What to do", html`<p role="status"><strong>${title}</strong></p>`),
    html`<div class="photo-start">
      ${panel(
        `Photograph ${subject === "table" ? 1 : 2} of 2`,
        html`<div class=${subject === "table" ? "felt" : "rack"} aria-hidden="true">
          ${example.map((names) => meld(names.split(" ")))}
        </div>`,
        html`<p>${tips}</p>`,
        html`<div class="shutter">${photos.picker(subject, true, `Photograph the ${subject}`)}</div>`,
        photos.status,
        row(
          photos.picker(subject, false, "Use a saved picture"),
          subject === "table" && button("The table is empty", noTable),
          button("Tap the tiles in instead", leave),
        ),
        note("You can correct any tile that is read wrongly. The pictures are not saved."),
      )}
    </div>`,
  );
}
