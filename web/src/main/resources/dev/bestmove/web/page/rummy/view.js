// The rummy view. The user notes a game at a real table as it goes on, and sees the best thing to do next.
import { rewording, useErrand } from "../kit/answer.js";

import { useBack } from "../kit/back.js";
import { bar, button, columns, goTo, note, panel, row, stack, undoButton, undoButtons } from "../kit/controls.js";
import { uncover } from "../kit/focus.js";
import { select } from "../kit/fields.js";
import { html, reveal, useNarrow, useState } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { notify } from "../kit/news.js";
import { answered, pending } from "../kit/status.js";
import { newSeed, titled } from "../kit/words.js";
import { check } from "../photo/check.js";
import { usePhotos } from "../photo/photos.js";
import presets from "../presets.js";
import { advicePanel, drawsPanel, playPanel } from "./advice.js";
import { useArranging } from "./arranging.js";
import { useAnswers } from "./asking.js";
import { newGame } from "./deeds.js";
import { inPlayersWords } from "./faults.js";
import { arranged } from "./gestures.js";
import { GAMES, risen, rulesOf } from "./house.js";
import { useJob } from "./job.js";
import { cardNotation } from "./notation.js";
import { openingPanel } from "./opening.js";
import { HOLDERS } from "./places.js";
import { position } from "./position.js";
import { useReading } from "./reading.js";
import { BLANK, NO_DEAL, sceneOf, stageOf } from "./scene.js";
import { useScore } from "./score.js";
import { knownCards, ownState, seatButtons } from "./seats.js";
import { settings } from "./settings.js";
import { useSort } from "./sorting.js";
import { adviserVerdict, digAt, movesWith, solverVerdict, waitingVerdict } from "./verdict.js";

/** @import { Answer } from "../kit/answer.js" */
/** @import { Answers } from "./asking.js" */
/** @import { Field, Scene, Stage } from "./scene.js" */
/** @import { Caution, Move, Verdict } from "./verdict.js" */

const GIN = { hand: "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD" };
const INDIAN = { hand: "4H 5H 6H 9S 10S 7C KD KC KS 2D 3D QH 8C AS", cut: "7D" };
/** @type {Record<string, Partial<Work<Field>> | undefined>} */
const EXAMPLES = {
  rummikub: { hand: "r1 r2 b7 k7 b10 o12 k2 J", table: "r3 r4 r5 r6 r7 | k10 r10 o10 | o4 o5 o6 | b11 b12 b13" },
  gin: GIN,
  "gin-eaai": GIN,
  oklahoma: { hand: "AS 2S 3S 7H 7D 7C 9C 10C JC 4H KD", firstUpcard: "5D" },
  okey: { hand: "k6 J k7 k8 r12 r13 b1 b2 b3 b5 o9 b9 r9 o2 k11", indicator: "k5" },
  okey101: {
    hand: "k10 k11 k12 k13 r7 r8 b6 r10 b12 r12 o12 o3 o4 o5 b2 b2 r1 k3 k3 b9 o8 r4",
    table: "k7 k8 k9 | r11 b11 o11 | r13 b13 o13 | b9 b10 b11",
    indicator: "b5",
    opened: "false",
    players: "4",
  },
  rummy500: { hand: "7H 8H QS QD 2C 5C 9D KH 4S", table: "AS AH AD | 5D 6D 7D", seen: "3S QC 8D 9H 2D" },
  indian: INDIAN,
  pool101: INDIAN,
  pool201: INDIAN,
  skale: { hand: "5P 2P 4H 3P J J J 5H 7H" },
};
/** @type {Verdict} */
const NEXT_PHOTO = { text: "Photograph the table.", detail: "Do so when it is your turn again." };
const TITLES = titled(Object.keys(presets.rummy), { ...GAMES, "gin-eaai": "Gin rummy, no big gin" });

/**
 * The answer whose state the top line shows, and what that line says once the answer is there.
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {Answers} answers
 * @param {number} viewed
 * @returns {[Answer<unknown>, Verdict | undefined]}
 */
