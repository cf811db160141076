// Makes seeded random texts, and parses with the engine each one that the page's own parsers accept. It reports the
// number of texts that both parsed, and the texts on which they disagree.
const done = arguments[0];
let state = 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const any = (items) => items[below(items.length)];
const several = (count, make) => Array.from({ length: count }, make);

/** Draws a random board. Most cells have the same separator, but about one in eight gets a random one. */
function drawing(cells, gaps) {
  const [width, gap] = [1 + below(3), any(gaps)];
  const row = () =>
    several(width, () => any(cells) + (below(8) ? gap : any(gaps)))
      .join("")
      .slice(0, -gap.length || 99);
  return several(1 + below(3), () => (below(9) ? "" : any(gaps)) + row()).join(
    any(["\n", "\n", "\n\n", "\r\n", "\n--\n"]),
  );
}

const pageModule = (path) => import(new URL(path, document.scripts[0].src));

async function ask(op, request) {
  const { carry } = await pageModule("kit/carrier.js");
  return JSON.parse(await carry(op, JSON.stringify(request), new AbortController().signal));
}

async function run() {
  const match3 = await pageModule("match3/drawing.js");
  const shapes = await pageModule("pieces/shapes.js");
  const places = await pageModule("rummy/places.js");
  const { deck } = await ask("rummy.read", { rules: "rummikub" });
  const readers = [
    {
      text: () =>
        drawing([...any(["123", "abC"]), ".", "_", "#", "@:2", "$"], ["", "", " ", " ", ",", ";", "\t", '"', "  "]),
      page: (text) => match3.isPlain(text) && match3.written(match3.cells(text)).toUpperCase(),
      engine: async (board) => (await ask("match3.read", { board })).board,
    },
    {
      text: () => drawing([..."###.?"], ["", "", "", "", " "]),
      page: (text) => shapes.plainShape(text) && shapes.shapeText(shapes.plainShape(text)),
      engine: async (board) => (await ask("pieces.read", { pieces: "#", board })).board,
    },
    {
      text: () =>
        several(2, () => several(2, () => any([..."AA..#?"])).join(any(["", " ", " ", "  "]))).join(
          any(["\n", "\n", "\n\n"]),
        ),
      page: (text) => shapes.plainWords(text, [1, 2, 2])?.flat(2).join(" "),
      engine: async (placed) =>
        (await ask("pieces.read", { pieces: "#", use: "any", board: "2x2", placed })).placed
          ?.replace(/:\d+/g, "")
          .split(/\s+/)
          .join(" "),
    },
    {
      text: () =>
        several(below(7), () => any(["r1", "b7", "k13", "o2", "J", "J=r5", "|", "|", "r4-6"])).join(
          any([" ", " ", "  ", ""]),
        ),
      page: (text) => places.plainGroups("table", text, deck) && places.written(places.split("table", text)),
      engine: async (table) =>
        (await ask("rummy.read", { rules: "rummikub", table })).table?.map((meld) => meld.join(" ")).join(" | "),
    },
  ];
  const differences = ["##\n\n##", "#\n \n#", "\n#", "P\nPP"].filter(shapes.plainShape);
  for (const [text, size] of [
    ["A\n\nA", [1, 3, 1]],
    ["A A", [1, 1, 3]],
  ])
    if (shapes.plainWords(text, size)) differences.push(text);
  const compared = [];
  for (const { text, page, engine } of readers) {
    const plain = several(250, text).filter(page);
    const read = await Promise.all(
      several(2, async (_, half) => {
        const replies = [];
        for (const typed of plain.filter((_typed, i) => i % 2 === half))
          replies.push([typed, page(typed), await engine(typed)]);
        return replies;
      }),
    );
    const both = read.flat().filter(([, , theirs]) => theirs !== undefined);
    compared.push(both.length);
    differences.push(...both.filter(([, ours, theirs]) => ours !== theirs).map((all) => JSON.stringify(all)));
  }
  return { fewest: Math.min(...compared), differences };
}
run().then(done);
