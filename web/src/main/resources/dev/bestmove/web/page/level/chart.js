// Charts of a level's results.
import { html } from "../kit/html.js";
import { count, percent, range } from "../kit/words.js";

/** @typedef {Reply<"match3.tune">["curve"]} Curve */

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [460, 58, 16, 14, 26];

/** @type {(caption: string, height: number, ...parts: Content[]) => Content} */
const chart = (caption, height, ...parts) =>
  html`<figure>
    <svg class="chart" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label=${caption}>${parts}</svg>
    <figcaption>${caption}</figcaption>
  </figure>`;

/** @type {(x: number, y: number, text: string | number, anchor?: string) => Content} */
const label = (x, y, text, anchor = "middle") => html`<text x=${x} y=${y} text-anchor=${anchor}>${text}</text>`;

/**
 * @param {Curve} curve
 * @param {number | undefined} limit the level's own move limit
 * @param {number} recommended 0 if there is no limit to recommend
 */
export function curveChart(curve, limit, recommended) {
  const height = 240;
  const x = (/** @type {number} */ moves) => LEFT + ((WIDTH - LEFT - RIGHT) * moves) / curve.length;
  const y = (/** @type {number} */ rate) => TOP + (height - TOP - BOTTOM) * (1 - rate);
  /** @type {(rates: Curve, key: "low" | "high" | "winRate") => string} */
  const points = (rates, key) => rates.map((rate) => `${x(rate.moves)},${y(rate[key])}`).join(" ");
  const step = 5 * Math.ceil(curve.length / 40);
  const [here, advised] = [limit, recommended].map((moves) => curve.find((rate) => rate.moves === moves));
  /** @param {Curve[number]} rate */
  function advice({ moves, winRate }) {
    // The curve rises, so there is room above it on the left, and below it on the right.
    const above = moves > curve.length / 3 && winRate < 0.85;
    const dy = above || winRate < 0.12 ? -14 : 26;
    const leftwards = above || moves > 0.7 * curve.length;
    return html`<g class="advice">
      <line x1=${x(moves)} x2=${x(moves)} y1=${y(winRate)} y2=${y(0)} />
      <circle cx=${x(moves)} cy=${y(winRate)} r="9" />
      ${label(x(moves) + (leftwards ? -10 : 10), y(winRate) + dy, count(moves, "move"), leftwards ? "end" : "start")}
    </g>`;
  }
  const caption = [
    "Win rate by move limit, with its 95% interval.",
    here && "The dot is this level's limit.",
    advised && "The ring is the recommended limit.",
  ];
  return chart(
    caption.filter(Boolean).join(" "),
    height,
    [0, 0.25, 0.5, 0.75, 1].map((rate) => [
      html`<line class="rule" x1=${LEFT} x2=${WIDTH - RIGHT} y1=${y(rate)} y2=${y(rate)} />`,
      label(LEFT - 6, y(rate) + 4, `${100 * rate}%`, "end"),
    ]),
    range(1 + Math.floor(curve.length / step)).map((i) => label(x(i * step), height - 6, i * step)),
    html`<polygon class="band" points="${points(curve, "high")} ${points(curve.toReversed(), "low")}" />`,
    html`<polyline class="curve" points=${points(curve, "winRate")} />`,
    advised && advice(advised),
    here &&
      html`<circle class="pin" cx=${x(here.moves)} cy=${y(here.winRate)} r="6"
        ><title>${percent(here.winRate)}</title></circle
      >`,
  );
}

/** @param {Reply<"match3.simulate">["scores"]} bins */
export function scoreChart(bins) {
  const height = 110;
  const most = Math.max(...bins.map((bin) => bin.games));
  const width = (WIDTH - LEFT - RIGHT) / bins.length;
  const bars = bins.map(({ from, to, games }, i) => {
    const tall = ((height - TOP - BOTTOM) * games) / most;
    return [
      html`<rect class="column" x=${LEFT + i * width} y=${height - BOTTOM - tall} width=${width - 2} height=${tall}>
        <title>${from} to ${to}: ${count(games, "game")}</title>
      </rect>`,
      i % 3 === 0 && label(LEFT + i * width, height - 6, from),
    ];
  });
  return chart("Games by final score.", height, label(LEFT - 6, TOP + 8, most, "end"), bars);
}
