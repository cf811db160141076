// Looks after the keyboard focus. It never drops to the page's body, and the buttons inside an element with the
// attribute `data-roving` are one Tab stop, within which the arrow keys move.

const ROVING = "[data-roving]";

/** @param {Element} element */
const isUsable = (element) =>
  element.isConnected && element.checkVisibility() && !element.matches(":disabled") && !element.closest("[inert]");

/** @param {Element} group */
const buttonsOf = (group) => [...group.querySelectorAll("button")].filter((button) => !button.disabled);

/**
 * Makes one button of a group its Tab stop: the focused one, or else the one that already is.
 * @param {Element} group
 */
function chooseStop(group) {
  const buttons = buttonsOf(group);
  const stop =
    buttons.find((button) => button === document.activeElement) ??
    buttons.find((button) => button.getAttribute("tabindex") === "0") ??
    buttons.find((button) => button.ariaPressed === "true") ??
    buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

/**
 * The nearest button in the line above or below.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} buttons
 * @param {number} direction 1 for down, and -1 for up
 */
function inNextLine(from, buttons, direction) {
  const here = from.getBoundingClientRect();
  const offsets = buttons.map((button) => {
    const { x, y } = button.getBoundingClientRect();
    return { button, lines: Math.round((direction * (y - here.y)) / here.height), across: Math.abs(x - here.x) };
  });
  return offsets.filter(({ lines }) => lines > 0).toSorted((a, b) => a.lines - b.lines || a.across - b.across)[0]
    ?.button;
}

/** @param {KeyboardEvent} event */
function rove(event) {
  const { target, key, altKey } = event;
  const group = target instanceof HTMLButtonElement && !altKey && target.closest(ROVING);
  if (!group) return;
  const buttons = buttonsOf(group);
  const at = buttons.indexOf(target);
  /** @type {Record<string, (() => HTMLElement | undefined) | undefined>} */
  const moves = {
    ArrowLeft: () => buttons[at - 1],
    ArrowRight: () => buttons[at + 1],
    ArrowUp: () => inNextLine(target, buttons, -1),
    ArrowDown: () => inNextLine(target, buttons, 1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  if (!moves[key]) return;
  event.preventDefault();
  moves[key]()?.focus();
}

/**
 * Opens the drawer and the fold that hide an element.
 * @param {Element | null} element
 */
export function uncover(element) {
  element?.closest("details")?.setAttribute("open", "");
  const opener = element?.closest("dialog:not([open])")?.previousElementSibling;
  if (opener instanceof HTMLElement) opener.click();
}

export function manageFocus() {
  /**
   * The element that had the focus last, followed by the ancestors that it had then.
   * @type {HTMLElement[]}
   */
  let path = [];
  /** Whether the focus is only waiting on a container, because its control has gone. */
  let parked = false;
  let byKeyboard = false;

  /** @param {HTMLElement} element */
  function park(element) {
    if (!element.hasAttribute("tabindex")) {
      element.tabIndex = -1;
      // It must not take the focus later, when a tap lands between its controls.
      element.addEventListener("blur", () => document.hasFocus() && element.removeAttribute("tabindex"), {
        once: true,
      });
    }
    element.focus({ preventScroll: true });
    parked = true;
  }

  function rescue() {
    const [lost] = path;
    const { activeElement, body } = document;
    if (lost && !isUsable(lost) && (activeElement === body || activeElement === lost)) {
      const container = path.find(isUsable);
      if (container) park(container);
    }
    // A keyboard user goes on from one move's button to the next move's, and from a card to those that are left.
    const around = parked && byKeyboard && document.activeElement === path[0] && path[0].closest(`.answer, ${ROVING}`);
    const heirs = around
      ? [".primary", "button[tabindex='0']", "button"].map((kind) => around.querySelectorAll(kind))
      : [];
    const heir = heirs.flatMap((some) => [...some]).find(isUsable);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  addEventListener("focusin", (event) => {
    path = event.composedPath().flatMap((each) => (each instanceof HTMLElement && each.closest("#app") ? [each] : []));
    parked = false;
    const group = path[0]?.closest(ROVING);
    if (group) chooseStop(group);
  });
  addEventListener("keydown", () => (byKeyboard = true), { capture: true });
  addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
  addEventListener("keydown", rove);
  new MutationObserver(() => {
    document.querySelectorAll(ROVING).forEach(chooseStop);
    rescue();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "inert", "hidden", "open"],
  });
}
