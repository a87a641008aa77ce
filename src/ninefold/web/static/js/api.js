// Calls to the server's JSON routes.

import { cellIndex } from "./cells.js";
import { state } from "./state.js";
import { say } from "./words.js";

async function call(route, body, signal) {
  let response, answer;
  try {
    response = await fetch(`/api/v1/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...body, lang: state.language }),
      signal,
    });
    answer = await response.json();
  } catch {
    signal.throwIfAborted();
    throw new Error(say("noServer"));
  }
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

/** Requests of which only the latest counts. Dropping one also stops its work on the server. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /** Run `task`, which gets its own `call`. A failure goes to `onError`, unless it was dropped. */
  async run(task, onError) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    try {
      await task((route, body) => call(route, body, signal));
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  }
}

/** A frame of the server's, with its cells as indices and its digits as characters. */
export function readFrame({ scene, ...frame }) {
  const candidate = ({ cell, digit }) => ({ cell: cellIndex(cell), digit: String(digit) });
  return {
    ...frame,
    scene: {
      ...scene,
      cells: scene.cells.map(cellIndex),
      mistakes: scene.mistakes.map(cellIndex),
      units: scene.units.map((unit) => unit.cells.map(cellIndex)),
      reasons: scene.reasons.map(candidate),
      placements: scene.placements.map(candidate),
      eliminations: scene.eliminations.map(candidate),
    },
  };
}
