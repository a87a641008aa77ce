// The card beside the board: a hint, a step of the explanation, or a message.

import { Latest } from "./api.js";
import { byId, onClick, setEnabled, setText } from "./dom.js";
import { isDraft, isSolved } from "./game.js";
import { state, subscribe, update } from "./state.js";
import { say } from "./words.js";

const PATIENCE = 300; // ms; a quicker answer needs no "Working…"
const requests = new Latest();

export const message = (frame, tone = "plain") => ({ frames: [frame], index: 0, tone });

export function showFailure(error) {
  update({ note: message({ title: say("failed"), text: error.message }, "wrong") });
}

/** Ask the server for something. Whatever was asked for before is dropped. */
export async function request(task) {
  const timer = setTimeout(() => setText("note-caption", say("working")), PATIENCE);
  await requests.run(task, showFailure);
  clearTimeout(timer);
  drawNote();
}

/** Change the state, dropping the note and any answer on its way, which would be out of date. */
export function moveOn(changes) {
  requests.cancel();
  update({ note: null, ...changes });
}

export function showFrame(index) {
  const { note } = state;
  if (note?.frames[index]) update({ note: { ...note, index } });
}

export const stepBy = (distance) => showFrame(state.note?.index + distance);

/** What the card says when nothing was asked for. */
function standingNote({ game, mode }) {
  if (mode !== "play") return null;
  if (isDraft(game)) return message({ title: say("draftTitle"), text: say("draftText") });
  return isSolved(game)
    ? message({ title: say("solvedTitle"), text: say("solvedText") }, "good")
    : null;
}

/** Steps are numbered; the frames that open and close an explanation are not. */
export function stepNumbers(frames) {
  let count = 0;
  return frames.map((frame) => (frame.short ? ++count : 0));
}

function caption({ frames, index, depth }) {
  const numbers = stepNumbers(frames);
  const [number, total] = [numbers[index], Math.max(...numbers)];
  const parts = [
    depth && say("hintCaption", { depth }),
    number && total > 1 && say("stepCaption", { number, total }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function drawNote() {
  const note = state.note ?? standingNote(state);
  const frame = note?.frames[note.index];
  setText("note-caption", note ? caption(note) : "");
  setText("note-title", frame?.title);
  setText("note-text", frame?.text);
  byId("note-text").tabIndex = frame?.text ? 0 : -1; // a long text scrolls
  if (note) byId("note").dataset.tone = note.tone;
  else delete byId("note").dataset.tone;

  const playing = state.mode === "play";
  byId("dismiss").hidden = !playing || !state.note;
  byId("note-back").hidden = byId("note-forward").hidden = !(playing && note?.frames.length > 1);
  for (const id of ["note-back", "previous"]) setEnabled(id, note?.index > 0);
  for (const id of ["note-forward", "next"]) setEnabled(id, note?.index < note?.frames.length - 1);
}

export function setUpNote() {
  const [back, forward] = [() => stepBy(-1), () => stepBy(1)];
  onClick({
    dismiss: moveOn,
    "note-back": back,
    previous: back,
    "note-forward": forward,
    next: forward,
  });
  subscribe(drawNote);
}