function topLine(scene, stage, answers, viewed) {
  const { refusal, solves, solved, followed, chosen, question } = answers;
  /** @type {(answer: Answer<unknown>) => Answer<unknown>} */
  const plainly = rewording((fault) => inPlayersWords(fault, scene, stage));
  if (refusal) return [plainly(refusal), undefined];
  const waiting = waitingVerdict(scene, stage, answers);
  if (waiting) {
    // Which buttons an opponent's turn has depends on the referee, and whether a hand has won on the solver.
    const basis = stage.kind === "theirs" ? followed : stage.kind === "offer" ? solved : undefined;
    return [basis ?? { ...solved, state: "current", fault: undefined, value: waiting }, waiting];
  }
  if (followed.state === "working") return [followed, undefined];
  if (solves) return [solved, solved.value && solverVerdict(scene, solved.value, followed.value?.verbs)];
  if (!question) return [followed, undefined];
  if ((scene.pile || scene.full) && solved.state === "working") return [solved, undefined];
  return [
    chosen,
    chosen.value &&
      adviserVerdict(scene, answers, chosen.value, chosen.value.choices[viewed] ?? chosen.value.choices[0]),
  ];
}

/** @param {string} selector */
function show(selector) {
  uncover(document.querySelector(selector));
  reveal(selector);
}

/** @param {Caution} caution */
const cautionLine = ({ text, reveals }) =>
  reveals ? button(text, () => show(reveals), { class: "caution" }) : html`<span class="caution">${text}</span>`;

/**
 * @param {Desk<Field>} desk
 * @param {Scene} scene
 */
function startOver(desk, scene) {
  desk.edit(newGame(scene));
  // It shares the topic of the other notice about work that was replaced, so it goes when the view is left.
  if (scene.totals.some(Number)) notify("link", "The match’s totals are cleared. Undo brings them back.");
}

/**
 * @param {Desk<Field>} desk
 * @param {string} preset
 * @param {Scene | undefined} scene
 * @param {Content} [cameras]
 */
const gameRow = (desk, preset, scene, cameras) =>
  row(
    select({ id: "rules", label: "Game", value: preset, set: goTo("rummy", "rules") }, TITLES),
    button("New game", () => scene && startOver(desk, scene), { disabled: !scene }),
    cameras,
  );

