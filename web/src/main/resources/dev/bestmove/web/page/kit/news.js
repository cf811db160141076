// Notifies listeners, such as the app's frame and the router, when the store changes. It also holds the notices that
// are shown above the view.

/** @type {(() => void)[]} */
const listeners = [];
let due = false;

/** @param {() => void} listener */
export const onChange = (listener) => void listeners.push(listener);

/** Reports a change. The listeners are called once for all the changes that one event makes. */
export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    listeners.forEach((listener) => listener());
  });
}

/**
 * The notices by topic, so that each topic has at most one.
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
