// Shows pieces in three dimensions. A finger, the mouse or the arrow keys turn the view.
import { html, prefersStillness, useLayoutEffect, useRef, useState } from "../kit/html.js";
import { shortLabel } from "./shapes.js";

/** @import { Lattice } from "./grids.js" */
/** @import { Point } from "./shapes.js" */
/**
 * @typedef {object} Body a piece
 * @property {string} label
 * @property {Point[]} points its cells
 * @property {string} colour
 * @property {number} [opacity]
 * @property {number[]} [from] how far from those cells it starts, to the right, to the front and up
 */
/** @typedef {{normal: number[], corners: number[][]}} Face its corners are relative to its cell's centre */

const SLIDE_MILLIS = 350;
const MIN_TEXT_PIXELS = 12;
const RADIANS_PER_PIXEL = 0.012;
/** @type {Record<string, number[] | undefined>} */
const KEYS = { ArrowLeft: [-20, 0], ArrowRight: [20, 0], ArrowUp: [0, -20], ArrowDown: [0, 20] };

/** @type {(one: number[], other: number[], times?: number) => number[]} */
const plus = (one, other, times = 1) => one.map((value, axis) => value + times * other[axis]);

/**
 * The bottom, the top and the sides of a cell. A ball has none.
 * @param {number[][]} outline
 * @returns {Face[]}
 */
function facesOf(outline) {
  const [bottom, top] = [-0.5, 0.5].map((z) => outline.map((corner) => [...corner, z]));
  const sides = outline.map((corner, i) => {
    const next = (i + 1) % outline.length;
    const [x, y] = plus(corner, outline[next]);
    return { normal: [x, y, 0], corners: [bottom[i], bottom[next], top[next], top[i]] };
  });
  const ends = [
    { normal: [0, 0, -1], corners: bottom },
    { normal: [0, 0, 1], corners: top },
  ];
  return outline.length > 0 ? [...ends, ...sides] : [];
}

/**
 * The cells of a piece, each with its faces that do not touch another of them. A face's normal leads to the centre of
 * the cell behind it.
 * @param {Lattice} lattice
 * @param {Body} body
 */
function cellsOf(lattice, body) {
  const key = (/** @type {number[]} */ place) => String(place.map((value) => Math.round(value * 10 + 0.01)));
  const own = new Set(body.points.map((point) => key(lattice.centre(point))));
  return body.points.map((point) => {
    const centre = lattice.centre(point);
    const faces = facesOf(lattice.corners(point));
    return {
      body,
      centre,
      round: faces.length === 0,
      faces: faces.filter(({ normal }) => !own.has(key(plus(centre, normal)))),
    };
  });
}

/**
 * Draws the cells from the furthest to the nearest.
 * @param {CanvasRenderingContext2D} pen
 * @param {ReturnType<typeof cellsOf>} cells
 * @param {{middle: number[], radius: number, angles: number[], remaining: number}} view
 */
