// The Share button. A page that is installed on a home screen has no address bar to copy its link from.
import { button, note, primary, row } from "./controls.js";
import { drawer } from "./drawer.js";
import { textInput } from "./fields.js";
import { html, useState } from "./html.js";

/** @param {{link: string, about: string}} props */
export function Share({ link, about }) {
  const [copied, setCopied] = useState({ link: "", message: "" });
  const selectLink = () => /** @type {HTMLInputElement} */ (document.getElementById("link")).select();

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, message: "The link is copied." });
    } catch {
      // Browsers offer the clipboard only over HTTPS, and may refuse it there too.
      selectLink();
      setCopied({ link, message: "The browser did not let the page copy. The link is selected, for you to copy." });
    }
  }
  // The promise is rejected if the user closes the device's list of apps.
  const send = () => void navigator.share({ title: document.title, url: link }).catch(() => {});

  return drawer(
    "Share",
    note(about),
    textInput({
      id: "link",
      label: "Link",
      value: link,
      set() {},
      attributes: { readonly: true, onFocus: selectLink },
    }),
    row(primary("Copy the link", copy), "share" in navigator && button("Send it…", send)),
    html`<p role="status">${copied.link === link && copied.message}</p>`,
  );
}
