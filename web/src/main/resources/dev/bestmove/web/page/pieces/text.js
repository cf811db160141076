// Shows the puzzle as text that can be edited, and saves it as a file.
import { button } from "../kit/controls.js";
import { fieldsOf } from "../kit/fields.js";
import { saveJson } from "../kit/files.js";
import { toPuzzle } from "./puzzle.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Field } from "./view.js" */

/**
 * @param {Desk<Field>} desk
 * @param {(name: Field) => Fault | undefined} faultOf
 */
export function textFields(desk, faultOf) {
  const field = fieldsOf(desk, faultOf);
  return [
    field.area("pieces", "Pieces: a set such as pentominoes, or drawings", 3),
    field.area("board", "Board: a size such as 6x10, or a drawing", 3),
    field.area("placed", "Pieces in place", 3),
    field.area("labels", "Labels on the cells", 3),
    field.text("leave", "Labels to leave open"),
    desk.work.colours && field.area("colours", "Colours of the board", 3),
  ];
}

/**
 * @param {Work<Field>} work
 * @param {string} variant
 */
export const saveButton = (work, variant) =>
  button("Save as a file", () => saveJson(work.file.replace(/\..*/, "") || variant, { format: 1, ...toPuzzle(work) }));
