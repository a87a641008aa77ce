// Playing: moves, the check for mistakes, and hints.

import { readFrame } from "./api.js";
import { select } from "./board.js";
import { DIGITS, NO_MARKS } from "./cells.js";
import { byId, element, onClick, setEnabled, setPressed, setText } from "./dom.js";
import * as games from "./game.js";
import { message, moveOn, request } from "./note.js";
import { state, subscribe, update } from "./state.js";
import { say } from "./words.js";

function play(game) {
  if (game !== state.game) moveOn({ game });
}

/** Write a digit, or "." to erase. While a puzzle is typed in, the cursor then moves on. */
export function write(digit, pencil = state.pencil) {
  const { game, cursor } = state;
  if (games.isDraft(game)) {
    play(games.enter(game, cursor, digit));
    select(Math.min(cursor + 1, 80));
  } else if (pencil && digit !== ".") {
    play(games.toggleMark(game, cursor, digit));
  } else {
    play(games.enter(game, cursor, digit));
  }
}

export const erase = () => play(games.enter(state.game, state.cursor, "."));
export const undo = () => play(games.undo(state.game));
export const redo = () => play(games.redo(state.game));
export const togglePencil = () => update({ pencil: !state.pencil });

/** Pencil in every candidate; if they are all there already, rub them out. */
export const fillMarks = () =>
  request(async (call) => {
    const { candidates } = await call("candidates", { position: state.game.position });
    const filled = String(candidates) === String(state.game.marks);
    play(games.setMarks(state.game, filled ? NO_MARKS : candidates));
  });

function presentPosition() {
  const { puzzle, position, marks } = state.game;
  return { puzzle, position, candidates: games.hasMarks(state.game) ? marks : null };
}

export const check = () =>
  request(async (call) => {
    const { entries, candidates, scene } = await call("mistakes", presentPosition());
    const sentence = (key, cells) =>
      cells.length && say(key, { cells: cells.join(say("separator")) });
    const text = [sentence("wrongEntries", entries), sentence("wrongMarks", candidates)]
      .filter(Boolean)
      .join("\n");
    const note = text
      ? message(readFrame({ title: say("mistakesTitle"), text, scene }), "wrong")
      : message({ title: say("noMistakesTitle"), text: say("noMistakesText") }, "good");
    update({ note: { ...note, again: check } });
  });

const HINT_LABELS = ["hint", "whichTechnique", "showStep", "apply"]; // by the depth on show
const WHOLE_STEP = 3;
const hintDepth = () => state.note?.depth ?? 0;

const showHint = (depth) =>
  request(async (call) => {
    const { kind, frames } = await call("hint", { ...presentPosition(), depth });
    const look = kind === "step" ? { tone: "plain", depth } : { tone: "wrong" };
    update({
      note: { frames: frames.map(readFrame), index: 0, ...look, again: () => showHint(depth) },
    });
  });

function applyHint() {
  const scenes = state.note.frames.map((frame) => frame.scene);
  const { placements, eliminations } = scenes.at(-1);
  moveOn({
    game: games.follow(state.game, scenes),
    cursor: [...placements, ...eliminations][0].cell,
  });
}

/** Each time it is asked for, the hint goes one depth further. After the last, it is carried out. */
export function hint() {
  if (hintDepth() === WHOLE_STEP) applyHint();
  else if (!games.isSolved(state.game)) showHint(hintDepth() + 1);
}

const keys = DIGITS.map((digit) => element("button", {}, digit));

function drawControls({ game, mode, pencil }) {
  const draft = games.isDraft(game);
  byId("play").hidden = mode !== "play";
  byId("keys").hidden = mode !== "play" || draft;
  byId("start").hidden = !draft;
  for (const node of document.querySelectorAll(".game-only")) node.hidden = draft;
  byId("play").classList.toggle("whole-step", hintDepth() === WHOLE_STEP);
  byId("digits").classList.toggle("pencil", pencil && !draft);
  for (const key of keys) {
    key.classList.toggle("complete", game.position.split(key.textContent).length > 9);
  }
  setPressed("pencil", pencil);
  setEnabled("undo", game.past.length > 0);
  setEnabled("redo", game.future.length > 0);
  setEnabled("hint", !games.isSolved(game));
  setText("hint-label", say(HINT_LABELS[hintDepth()]));
}

export function setUpPlay() {
  for (const key of keys) key.addEventListener("click", () => write(key.textContent));
  byId("digits").append(...keys);
  onClick({
    undo,
    redo,
    check,
    hint,
    erase: () => write("."),
    pencil: togglePencil,
    fill: fillMarks,
  });
  subscribe(drawControls);
}
