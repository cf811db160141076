// Shows the cards that a sentence names, such as "take r7 from r4 r5 r6 r7", as small pictures of those cards.
import { h } from "../kit/html.js";
import { JOKER, face, spokenName } from "./cards.js";

const PLAIN = String.raw`[rbkoyg]\d\d?|(?:\d\d?|[AJQK])[SHDC]|\d\d?[KTP]`;
/**
 * A card's name, with what it stands for if it is wild. Quoted text, which the user typed, is matched only so that it
 * can be left alone. After the word "rank", J is a jack.
 */
const NAME = new RegExp(
  String.raw`("[^"]*"|“[^”]*”)|(?<![\w.-]|rank )((?:${PLAIN}|J)(?:=(?:${PLAIN}))?)(?!\w|[.-]\w)`,
  "g",
);

/** @param {string} name */
const shortFace = (name) => (name === JOKER ? "★" : face(name).rank + face(name).mark);

/**
 * One card, on one chip. A wild card has what it stands for in brackets.
 * @param {string} name
 */
function chip(name) {
  const [own, as] = name.split("=");
  const attributes = { class: `chip suit-${face(as ?? own).colour}`, role: "img", "aria-label": spokenName(name) };
  return h("span", attributes, shortFace(own) + (as ? `(${shortFace(as)})` : ""));
}

/** @type {import("../kit/html.js").Notation} */
export const cardNotation = {
  draw(text) {
    // Each match gives a quotation, a name and the text that follows.
    const parts = text.split(NAME);
    if (!parts.some((part, i) => part && i % 3 === 2)) return text;
    const drawn = parts.map((part, i) => (part && i % 3 === 2 ? chip(part) : part));
    return h("span", null, drawn);
  },
  speak: (text) => text.replace(NAME, (whole, _, name) => (name ? spokenName(name) : whole)),
};
