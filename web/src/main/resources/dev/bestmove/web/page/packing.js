// A packing, and stepping through the solutions.
import { channel } from "./api.js";
import { button, div, headline, note, show, svg } from "./dom.js";

const COUNT_MILLIS = 2000;

function picture(solution) {
  // An empty row stands between the layers of a solid.
  const rows = solution.split("\n").map((row) => (row === "--" ? [] : row.split(" ")));
  const labels = [...new Set(rows.flat())].sort();
  const at = (y, x) => rows[y]?.[x] ?? ".";
  let outline = "";
  const squares = [];
  for (let y = 0; y <= rows.length; y++) {
    for (let x = 0; x <= rows[0].length; x++) {
      if (at(y, x) !== at(y - 1, x)) outline += `M${x} ${y}h1`;
      if (at(y, x) !== at(y, x - 1)) outline += `M${x} ${y}v1`;
      if (at(y, x) === ".") continue;
      const fill = `hsl(${(labels.indexOf(at(y, x)) * 137) % 360} 65% 76%)`;
      squares.push(
        svg("rect", { x, y, width: 1.01, height: 1.01, fill }),
        svg("text", { x: x + 0.5, y: y + 0.64 }, at(y, x)),
      );
    }
  }
  const viewBox = `-0.1 -0.1 ${rows[0].length + 0.2} ${rows.length + 0.2}`;
  return svg(
    "svg",
    { class: "packing", viewBox, role: "img", "aria-label": solution },
    squares,
    svg("path", { d: outline }),
  );
}

// The page has only a number's first digits once it passes 2^53, so it shows no more than it knows.
function figure(number) {
  return Number.isSafeInteger(number)
    ? number.toLocaleString("en")
    : `about ${number.toExponential(3).replace("e+", " × 10^")}`;
}

export function packing(form) {
  const [listing, counting] = [channel(60), channel(300)];
  const [box, total] = [div("stack"), div("stack")];
  const puzzle = () => ({
    pieces: form.state.pieces,
    board: form.state.board,
    flip: form.on("flip"),
    turn: form.on("turn"),
  });

  async function go(index) {
    box.classList.add("stale");
    const found = await listing("pieces.solutions", { ...puzzle(), skip: index, limit: 1 });
    if (!form.report(found.error, "puzzle")) return false;
    const [solution] = found.solutions;
    show(
      box,
      solution
        ? [
            headline(`Solution ${index + 1}`),
            picture(solution),
            div(
              "row",
              button("Previous", () => go(index - 1), { disabled: index === 0 }),
              button("Next", () => go(index + 1), { disabled: !found.more }),
            ),
          ]
        : [
            headline(found.optimal ? "There is no solution." : "No solution was found."),
            note(`Why: ${found.reason ?? "the time ran out"}.`),
          ],
    );
    return Boolean(solution);
  }

  form.watch(async () => {
    counting.cancel();
    show(total);
    if (!(await go(0))) return;
    const { tilings, distinct, optimal, error } = await counting("pieces.pack", {
      ...puzzle(),
      count: true,
      timeLimitMs: COUNT_MILLIS,
    });
    show(
      total,
      note(
        error?.message ??
          `${optimal ? "" : "At least "}${figure(tilings)} tiling${tilings === 1 ? "" : "s"}, ${figure(distinct)} of them distinct under the board's symmetry.`,
      ),
    );
  }, ["pieces", "board", "flip", "turn"]);
  return [box, total];
}