/** @param {{desk: Desk<Field>, variant: string, job?: string}} props */
function Page({ desk, variant: preset, job }) {
  const { work } = desk;
  const rules = risen(rulesOf(preset, work.house), work);
  const { answer: reading, game, groups } = useReading(preset, rules, work);
  const scene = game && sceneOf(rules, work, groups, game);
  const stage = scene && stageOf(scene);
  const answers = useAnswers(scene, stage);
  const { fault, badMelds } = answers;
  const followed = answers.followed.value;
  const score = useScore(desk, scene, answers);
  const [dealing, deal] = useErrand(desk);
  const asked = toJson(answers.question);
  const [shown, setShown] = useState({ asked, index: 0 });
  const viewed = shown.asked === asked ? shown.index : 0;
  const aim = stage?.aim ?? "hand";
  const arranging = useArranging(
    groups,
    game ?? { deck: [], wilds: [] },
    (texts) => desk.edit(scene && stage ? arranged(scene, stage, texts, followed?.verbs) : texts),
    (field, name) => desk.edit({ [field]: `${work[field]} ${name}` }),
    {
      spot: { field: aim, meld: aim === "table" ? Infinity : 0 },
      key: `${aim} ${work.awaits} ${work.first} ${work.log}`,
    },
  );
  const photos = usePhotos(desk, scene, EXAMPLES[preset] ?? {});
  const { hand, indicator, wild, cut } = work;
  const sort = useSort(desk, {
    rules,
    hand,
    indicator,
    wild,
    cut,
    opened: game?.uses.includes("opened") ? scene?.opened : undefined,
    pairs: (scene?.opened && work.opened === "pairs") || undefined,
  });
  const narrow = useNarrow();
  const start = useJob(desk, preset, job, photos);
  const stepping = Number(work.step) >= 1;
  useBack(stepping, () => desk.show({ step: "" }));
  if (!scene || !stage)
    return stack(bar("What to do", pending(reading)), panel("Your position", gameRow(desk, preset, scene)));
  if (photos.checking) return check({ desk, scene, answers, photos, reading: photos.checking });
  if (start) return start;

  /** @type {(move: Move | undefined, attributes?: Record<string, unknown>) => Content} */
  const moveButton = (move, attributes) =>
    move && button(move.label, () => (move.reveals ? show(move.reveals) : desk.edit(move.changes ?? {})), attributes);
  const showSteps = () => {
    desk.show({ step: "1" });
    reveal(".walk");
  };
  const awaitsPhoto = photos.awaited && stage.kind === "mine";
  const [answer, verdict] = awaitsPhoto ? [answers.solved, NEXT_PHOTO] : topLine(scene, stage, answers, viewed);
  const line = () =>
    verdict &&
    html`<div class="verdict">
      <p role="status">
        <strong>${verdict.text}</strong> ${verdict.caution ? cautionLine(verdict.caution) : verdict.detail}
      </p>
      ${verdict.steps && !stepping && button("Steps", showSteps)} ${awaitsPhoto && button("Skip", photos.skip)}
      ${moveButton(verdict.second)} ${moveButton(verdict.main, { class: "primary" })}
    </div>`;

  const legal = stage.kind === "mine" && arranging.target.field === "hand" ? followed?.view?.legal : undefined;
  const takes = scene.digs && !scene.drawn && !scene.taken && ["mine", "theirs"].includes(stage.kind);
  const discards =
    takes && arranging.target.field === "seen"
      ? moveButton(digAt(scene, arranging.pickedAt ?? 0))
      : legal && arranging.picked && movesWith(scene, legal, arranging.picked).map((move) => moveButton(move));
  /** @param {Content} [first] */
  const moves = (first) =>
    html`<div class="moves">
      ${first} ${ownState(desk, scene, fault)}
      ${answer.value !== undefined && verdict?.others?.map((move) => moveButton(move))}
    </div>`;
  const unread = reading.state === "current" && HOLDERS.some((field) => !groups[field]);
  const editor = panel(
    "Your position",
    gameRow(desk, preset, scene, photos.cameras),
    photos.status,
    scene.tracks && seatButtons(desk, scene, narrow),
    position({
      desk,
      game,
      groups,
      arranging,
      fault: answers.refusal?.fault,
      badMelds,
      discards,
      moves: moves(sort.button),
      advised: (answer.value !== undefined && verdict?.cards) || [],
      view: stage.kind === "mine" && scene.lays ? followed?.view : undefined,
    }),
    sort.status,
    photos.others,
    followed && knownCards(scene, followed.known),
    reading.fault && !answers.refusal && pending(reading),
    note(
      `${desk.used ? "" : "This is an example; New game clears it. "}Tap a ${game.noun} in the deck${narrow ? ", at the bottom of the screen," : ""} to add it. To move or remove one, tap it first.`,
    ),
    row(
      undoButtons(desk),
      button("Deal me a hand", () =>
        deal(async (run) => ({ ...NO_DEAL, ...(await run.ask("rummy.deal", { rules, seed: newSeed() })) })),
      ),
      settings(desk, preset, scene, fault, unread),
    ),
    pending(dealing),
  );

  /** @param {number} index */
  function view(index) {
    setShown({ asked, index });
    desk.show({ step: "" });
    reveal("#play .felt");
  }
  const props = { desk, scene, stage, answers, photos, viewed, view };
  const play = !awaitsPhoto && playPanel(props);
  // A phone has no room for a step beside the deck, so there the steps have the screen to themselves.
  if (narrow && stepping && verdict?.steps)
    return stack(bar("What to do", answered(answer, line)), columns(false, stack(play)));
  const over = work.winner !== "" || stage.kind === "over" || followed?.over;
  const advises = stage.kind === "mine" && !answers.refusal && !over && !awaitsPhoto;
  const advice = advises && !answers.solves && advicePanel(props);
  const opening = scene.lays && !over && !answers.refusal && openingPanel(props);
  // Nor has it room for both the deck and a play that is marked on photographs.
  const marksPlay = !scene.pile && (photos.table ?? photos.rack) && (verdict?.steps ?? !verdict);
  const marked = scene.pile || scene.lays ? scene.drawn && (photos.rack ?? marksPlay) : marksPlay;
  if (narrow && advises && marked && !photos.editor.open)
    return stack(
      bar("What to do", answered(answer, line)),
      row(photos.cameras, button("Edit the tiles", photos.edit), undoButton(desk)),
      photos.status,
      play,
      opening,
      panel("Your position", moves(), photos.others),
      advice,
    );
  // Once the player has been able to edit in this turn, an answer must not take the deck away from under a finger.
  photos.editor.open ||= stage.kind === "mine" && answer.state !== "working";
  const side = stack(over && score, opening, advice, play, !awaitsPhoto && drawsPanel(props), !over && score);
  return stack(bar("What to do", answered(answer, line)), columns(editor, side));
}

/** @type {import("../kit/router.js").View<Field>} */
export const rummy = {
  title: "Rummy",
  variants: { field: "rules", all: Object.keys(TITLES) },
  blank: BLANK,
  example: (game) => EXAMPLES[game] ?? {},
  resets: () => ({ step: "" }),
  notation: cardNotation,
  Page,
};
