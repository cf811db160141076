// Animates a move as a sequence of frames. The user can pause the animation and step through it.
import { button, repeatButton, row } from "../kit/controls.js";
import { html, prefersStillness, useEffect, useLayoutEffect, useState } from "../kit/html.js";
import { count } from "../kit/words.js";
import { among, same } from "./drawing.js";

/** @import { Marks } from "./board.js" */
/** @typedef {Reply<"match3.play">["waves"][number]} Wave */

/**
 * @typedef {object} Frame
 * @property {string} board
 * @property {string} text
 * @property {Cell[]} [marked]
 * @property {Cell[]} [going] the pieces that vanish
 * @property {Swap[]} [moving]
 * @property {Cell[]} [entering]
 * @property {Cell[]} [peeled] a cell for each layer of jelly that has gone so far
 */

const FRAME_MILLIS = 650;

/**
 * @param {Swap} swap
 * @param {{swapped?: string, waves?: Wave[], board: string, shuffled?: boolean, grown?: Cell[]}} turn
 * @param {string} outcome
 * @param {Cell[]} [scoring] cells to mark at the end
 * @returns {Frame[]}
 */
export function framesOf(
  { from, to },
  { board, swapped = board, waves = [], shuffled, grown = [] },
  outcome,
  scoring = [],
) {
  /** @type {Frame[]} */
  const frames = [
    {
      board: swapped,
      text: "The swap.",
      marked: [from, to],
      moving: [
        { from, to },
        { from: to, to: from },
      ],
    },
  ];
  waves.forEach((wave, i) => {
    const { board: before, peeled = [] } = frames[frames.length - 1];
    const title = `Wave ${i + 1} of ${waves.length}`;
    const going = wave.vanished.map(({ cell }) => cell);
    const hit = [...wave.crates, ...wave.broken.map(({ cell }) => cell)];
    frames.push(
      { board: before, text: `${title}: ${count(wave.score, "piece")}.`, marked: [...going, ...hit], going, peeled },
      {
        board: wave.board,
        text: `${title}: the rest fall.`,
        moving: wave.fell,
        entering: wave.entered.map(({ cell }) => cell),
        peeled: [...peeled, ...wave.jelly],
      },
    );
  });
  const news = `${grown.length > 0 ? " The moss grew." : ""}${shuffled ? " No move was left, so the board was shuffled." : ""}`;
  return [...frames, { board, text: outcome + news, marked: [...scoring, ...grown], peeled: frames.at(-1)?.peeled }];
}

/**
 * A hook that plays a move's frames. For a user who prefers reduced motion, it starts at the last frame.
 * @param {string} key names the move; another one starts from its beginning
 * @param {Frame[]} frames none while it is being worked out
 */
export function useReplay(key, frames) {
  const [held, hold] = useState({ key: "", at: 0, paused: false, ended: false });
  const first = { at: prefersStillness() ? Infinity : 0, paused: false, ended: false };
  const { at: wanted, paused, ended: endedBefore } = held.key === key ? held : first;
  const end = frames.length - 1;
  const at = Math.min(wanted, end);
  const playing = at < end && !paused;
  const ended = endedBefore || at === end;
  /** @type {(to: number, pause: boolean) => void} */
  const go = (to, pause) => hold({ key, at: to, paused: pause, ended });
  // A move that is taken back and made again is shown again.
  useLayoutEffect(() => hold({ key, ...first }), [key]);
  useEffect(() => {
    const timer = playing ? setTimeout(() => go(at + 1, false), FRAME_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [key, at, playing]);
  /** @type {Frame | undefined} */
  const frame = frames[at];

  return {
    frame,
    /** Whether the move has been shown to its end. It stays true if the user then steps back. */
    ended,
    finish: () => void (frame && go(end, false)),

    /**
     * @param {Cell} cell
     * @returns {Marks}
     */
    marksOf(cell) {
      const from = frame?.moving?.find(({ to }) => same(to, cell))?.from;
      const name = among(frame?.going, cell)
        ? "going"
        : from
          ? "moving"
          : among(frame?.entering, cell)
            ? "entering"
            : "";
      return {
        kind: among(frame?.marked, cell) ? "marked" : "",
        motion: name ? { name, key: `${key} ${at}`, from: from && [from[0] - cell[0], from[1] - cell[1]] } : undefined,
      };
    },

    /** @param {Content[]} more other buttons */
    controls: (...more) =>
      frame && [
        html`<p aria-live=${playing ? "off" : "polite"}><strong>${frame.text}</strong></p>`,
        row(
          repeatButton("Step back", () => go(at - 1, true), { disabled: at === 0 }),
          button(playing ? "Pause" : at === end ? "Replay" : "Play", () => go(at === end ? 0 : at, playing), {
            class: "steady",
          }),
          repeatButton("Step", () => go(at + 1, true), { disabled: at === end }),
          more,
        ),
      ],
  };
}
