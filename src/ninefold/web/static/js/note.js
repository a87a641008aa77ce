// The card beside the board: a hint, a step of the explanation, or a message.

import { Latest } from "./api.js";
import { byId, element, onClick, setEnabled, setPresent, setPressed, setText } from "./dom.js";
import { isDraft, isSolved } from "./game.js";
import { mark } from "./key.js";
import { frameOf, state, subscribe, update } from "./state.js";
import { storageTrouble } from "./storage/store.js";
import { say, sayCells } from "./words.js";

const PATIENCE = 300; // ms; a quicker answer needs no "Working…"
const MOST_ARROWS = 16; // more cannot be read at once, so such a chain opens at its first link
const requests = new Latest();

export const message = (frame, tone = "plain") => ({ frames: [frame], index: 0, link: null, tone });

/** The note, turned to one of its frames or to another step in that frame's place. */
export function turned(note, index, other = null) {
  const { scene, links } = other ?? note.frames[index];
  const tangled = links?.length > 0 && scene.arrows.length > MOST_ARROWS;
  return { ...note, index, other, link: tangled ? 0 : null };
}

/** Show a note that the page words itself, so that it can be worded again in another language. */
export function tell(makeNote) {
  update({ note: { ...makeNote(), again: () => tell(makeNote) } });
}

export const showFailure = (error) =>
  tell(() => message({ title: say("failed"), text: error.message }, "wrong"));

/** Ask the server for something. Whatever was asked for before is dropped. */
export async function request(task) {
  const timer = setTimeout(() => setText("note-caption", say("working")), PATIENCE);
  await requests.run(task, showFailure);
  clearTimeout(timer);
  drawNote(state, state);
}

/** Change the state, dropping the note and any answer on its way, which would be out of date. */
export function moveOn(changes) {
  requests.cancel();
  update({ note: null, ...changes });
}

export function showFrame(index) {
  if (state.note?.frames[index]) moveOn({ note: turned(state.note, index) });
}

export const stepBy = (distance) => showFrame(state.note?.index + distance);

/** Go along the chain that is being walked, and off its ends to the neighbouring steps. */
export function walkBy(distance) {
  const { note } = state;
  if (hasLink(note, distance)) update({ note: { ...note, link: note.link + distance } });
  else stepBy(distance);
}

function hasLink(note, distance) {
  return Boolean(note && note.link !== null && frameOf(note).links[note.link + distance]);
}

export function toggleLinks() {
  const { note } = state;
  if (!frameOf(note)?.links?.length) return;
  update({ note: { ...note, link: note.link === null ? 0 : null } });
}

function howToPlay({ digits }) {
  if (matchMedia("(hover: none)").matches) return say("taps");
  const runs = [/\d+/, /\D+/].flatMap((kind) => digits.join("").match(kind) ?? []);
  return say("keys", {
    digits: runs.map((run) => `${run[0]}–${run.at(-1)}`).join(" "),
    fill: digits.includes("F") ? "M" : "F",
    check: digits.includes("C") ? "K" : "C",
  });
}

/** What the card says when nothing was asked for. */
function standingNote({ game, rules, picture }) {
  const standing = (key, tone) => message({ title: say(`${key}Title`), text: say(key) }, tone);
  if (storageTrouble()) {
    return message({ title: say("unsaved"), text: say(`${storageTrouble()}Storage`) }, "wrong");
  }
  const doubts = rules.cells.filter((cell) => game.doubtful[cell]);
  if (picture || doubts.length) {
    const text = doubts.length ? say("doubts", { cells: sayCells(doubts) }) : say("noDoubts");
    return message({ title: say("pictureTitle"), text });
  }
  if (isDraft(game)) return standing("typing");
  if (isSolved(game)) return standing("solved", "good");
  const lines = rules.names.map((name) => say(`${name}Rule`));
  if (rules.cages.length && rules.size > 9) lines.push(say("letterValues"));
  if (/[a-z]/.test(Object.values(rules.signs).join(""))) lines.push(say("pieces"));
  lines.push(howToPlay(rules));
  return message({ text: lines.join("\n") }, "idle");
}

/** Steps are numbered; the frames that open and close an explanation are not. */
export function stepNumbers(frames) {
  let count = 0;
  return frames.map((frame) => (frame.short ? ++count : 0));
}

function caption({ frames, index, depth, other }) {
  if (other) return say("otherCaption");
  const numbers = stepNumbers(frames);
  const [number, total] = [numbers[index], Math.max(...numbers)];
  const parts = [
    depth && say("hintCaption", { depth }),
    number && total > 1 && say("stepCaption", { number, total }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function linkText(note) {
  if (note.link === null) return "";
  const { links } = frameOf(note);
  return say("link", { number: note.link + 1, total: links.length, text: links[note.link].text });
}

/** Which shape stands for which set, fin or colour. */
function drawRoles({ scene }) {
  const item = ({ shape, label }) => element("span", {}, mark(`reason role ${shape}`, ""), label);
  byId("note-roles").replaceChildren(...(scene?.roles ?? []).map(item));
}

function drawBar(note, playing) {
  const frame = frameOf(note);
  const walking = note.link !== null;
  const paged = walking || (playing && note.frames.length > 1);
  byId("note").classList.toggle("barred", paged || !playing || Boolean(frame.short));
  for (const [id, distance] of [
    ["note-back", -1],
    ["note-forward", 1],
  ]) {
    setPresent(id, paged);
    setEnabled(id, hasLink(note, distance) || note.index + distance in note.frames);
  }
  byId("note-back").ariaLabel = say(walking ? "previousLink" : "previousStep");
  byId("note-forward").ariaLabel = say(walking ? "nextLink" : "nextStep");
  setPresent("links", frame.links?.length > 0);
  setPressed("links", walking);
  setPresent("offers", Boolean(note.offers && frame.short));
  setPresent("dismiss", playing && note === state.note);
}

function drawNote(state, before) {
  const note = state.note ?? standingNote(state);
  const { title, text } = frameOf(note);
  setText("note-caption", caption(note));
  setText("note-title", title);
  setText("note-link", linkText(note));
  setText("note-text", text);
  byId("note").dataset.tone = note.tone;
  if (state.note !== before.note) {
    drawRoles(frameOf(note));
    byId("note-words").scrollTop = 0;
  }
  drawBar(note, state.mode === "play");
}

export function setUpNote() {
  onClick({
    dismiss: moveOn,
    links: toggleLinks,
    "note-back": () => walkBy(-1),
    "note-forward": () => walkBy(1),
  });
  subscribe(drawNote);
}
