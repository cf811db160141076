// Draws cards and tiles from their names, such as r7, 10C and J=r5.
import { div, el } from "./dom.js";

const SUITS = {
  r: ["red", "● r"],
  b: ["blue", "▲ b"],
  k: ["black", "■ k"],
  o: ["orange", "◆ o"],
  y: ["orange", "◆ y"],
  g: ["green", "✚ g"],
  S: ["black", "♠"],
  H: ["red", "♥"],
  D: ["orange", "♦"],
  C: ["green", "♣"],
  K: ["orange", "K"],
  T: ["green", "T"],
  P: ["blue", "P"],
};

export function card(name, { played, onclick, action = "" } = {}) {
  const [held, as] = name.split("=");
  const face = as ?? held;
  const tile = /^[a-z]/.test(face);
  const letter = tile ? face[0] : face.at(-1);
  const [colour, mark] = SUITS[letter] ?? ["none", letter];
  const rank = tile ? face.slice(1) : face.slice(0, -1);
  const [big, small] = as ? [held === "J" ? "★" : held, as] : held === "J" ? ["★", "J"] : [rank, mark];
  const attributes = {
    class: `card suit-${colour}${played ? " played" : ""}`,
    "aria-label": `${action}${name}${played ? ", from the hand" : ""}`,
    ...(onclick ? { type: "button", onclick, "data-key": name } : { role: "img" }),
  };
  return el(onclick ? "button" : "span", attributes, big, el("small", {}, small));
}

export const meld = (names, fromHand = [], active = false) =>
  div(
    active ? "meld active" : "meld",
    names.map((name, i) => card(name, { played: fromHand.includes(i) })),
  );
