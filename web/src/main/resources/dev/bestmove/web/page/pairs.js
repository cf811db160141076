// Skyline pieces, and which of them fit.
import { channel } from "./api.js";
import { count, div, headline, note, panel, show } from "./dom.js";
import { explanation } from "./figures.js";

export function pairs(form) {
  const grouping = channel(60);
  const box = div("stack");
  form.watch(async () => {
    box.classList.add("stale");
    const reply = await grouping("pieces.groups", { pieces: form.state.skylines, mirror: form.on("mirror") });
    if (!form.report(reply.error && { ...reply.error, field: "skylines" }, "skylines")) return;
    show(
      box,
      headline(`${count(reply.pairs, "pair")}; ${count(reply.disjoint, "rectangle")} at once.`),
      reply.note && note(reply.note),
      explanation(reply.explanation),
    );
  }, ["skylines", "mirror"]);
  return [
    panel(
      "Skyline pieces",
      note("A digit is a column's height. Two pieces fit if one, upside down on the other, makes a rectangle."),
      form.area("skylines", "Pieces", 4),
      form.check("mirror", "A piece may be reversed"),
    ),
    panel("Which fit", box),
  ];
}
