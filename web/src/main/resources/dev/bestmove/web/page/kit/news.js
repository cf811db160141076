// Tells the frame and the link that the store has changed, and holds the notices above the view.

/** @type {(() => void)[]} */
const listeners = [];
let due = false;

/** @param {() => void} listener */
export const onChange = (listener) => void listeners.push(listener);

/** The listeners hear once of all the changes that one event makes. */
export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    listeners.forEach((listener) => listener());
  });
}

/**
 * By topic, so that each is told once.
 * @type {Map<string, string>}
 */
export const notices = new Map();

/**
 * @param {string} topic
 * @param {string} text
 */
export function notify(topic, text) {
  if (notices.get(topic) === text) return;
  notices.set(topic, text);
  changed();
}

/** @param {string} topic */
export function dismiss(topic) {
  if (notices.delete(topic)) changed();
}
