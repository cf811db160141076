// How Undo follows the keyboard and the focus. Ctrl+Z acts on the part of the view in which the person is working.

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
   * The place whose aside was touched last, if any. The focus alone cannot tell: Safari gives none to a button, and a
   * button loses it when it is disabled.
   * @type {Place | undefined}
   */
  let inAsideOf;
  for (const type of ["pointerdown", "focusin", "input"]) {
    addEventListener(type, ({ target }) => {
      const panel = target instanceof Element && target.closest(".panel");
      if (panel) inAsideOf = panel.closest(ASIDE) ? currentPlace() : undefined;
    });
  }

  // Typing is one step until the person leaves the field, so that a later change there does not swallow this one.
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
