// Where a game comes from: a level, typing, pasted text, the address or storage.

import { Latest, readFrame } from "./api.js";
import { select } from "./board.js";
import { EMPTY, NO_MARKS } from "./cells.js";
import { byId, onClick, setText } from "./dom.js";
import { isDraft, newGame } from "./game.js";
import { message, moveOn, request, showFailure } from "./note.js";
import { state, subscribe } from "./state.js";
import { load, saveGame, savedGame } from "./storage.js";
import { say } from "./words.js";

const choices = new Latest();

// Zeros, because chat programs drop the dots from the end of a link.
const addressOf = (game) => (isDraft(game) ? "/" : `/?puzzle=${game.puzzle.replaceAll(".", "0")}`);

/** Put a game on the board. If `pushed`, the browser's Back returns to the one before. */
function begin(game, { note = null, pushed = true } = {}) {
  const moved = pushed && addressOf(game) !== addressOf(state.game);
  history[moved ? "pushState" : "replaceState"]({ puzzle: game.puzzle }, "", addressOf(game));
  byId("chooser").close();
  moveOn({ game, note, mode: "play", pencil: false });
  select(isDraft(game) ? 0 : Math.max(game.position.indexOf("."), 0));
}

/** Begin a puzzle that has one solution. Any other is put up for mending, with its cause. */
async function open(call, { puzzle, candidates }, options) {
  const { verdict, frames } = await call("check", { puzzle });
  if (verdict === "unique") {
    const saved = candidates ? null : savedGame(puzzle);
    begin(saved ?? newGame(puzzle, puzzle, candidates ?? NO_MARKS), options);
  } else {
    const typed = isDraft(state.game) && state.game.position === puzzle;
    const note = { ...message(readFrame(frames[0]), "wrong"), again: startTyped };
    begin(typed ? state.game : newGame(EMPTY, puzzle), { ...options, note });
  }
}

async function openText(call, text, options) {
  const { records } = await call("read", { text, keep_going: true });
  const record = records.find(({ puzzle }) => puzzle);
  if (!record) throw new Error(say("unreadable", { cause: records[0].error.message }));
  const note = records.length > 1 ? message({ text: say("firstOfMany") }) : null;
  await open(call, record, { ...options, note });
}

async function openLevel(call, level, options) {
  const { puzzle } = await call("generate", { level });
  begin(newGame(puzzle), options);
}

export const startTyped = () => request((call) => open(call, { puzzle: state.game.position }));

function setStatus(text, wrong = false) {
  setText("chooser-status", text);
  byId("chooser-status").classList.toggle("wrong", wrong);
}

function choose(task) {
  setStatus(say("working"));
  choices.run(task, (error) => setStatus(error.message, true));
}

function showChooser(text = "") {
  byId("pasted").value = text;
  setStatus("");
  byId("chooser").showModal();
}

const openPasted = () => choose((call) => openText(call, byId("pasted").value));

function onPaste(event) {
  const text = event.clipboardData.getData("text");
  if (event.target === byId("pasted") || !text.trim()) return;
  event.preventDefault();
  showChooser(text);
  openPasted();
}

/** Open the puzzle in the address; without one, the latest game; without that, an easy one. */
export function resume() {
  const options = { pushed: false };
  const text = new URLSearchParams(location.search).get("puzzle");
  const puzzle = text?.replaceAll("0", ".") ?? history.state?.puzzle;
  const fallBack = (call) =>
    load().games.length ? begin(load().games[0], options) : openLevel(call, "easy", options);
  if (savedGame(puzzle)) return begin(savedGame(puzzle), options);
  return request(async (call) => {
    if (!text) return fallBack(call);
    try {
      await openText(call, text, options);
    } catch (error) {
      if (error.name === "AbortError") return;
      await fallBack(call);
      showFailure(error);
    }
  });
}

export function setUpOpening() {
  onClick({
    "new-game": showChooser,
    "close-chooser": () => byId("chooser").close(),
    "type-in": () => begin(newGame(EMPTY)),
    "open-pasted": openPasted,
    start: startTyped,
  });
  for (const button of byId("levels").children) {
    button.addEventListener("click", () => choose((call) => openLevel(call, button.dataset.level)));
  }
  byId("chooser").addEventListener("close", () => choices.cancel());
  document.addEventListener("paste", onPaste);
  window.addEventListener("popstate", resume);
  subscribe(({ game }, before) => {
    if (game !== before.game) saveGame(game);
  });
}
