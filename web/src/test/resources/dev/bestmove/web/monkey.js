// Presses at least `presses` random buttons, and reports the number of steps that can then be undone.
// If `presses` is 0, it undoes every step instead.
const [seed, presses, done] = arguments;
const MIN_STEPS = 5;
const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
const buttons = () =>
  [...document.querySelectorAll("main button:enabled, main [type=checkbox]")].filter(
    (each) => !each.closest("[inert]"),
  );
const steps = () => Object.values(localStorage).reduce((sum, text) => sum + (JSON.parse(text).past?.length ?? 0), 0);
let state = Math.abs(seed) || 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;

async function run() {
  for (let i = 0; i < presses || (i < 10 * presses && steps() < MIN_STEPS); i++) {
    const all = buttons().filter(
      (each) =>
        !each.ariaHasPopup &&
        !/^(Open|Photograph|Save|Hint|Play it|Stop|Deal|Generate|New game|Undo)/.test(each.textContent),
    );
    all[below(all.length)].click();
    await pause(below(3) * 8);
  }
  for (let i = presses === 0 ? steps() : 0; i > 0; i--) {
    buttons()
      .find((each) => each.textContent === "Undo")
      .click();
    await pause(0);
  }
  return steps();
}
run().then(done);
