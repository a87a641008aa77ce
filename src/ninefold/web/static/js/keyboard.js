// The keys. They work wherever the focus is, except in the dialog.

import { select } from "./board.js";
import { columnOf, rowOf } from "./cells.js";
import { byId } from "./dom.js";
import { isDraft } from "./game.js";
import { moveOn, showFrame, stepBy } from "./note.js";
import { startTyped } from "./opening.js";
import * as play from "./play.js";
import { state } from "./state.js";

function moveBy(rows, columns) {
  const row = (rowOf(state.cursor) + rows + 9) % 9;
  select(9 * row + ((columnOf(state.cursor) + columns + 9) % 9));
}

/** As in a text: an empty cell hands the key on to the one before it. */
function backspace() {
  if (state.game.position[state.cursor] === ".") select(Math.max(state.cursor - 1, 0));
  play.erase();
}

const blank = () => play.write(".");

const ON_BOARD = {
  arrowup: () => moveBy(-1, 0),
  arrowdown: () => moveBy(1, 0),
  arrowleft: () => moveBy(0, -1),
  arrowright: () => moveBy(0, 1),
  home: () => select(9 * rowOf(state.cursor)),
  end: () => select(9 * rowOf(state.cursor) + 8),
  delete: play.erase,
  escape: () => moveOn(),
  0: blank,
  ".": blank,
};
const PLAYING = {
  ...ON_BOARD,
  backspace: play.erase,
  p: play.togglePencil,
  f: play.fillMarks,
  c: play.check,
  h: play.hint,
};
const TYPING = { ...ON_BOARD, backspace, " ": blank, enter: startTyped };
const EXPLAINING = {
  arrowleft: () => stepBy(-1),
  arrowright: () => stepBy(1),
  home: () => showFrame(0),
  end: () => showFrame(state.note.frames.length - 1),
  escape: () => moveOn({ mode: "play" }),
};

function actionFor(event) {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  const pressesButton = (key === "enter" || key === " ") && event.target.closest("button");
  if (byId("chooser").open || event.altKey || pressesButton) return null;
  if (state.mode === "explain") return command ? null : EXPLAINING[key];
  if (command) return { z: event.shiftKey ? play.redo : play.undo, y: play.redo }[key];
  // The character decides first, because some layouts need Shift to type a digit at all.
  if (/^[1-9]$/.test(key)) return () => play.write(key);
  if (event.shiftKey && /^Digit[1-9]$/.test(event.code))
    return () => play.write(event.code.at(-1), true);
  return (isDraft(state.game) ? TYPING : PLAYING)[key];
}

export function setUpKeyboard() {
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
