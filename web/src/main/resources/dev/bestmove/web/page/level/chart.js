// Charts of a level's results. Horizontal positions are percentages, so a chart fills any width without scaling its text.
import { html } from "../kit/html.js";
import { count, figure, percent, range } from "../kit/words.js";

/** @typedef {Reply<"match3.tune">["curve"]} Curve */

const [TOP, BOTTOM] = [10, 22];

/** @type {(caption: string, height: number, ...parts: Content[]) => Content} */
const chart = (caption, height, ...parts) =>
  html`<figure>
    <svg class="chart" height=${height} role="img" aria-label=${caption}>${parts}</svg>
    <figcaption>${caption}</figcaption>
  </figure>`;

/** @type {(x: number, y: number, text: string | number, dx?: number) => Content} */
const label = (x, y, text, dx = 0) =>
  html`<text x="${x}%" y=${y} dx=${dx} text-anchor=${dx < 0 ? "end" : dx > 0 ? "start" : "middle"}>${text}</text>`;

/**
 * @param {Curve} curve
 * @param {number | undefined} limit the level's own move limit
 * @param {number} recommended 0 if there is no limit to recommend
 */
export function curveChart(curve, limit, recommended) {
  const height = 200;
  const x = (/** @type {number} */ moves) => (100 * moves) / curve.length;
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
      <line x1="${x(moves)}%" x2="${x(moves)}%" y1=${y(winRate)} y2=${y(0)} />
      <circle cx="${x(moves)}%" cy=${y(winRate)} r="9" />
      ${label(x(moves), y(winRate) + dy, count(moves, "move"), leftwards ? -10 : 10)}
    </g>`;
  }
  const caption = [
    "The estimated win rate at each move limit. The true rate is very likely within the band.",
    here && "The dot is this level's limit.",
    advised && "The ring is the recommended limit.",
  ];
  return chart(
    caption.filter(Boolean).join(" "),
    height,
    [0, 0.25, 0.5, 0.75, 1].map((rate) => [
      html`<line class="rule" x2="100%" y1=${y(rate)} y2=${y(rate)} />`,
      label(0, y(rate) + 4, `${100 * rate}%`, -6),
    ]),
    range(1 + Math.floor(curve.length / step)).map((i) => label(x(i * step), height - 6, i * step)),
    html`<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none">
      <polygon class="band" points="${points(curve, "high")} ${points(curve.toReversed(), "low")}" />
      <polyline class="curve" points=${points(curve, "winRate")} />
    </svg>`,
    advised && advice(advised),
    here &&
      html`<circle class="pin" cx="${x(here.moves)}%" cy=${y(here.winRate)} r="6"
        ><title>${percent(here.winRate)}</title></circle
      >`,
  );
}

/** @param {Reply<"match3.simulate">["scores"]} bins */
export function scoreChart(bins) {
  const height = 110;
  const most = Math.max(...bins.map((bin) => bin.games));
  const width = 100 / bins.length;
  const bars = bins.map(({ from, to, games }, i) => {
    const tall = ((height - TOP - BOTTOM) * games) / most;
    return [
      html`<rect class="column" x="${i * width}%" y=${height - BOTTOM - tall} width="${0.9 * width}%" height=${tall}>
        <title>${from} to ${to}: ${count(games, "game")}</title>
      </rect>`,
      i % 3 === 0 && label(i * width, height - 6, figure(from)),
    ];
  });
  return chart("Games by final score.", height, label(0, TOP + 8, figure(most), -6), bars);
}