function paint(pen, cells, { middle, radius, angles: [turn, tilt], remaining }) {
  const { width, height, clientWidth } = pen.canvas;
  const scale = height / 2 / radius;
  /** Returns how far a vector goes right and down on the screen, and towards the viewer. */
  const seen = (/** @type {number[]} */ [x, y, z]) => {
    const near = y * Math.cos(turn) - x * Math.sin(turn);
    const across = x * Math.cos(turn) + y * Math.sin(turn);
    return [across, near * Math.sin(tilt) - z * Math.cos(tilt), near * Math.cos(tilt) + z * Math.sin(tilt)];
  };
  const placed = cells
    .map((cell) => ({ cell, place: seen(plus(plus(cell.centre, middle, -1), cell.body.from ?? [0, 0, 0], remaining)) }))
    .sort((one, other) => one.place[2] - other.place[2]);
  pen.reset();
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", strokeStyle: "#26302d" });
  const fontSize = Math.max(scale * 0.3, (MIN_TEXT_PIXELS * width) / clientWidth);
  pen.font = `600 ${fontSize}px sans-serif`;
  for (const { cell, place } of placed) {
    const { colour, label, opacity = 1 } = cell.body;
    const pixel = (/** @type {number[]} */ offset) =>
      /** @type {[number, number]} */ ([width, height].map((size, i) => size / 2 + scale * (place[i] + offset[i])));
    /** @type {(shade: string | CanvasGradient, name?: [number, number]) => void} */
    const fill = (shade, name) => {
      for (const style of [colour, shade]) Object.assign(pen, { fillStyle: style }).fill();
      pen.stroke();
      if (name && opacity > 0.5 && fontSize < 0.6 * scale)
        Object.assign(pen, { fillStyle: "#111" }).fillText(shortLabel(label), ...name);
    };
    pen.globalAlpha = opacity;
    if (cell.round) {
      const light = pen.createRadialGradient(...pixel([-0.15, -0.2]), 0, ...pixel([0, 0]), scale / 2);
      light.addColorStop(0, "#fff6");
      light.addColorStop(1, "#0003");
      pen.beginPath();
      pen.arc(...pixel([0, 0]), scale / 2, 0, 2 * Math.PI);
      fill(light, pixel([0, 0]));
    }
    for (const { normal, corners } of cell.faces) {
      const out = seen(normal);
      const [right, down, facing] = out.map((value) => value / Math.hypot(...normal));
      if (facing <= 0) continue;
      pen.beginPath();
      for (const corner of corners) pen.lineTo(...pixel(seen(corner)));
      pen.closePath();
      fill(
        `rgb(0 0 0 / ${0.13 + 0.08 * right + 0.13 * down})`,
        facing > 0.4 ? pixel([out[0] / 2, out[1] / 2]) : undefined,
      );
    }
  }
}

/**
 * @param {object} props
 * @param {Lattice} props.lattice
 * @param {Point[]} props.frame cells that the view must always have room for
 * @param {Body[]} props.bodies
 * @param {string} props.label
 * @param {boolean} [props.small] whether this is only a picture of a piece, which cannot be turned
 * @param {unknown} [props.moment] when this changes, the bodies slide from where they start
 */
export function Solid({ lattice, frame, bodies, label, small, moment }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const grip = useRef(/** @type {number[] | undefined} */ (undefined));
  const began = useRef({ moment, time: -Infinity });
  const [angles, setAngles] = useState([0.5, 0.5]);
  if (began.current.moment !== moment)
    began.current = { moment, time: prefersStillness() ? -Infinity : performance.now() };

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    const centres = frame.map(lattice.centre);
    const middle = centres.reduce((sum, centre) => plus(sum, centre, 1 / centres.length), [0, 0, 0]);
    const radius =
      (small ? 0.7 : 0.95) +
      centres.reduce((most, centre) => Math.max(most, Math.hypot(...plus(centre, middle, -1))), 0);
    const cells = bodies.flatMap((body) => cellsOf(lattice, body));
    let request = 0;
    function draw() {
      const remaining = Math.max(0, 1 - (performance.now() - began.current.time) / SLIDE_MILLIS);
      if (pen) paint(pen, cells, { middle, radius, angles, remaining });
      if (remaining > 0) request = requestAnimationFrame(draw);
    }
    draw();
    return () => cancelAnimationFrame(request);
  }, [small ? label + bodies[0].colour + lattice.cell : bodies, angles]);

  if (small) return html`<canvas ref=${canvas} width="128" height="128" role="img" aria-label=${label} />`;

  const turnBy = (/** @type {number[]} */ [right, down]) =>
    setAngles(([turn, tilt]) => [
      turn + right * RADIANS_PER_PIXEL,
      Math.max(-Math.PI / 2, Math.min(Math.PI / 2, tilt + down * RADIANS_PER_PIXEL)),
    ]);

  /** @param {PointerEvent} event */
  function follow({ type, pointerId, clientX, clientY }) {
    if (type === "pointerdown") canvas.current?.setPointerCapture(pointerId);
    else if (grip.current) turnBy(plus([clientX, clientY], grip.current, -1));
    else return;
    grip.current = [clientX, clientY];
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const step = KEYS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    turnBy(step);
  }

  return html`<canvas
    class="solid"
    ref=${canvas}
    width="720"
    height="560"
    role="img"
    tabindex="0"
    aria-label="${label}. Drag it or use the arrow keys to turn it."
    onPointerDown=${follow}
    onPointerMove=${follow}
    onLostPointerCapture=${() => (grip.current = undefined)}
    onKeyDown=${press}
  />`;
}
