// The page's whole state. Views subscribe, and redraw themselves from it after each change.

import { EMPTY } from "./cells.js";
import { newGame } from "./game.js";

export const state = {
  language: "en",
  theme: "light",
  game: newGame(EMPTY),
  rating: null, // the server's rating of the game's puzzle
  cursor: 0,
  pencil: false,
  mode: "play", // or "explain"
  method: "full", // or "one-guess"
  // What the card says and the board shows: { frames, index, tone, depth, again }.
  // Only a hint has a `depth`. `again` asks for the note once more, in another language.
  note: null,
};

const views = [];

export function subscribe(view) {
  views.push(view);
}

export function update(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  for (const view of views) view(state, before);
}

export const currentFrame = () => state.note?.frames[state.note.index];
