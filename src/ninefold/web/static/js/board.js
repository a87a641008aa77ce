// Draws the board: the game, with the scene of the present note laid over it.

import { CELLS, DIGITS, NO_MARKS, arePeers, cellName, clashes, columnOf, rowOf } from "./cells.js";
import { byId, element, svgElement } from "./dom.js";
import { isDraft, isSolved } from "./game.js";
import { currentFrame, state, subscribe, update } from "./state.js";
import { say } from "./words.js";

const SIDE = 60; // of a cell, in the overlay's units
const NOTHING = {
  cells: [],
  units: [],
  mistakes: [],
  reasons: [],
  placements: [],
  eliminations: [],
  arrows: [],
};

const nodes = CELLS.map((cell) => {
  const node = element("div", { role: "gridcell", "data-cell": cellName(cell) });
  node.style.setProperty("--distance", Math.hypot(rowOf(cell) - 4, columnOf(cell) - 4));
  for (const event of ["focus", "click"]) node.addEventListener(event, () => moveCursor(cell));
  return node;
});

function moveCursor(cursor) {
  if (cursor !== state.cursor) update({ cursor });
}

export function select(cell) {
  moveCursor(cell);
  nodes[cell].focus({ preventScroll: true });
}

/** What is to be seen. The cursor's shading gives way to a scene's marks. */
function view() {
  const { game, cursor, mode } = state;
  const scene = currentFrame()?.scene ?? NOTHING;
  const position = scene.position ?? game.position;
  const playing = mode === "play" && !isSolved(game);
  const guided = playing && !scene.cells.length && !scene.units.length;
  return {
    ...scene,
    position,
    givens: isDraft(game) ? game.position : game.puzzle,
    candidates: scene.candidates ?? (mode === "play" ? game.marks : NO_MARKS),
    cursor: playing ? cursor : null,
    peers: guided ? CELLS.filter((cell) => arePeers(cell, cursor)) : [],
    same: guided && position[cursor] !== "." ? position[cursor] : null,
  };
}

/** The small digits of an open cell, each with its class. */
function pencilMarks(cell, seen) {
  if (seen.position[cell] !== ".") return [];
  return DIGITS.flatMap((digit) => {
    const among = (list) => list.some((mark) => mark.cell === cell && mark.digit === digit);
    if (among(seen.placements)) return { digit, kind: "placed" };
    if (among(seen.eliminations)) return { digit, kind: "eliminated" };
    if (among(seen.reasons)) return { digit, kind: "reason" };
    if (!seen.candidates[cell].includes(digit)) return [];
    if (clashes(seen.position, cell, digit)) return { digit, kind: "clash" };
    return { digit, kind: digit === seen.same ? "same" : "" };
  });
}

function markNode({ digit, kind }) {
  const node = element("span", { class: kind }, digit);
  node.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
  return node;
}

function label(cell, digit, marks, is) {
  const changes = marks.filter(({ kind }) => kind === "placed" || kind === "eliminated");
  const parts = [
    say("place", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 }),
    is.given ? say("given", { digit }) : digit || say("empty"),
    marks.length && say("marks", { digits: marks.map((mark) => mark.digit).join(" ") }),
    is.wrong && say(is.clash ? "clash" : "wrong"),
    is.look && say("look"),
    ...changes.map((mark) => say(mark.kind, mark)),
  ];
  return parts.filter(Boolean).join(say("separator"));
}

function drawCell(node, cell, seen) {
  const digit = seen.position[cell].replace(".", "");
  const marks = pencilMarks(cell, seen);
  const clash = clashes(seen.position, cell);
  const is = {
    cell: true,
    given: seen.givens[cell] !== ".",
    selected: cell === seen.cursor,
    lit: cell === seen.cursor && seen.peers.length > 0,
    peer: seen.peers.includes(cell),
    same: digit === seen.same,
    unit: seen.units.some((unit) => unit.includes(cell)),
    look: seen.cells.includes(cell),
    wrong: clash || seen.mistakes.includes(cell),
    clash,
  };
  node.className = Object.keys(is)
    .filter((name) => is[name])
    .join(" ");
  node.tabIndex = cell === state.cursor ? 0 : -1;
  node.setAttribute("aria-selected", is.selected);
  node.setAttribute("aria-readonly", state.mode !== "play" || state.game.puzzle[cell] !== ".");
  node.setAttribute("aria-label", label(cell, digit, marks, is));
  const small = element("div", { class: "marks", "aria-hidden": true }, ...marks.map(markNode));
  node.replaceChildren(marks.length ? small : digit);
}

function unitFrame(unit) {
  const [first, last] = [unit[0], unit.at(-1)];
  return svgElement("rect", {
    x: SIDE * columnOf(first),
    y: SIDE * rowOf(first),
    width: SIDE * (columnOf(last) - columnOf(first) + 1),
    height: SIDE * (rowOf(last) - rowOf(first) + 1),
  });
}

const arrowPaths = ({ shaft, head, strong }) => [
  svgElement("path", { d: shaft, class: strong ? "strong" : "weak" }),
  svgElement("polygon", { points: head, class: "head" }),
];

export function setUpBoard() {
  for (const [row, number] of DIGITS.entries()) {
    byId("grid").append(element("div", { role: "row" }, ...nodes.slice(9 * row, 9 * row + 9)));
    byId("row-numbers").append(element("span", {}, number));
    byId("column-numbers").append(element("span", {}, number));
  }
  subscribe(() => {
    const seen = view();
    nodes.forEach((node, cell) => drawCell(node, cell, seen));
    if (byId("grid").contains(document.activeElement))
      nodes[state.cursor].focus({ preventScroll: true });
    byId("drawing").replaceChildren(
      ...seen.units.map(unitFrame),
      ...seen.arrows.flatMap(arrowPaths),
    );
    byId("grid").classList.toggle("solved", isSolved(state.game));
  });
}
