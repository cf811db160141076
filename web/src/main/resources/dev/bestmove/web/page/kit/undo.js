// Connects Undo to the keyboard and the focus. Ctrl+Z acts on the part of the view in which the user is working.

/** @import { Place } from "./router.js" */

/** The panels that show a view's `aside` desk are inside an element with this attribute. */
const ASIDE = "[data-aside]";

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** @param {() => Place} currentPlace */
export function connectUndo(currentPlace) {
  /**
   * The current place if the user last touched its aside, and otherwise undefined. The focus is not enough to tell,
   * because Safari does not focus buttons, and a button loses the focus when it is disabled.
   * @type {Place | undefined}
   */
  let inAsideOf;
  for (const type of ["pointerdown", "focusin", "input"]) {
    addEventListener(type, ({ target }) => {
      const panel = target instanceof Element && target.closest(".panel");
      if (panel) inAsideOf = panel.closest(ASIDE) ? currentPlace() : undefined;
    });
  }

  // End the undo step when the user leaves a field, so that later typing there is a separate step.
  addEventListener("focusout", () => {
    const { desk, aside } = currentPlace();
    desk.endRun();
    aside?.endRun();
  });

  addEventListener("keydown", (event) => {
    // A text field has an undo of its own.
    const typing = event.target instanceof Element && event.target.matches("textarea, input:not([type])");
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    const place = currentPlace();
    const aside = inAsideOf === place ? place.aside : undefined;
    const desk = aside ?? place.desk;
    if (!(event.shiftKey ? desk.redo() : desk.undo())) return;
    const panels = [...document.querySelectorAll(".panel")].filter((panel) => !panel.closest(ASIDE) === !aside);
    if (!panels.some(isOnScreen)) panels[0]?.scrollIntoView();
  });

  // Browsers keep one undo history for all the text fields of a page, so Ctrl+Z in one field can reach into another.
  addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history") && event.target !== document.activeElement) event.preventDefault();
  });
}
