// The tabs, and the view that the link names.
import * as contest from "./contest.js";
import { button, show } from "./dom.js";
import { Form } from "./form.js";
import * as level from "./level.js";
import * as match3 from "./match3.js";
import * as pieces from "./pieces.js";
import * as rummy from "./rummy.js";
import { readLink, writeLink } from "./state.js";

const views = new Map(Object.entries({ rummy, match3, level, pieces, contest }));
const states = new Map([...views].map(([name, view]) => [name, { ...view.example }]));
let current;

function open(name) {
  const state = states.get(name);
  const form = new Form(state, () => current === form && writeLink(name, state));
  current = form;
  document.title = `${views.get(name).title} · bestmove`;
  const tab = ([other, view]) => button(view.title, () => goTo(other), { "aria-current": other === name });
  show(document.querySelector("nav"), [...views].map(tab));
  show(document.querySelector("main"), views.get(name).build(form));
  form.refresh();
}

function goTo(name) {
  writeLink(name, states.get(name), true);
  open(name);
}

function follow() {
  const { view, fields } = readLink();
  const name = views.has(view) ? view : "rummy";
  const state = states.get(name);
  for (const key of Object.keys(state)) state[key] = fields[key] ?? state[key];
  open(name);
}

addEventListener("hashchange", follow);
follow();
