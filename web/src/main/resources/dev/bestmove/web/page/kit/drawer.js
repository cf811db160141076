// Drawers: dialogs that hold settings and other things that are needed only now and then. A closed drawer's content
// stays in the page, so its fields keep their state and an error in one can mark the drawer's button.
import { useBack } from "./back.js";
import { button, panel } from "./controls.js";
import { h, html, useNarrow, useRef, useState } from "./html.js";

/** @typedef {{title: string, label?: Content, attributes?: Record<string, unknown>, content: Content}} Props */

/** @param {Props} props */
function Drawer({ title, label = title, attributes, content }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [isOpen, setOpen] = useState(false);
  // The dialog's own event comes only with the next frame, and Back must already skip this drawer before then.
  function close() {
    dialog.current?.close();
    setOpen(false);
  }
  useBack(isOpen, close);
  function open() {
    dialog.current?.showModal();
    setOpen(true);
  }
  const id = `drawer-${title.toLowerCase().replace(/\W+/g, "-")}`;
  return [
    button(label, open, { "aria-haspopup": "dialog", "aria-controls": id, ...attributes }),
    html`<dialog
      id=${id}
      ref=${dialog}
      aria-label=${title}
      onClose=${() => setOpen(Boolean(dialog.current?.open))}
      onClick=${(/** @type {Event} */ { target }) => target === dialog.current && close()}
    >
      <section class="panel">
        <div class="drawer-head">
          <h2>${title}</h2>
          ${button("Close", close)}
        </div>
        ${content}
      </section>
    </dialog>`,
  ];
}

/**
 * A button, and the drawer that it opens.
 * @param {string | Omit<Props, "content">} heading the title, with the button's label and attributes if they differ
 * @param {Content[]} content
 */
export function drawer(heading, ...content) {
  const props = typeof heading === "string" ? { title: heading } : heading;
  return h(Drawer, { key: props.title, ...props, content });
}

/** @param {Props} props */
const PanelOrDrawer = ({ content, ...heading }) =>
  useNarrow() ? drawer(heading, content) : panel(heading.title, content);

/**
 * A panel on a wide screen, and a drawer on a narrow one. Put these inside {@link drawers}.
 * @param {string | Omit<Props, "content">} heading
 * @param {Content[]} content
 */
export function panelOrDrawer(heading, ...content) {
  const props = typeof heading === "string" ? { title: heading } : heading;
  return h(PanelOrDrawer, { key: props.title, ...props, content });
}

/**
 * A column of panels on a wide screen, and a row of their buttons on a narrow one.
 * @param {Content[]} children
 */
export const drawers = (...children) => html`<div class="stack drawers">${children}</div>`;

/** Closes the drawer that is open, as after a button in it has changed the view behind it. */
export const closeDrawer = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
