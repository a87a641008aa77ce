// Stepping through a whole explanation.

import { readFrame } from "./api.js";
import { byId, element, onClick, setPressed, setText } from "./dom.js";
import { isDraft } from "./game.js";
import { message, moveOn, request, showFrame, stepNumbers } from "./note.js";
import { state, subscribe, update } from "./state.js";
import { say } from "./words.js";

const METHODS = ["full", "one-guess"];

function explain(method = state.method, index = 0) {
  const again = () => explain(method, state.note.index);
  moveOn({ mode: "explain", method, note: { ...message({ title: say("working") }), again } });
  request(async (call) => {
    const { game } = state;
    const { frames } = await call("explain", {
      puzzle: isDraft(game) ? game.position : game.puzzle,
      method,
    });
    update({ note: { frames: frames.map(readFrame), index, tone: "plain", again } });
  });
}

function listSteps(frames) {
  const numbers = stepNumbers(frames);
  const items = frames.map(({ title, short = "" }, index) => {
    const button = element(
      "button",
      { tabindex: -1 },
      element("span", { class: "number" }, numbers[index] || ""),
      title,
      element("span", { class: "short" }, short),
    );
    button.addEventListener("click", () => showFrame(index));
    return element("li", {}, button);
  });
  byId("steps").replaceChildren(...(frames.length > 1 ? items : []));
}

function markStep(index) {
  const list = byId("steps");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[index];
  if (!item) return;
  item.firstChild.setAttribute("aria-current", true);
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

function drawWalk({ mode, method, note, rating }, before) {
  const explaining = mode === "explain";
  setPressed("mode-play", !explaining);
  setPressed("mode-explain", explaining);
  byId("walk").hidden = byId("steps").hidden = !explaining;
  if (!explaining) return;
  for (const name of METHODS) setPressed(`method-${name}`, name === method);
  setText("rating", rating?.name ? say("rating", { ...rating, technique: rating.name }) : "");
  if (note.frames !== before.note?.frames) listSteps(note.frames);
  markStep(note.index);
  Object.assign(byId("progress"), { max: note.frames.length - 1, value: note.index });
}

export function setUpWalk() {
  onClick({ "mode-play": () => moveOn({ mode: "play" }), "mode-explain": explain });
  for (const method of METHODS) onClick({ [`method-${method}`]: () => explain(method) });
  byId("progress").addEventListener("input", (event) => showFrame(event.target.valueAsNumber));
  subscribe(drawWalk);
}
