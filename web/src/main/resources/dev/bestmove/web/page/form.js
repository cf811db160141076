// Controls that are bound to a view's state, in which every value is a string, and the errors beside them.
import { button, div, el } from "./dom.js";

const MOST_FILE_BYTES = 15 << 20;

function decode(bytes) {
  const mark = (bytes[0] << 8) | bytes[1];
  return new TextDecoder({ 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[mark] ?? "utf-8", { fatal: true }).decode(bytes);
}

export class Form {
  #fields = new Map();
  #listeners = [];
  #past = [];
  #typing;
  #save;

  constructor(state, save) {
    this.state = state;
    this.#save = save;
  }

  /** Calls the listener at the start, and whenever one of the named values, or with no names any, changes. */
  watch(listener, names) {
    this.#listeners.push({ listener, names });
  }

  refresh(changed) {
    for (const [name, { input }] of this.#fields) {
      if (input?.type === "checkbox") input.checked = this.on(name);
      else if (input && input.value !== this.state[name]) input.value = this.state[name];
    }
    for (const { listener, names } of this.#listeners) {
      if (!changed || !names || names.some((name) => name in changed)) listener();
    }
  }

  /** Changes values. A run of keystrokes in one field is one step to undo. */
  set(changes, typedIn) {
    if (!typedIn || typedIn !== this.#typing) this.#past.push({ ...this.state });
    this.#typing = typedIn;
    this.#apply(changes);
  }

  #apply(changes) {
    for (const [name, value] of Object.entries(changes)) this.state[name] = String(value);
    this.#save();
    this.refresh(changes);
  }

  undoButton() {
    const undo = button("Undo", () => {
      this.#typing = undefined;
      this.#apply(this.#past.pop());
    });
    this.watch(() => (undo.disabled = this.#past.length === 0));
    return undo;
  }

  on(name) {
    return this.state[name] === "true";
  }

  /** A value as a number. What is no number goes to the server as typed, for it to name the fault. */
  number(name, text = this.state[name]) {
    return text.trim() === "" ? undefined : Number.isFinite(Number(text)) ? Number(text) : text;
  }

  #field(name, label, input, classes = "field") {
    const error = el("p", { class: "error", id: `${name}-error`, role: "alert" });
    const checkbox = input.type === "checkbox";
    Object.assign(input, { id: name, spellcheck: false, autocapitalize: "off", autocomplete: "off" });
    input.setAttribute("aria-describedby", error.id);
    const typed = !checkbox && input.tagName !== "SELECT";
    input.addEventListener(typed ? "input" : "change", () =>
      this.set({ [name]: checkbox ? input.checked : input.value }, typed ? name : undefined),
    );
    const caption = el("label", { for: name }, label);
    const box = div(classes, checkbox ? [input, caption] : [caption, input], error);
    this.#fields.set(name, { input, error, box });
    return box;
  }

  text(name, label, attributes) {
    return this.#field(name, label, el("input", attributes));
  }

  numeric(name, label) {
    return this.text(name, label, { inputmode: "numeric" });
  }

  area(name, label, rows) {
    return this.#field(name, label, el("textarea", { rows }));
  }

  check(name, label) {
    return this.#field(name, label, el("input", { type: "checkbox" }), "check");
  }

  /** With `examples`, choosing an option also sets the values that it gives for that option. */
  select(name, label, options, examples) {
    const input = el(
      "select",
      {},
      Object.entries(options).map(([value, text]) => el("option", { value }, text)),
    );
    if (examples) {
      input.addEventListener("change", (event) => {
        event.stopImmediatePropagation();
        this.set({ ...examples(input.value), [name]: input.value });
      });
    }
    return this.#field(name, label, input);
  }

  /** A button that opens a file and hands on its text. */
  file(name, label, receive) {
    const picker = el("input", { type: "file", id: `${name}-file`, hidden: true });
    picker.addEventListener("change", async () => {
      const [file] = picker.files;
      if (file?.size > MOST_FILE_BYTES)
        this.report({ field: name, message: "The file is too large for the page; use the command line." }, name);
      else if (file) {
        const bytes = file.arrayBuffer();
        await bytes
          .then((buffer) => decode(new Uint8Array(buffer)))
          .then(receive, () => this.report({ field: name, message: "This is not UTF-8 text: save as UTF-8." }, name));
      }
      picker.value = "";
    });
    return [button(label, () => picker.click()), picker];
  }

  /** A place for errors that belong to no control. */
  errorLine(name) {
    const error = el("p", { class: "error", id: `${name}-error`, role: "alert" });
    this.#fields.set(name, { error, box: error });
    return error;
  }

  reveal(name, visible) {
    this.#fields.get(name).box.hidden = !visible;
  }

  /** Shows an error beside its field, or else at `fallback`. With none, it clears those reported with that fallback. */
  report(error, fallback) {
    for (const field of this.#fields.values()) {
      if (field.owner !== fallback) continue;
      field.error.textContent = "";
      field.input?.removeAttribute("aria-invalid");
    }
    if (!error) return true;
    const named = this.#fields.get(error.field?.split(".").at(-1));
    const field = named && !named.box.hidden ? named : this.#fields.get(fallback);
    field.owner = fallback;
    field.error.textContent = (error.line ? `Line ${error.line}, column ${error.column}: ` : "") + error.message;
    field.input?.setAttribute("aria-invalid", "true");
    field.box.closest("details")?.setAttribute("open", "");
    return false;
  }
}
