// The position in the link: #v=1&view=rummy&hand=... Every field of the view is written, so a link outlives the examples.

const FORMAT = "1";
const LONGEST_LINK = 1_000_000;

export function notify(message) {
  const notice = document.querySelector("#notice");
  notice.textContent = message;
  notice.hidden = !message;
}

/** The link's view and fields; nothing if it has none or is in a format that we don't know. */
export function readLink() {
  const { v, view, ...fields } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const unknown = v !== undefined && v !== FORMAT;
  notify(unknown ? "This link is from a newer bestmove, so an example is shown instead." : "");
  return unknown ? { fields: {} } : { view, fields };
}

export function writeLink(view, state, remember = false) {
  const link = `#${new URLSearchParams({ v: FORMAT, view, ...state })}`;
  const fits = link.length <= LONGEST_LINK;
  notify(fits ? "" : "This input is too large for a link, so a reload would lose it.");
  history[remember ? "pushState" : "replaceState"](null, "", fits ? link : `#v=${FORMAT}&view=${view}`);
}
