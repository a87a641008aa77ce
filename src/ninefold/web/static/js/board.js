// Draws the board: the game, with the scene of the present note laid over it.

import { byId, element, openDialog, svgElement } from "./dom.js";
import { cluesOf, isDraft, isSolved, unmarked } from "./game.js";
import { layoutShapes, outline } from "./layout.js";
import { MARK_KINDS, NOTHING, includes, sceneUpTo } from "./scene.js";
import { frameOf, state, subscribe, update } from "./state.js";
import { say } from "./words.js";

const BOARD = 540; // its side, in the units of the server's arrows

let nodes = [];
const drawn = new WeakMap(); // what each node shows, so that only those that change are redrawn

export const focusBoard = () => nodes[state.cursor]?.focus({ preventScroll: true });

/** Move the cursor. A digit there is highlighted, and stays so over empty cells. */
export function select(cursor, advanced = false) {
  const digit = state.game.position[cursor];
  update({ cursor, advanced, digit: digit === "." ? state.digit : digit });
  focusBoard();
}

function sceneOf(note) {
  const frame = frameOf(note);
  if (!frame?.scene) return NOTHING;
  return note.link === null ? frame.scene : sceneUpTo(frame, note.link);
}

/** What is to be seen. The cursor's shading gives way to a scene's marks. */
function view({ game, rules, cursor, digit, mode, note }) {
  const scene = sceneOf(note);
  const playing = mode === "play" && !isSolved(game);
  const guided = playing && scene === NOTHING;
  return {
    ...scene,
    position: scene.position ?? game.position,
    givens: cluesOf(game),
    candidates: scene.candidates ?? (mode === "play" ? game : unmarked(game.givens)).marks,
    doubtful: mode === "play" ? game.doubtful : [],
    cursor: playing ? cursor : null,
    peers: guided ? (rules.peers[cursor] ?? []) : [],
    same: guided && !isDraft(game) ? digit : null,
  };
}

/** The small digits of an open cell, each with its class. */
function pencilMarks(cell, seen) {
  if (seen.position[cell] !== ".") return [];
  return state.rules.digits.flatMap((digit) => {
    const list = Object.keys(MARK_KINDS).find((list) => includes(seen[list], cell, digit));
    const role = seen.roles.find(({ marks }) => includes(marks, cell, digit));
    if (list || role) return { digit, kind: MARK_KINDS[list ?? "reasons"], role, meant: true };
    if (!seen.candidates[cell].includes(digit)) return [];
    if (state.rules.repeats(seen.position, cell, digit)) return { digit, kind: "clash" };
    return { digit, kind: digit === seen.same ? "same" : "" };
  });
}

function markNode({ digit, kind, role }) {
  const node = element("span", { class: role ? `${kind} role ${role.shape}` : kind }, digit);
  const [x, y] = spotOf(digit);
  node.style.setProperty("--x", x);
  node.style.setProperty("--y", y);
  return node;
}

/** Where a mark stands in its cell. The server aims its arrows there. */
const spotOf = (digit) => state.rules.spots[state.rules.digits.indexOf(digit)];

function label(cell, digit, marks, is) {
  const { rowOf, columnOf, cageOf, names, boxes, diagonals, windows } = state.rules;
  const number = (units) => units.findIndex((unit) => unit.includes(cell)) + 1;
  const parts = [
    say("place", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 }),
    names.includes("jigsaw") && say("inRegion", { number: number(boxes) }),
    number(diagonals) && say("onDiagonal"),
    number(windows) && say("inWindow", { number: number(windows) }),
    cageOf(cell) && say("inCage", { sum: cageOf(cell).sum, count: cageOf(cell).cells.length }),
    is.given ? say("given", { digit }) : digit || say("empty"),
    marks.length && say("marks", { digits: marks.map((mark) => mark.digit).join(" ") }),
    ...["wrong", "clash", "look", "doubtful"].map((name) => is[name] && say(name)),
    ...marks.map((mark) => mark.meant && say(mark.kind, mark)),
    ...marks.map(({ digit, role }) => role && say("inRole", { digit, role: role.label })),
  ];
  return parts.filter(Boolean).join(say("separator"));
}

function drawCell(node, cell, seen) {
  const digit = seen.position[cell].replace(".", "");
  const marks = pencilMarks(cell, seen);
  const is = {
    cell: true,
    given: seen.givens[cell] !== ".",
    selected: cell === seen.cursor,
    lit: cell === seen.cursor && seen.peers.length > 0,
    peer: seen.peers.includes(cell),
    same: digit === seen.same,
    unit: seen.units.some((unit) => unit.includes(cell)),
    look: seen.cells.includes(cell),
    wrong: seen.mistakes.includes(cell),
    doubtful: seen.doubtful[cell],
    // Once the fault is known, the digits that it clashes with are cleared of it.
    clash: !seen.mistakes.length && state.rules.clashes(seen.position, cell),
  };
  const [focused, locked] = [cell === state.cursor, state.mode !== "play"];
  const shown = JSON.stringify([
    digit,
    marks,
    is,
    focused,
    locked,
    isDraft(state.game),
    state.language,
  ]);
  if (drawn.get(node) === shown) return;
  drawn.set(node, shown);
  node.className = Object.keys(is)
    .filter((name) => is[name])
    .join(" ");
  node.tabIndex = focused ? 0 : -1;
  node.setAttribute("aria-selected", is.selected);
  node.setAttribute("aria-readonly", locked || (is.given && !isDraft(state.game)));
  node.setAttribute("aria-label", label(cell, digit, marks, is));
  const small = element("div", { class: "marks", "aria-hidden": true }, ...marks.map(markNode));
  node.replaceChildren(marks.length ? small : digit);
}

const unitFrame = (unit) => svgElement("path", { d: outline(state.rules, unit) });

function groupBand(group) {
  const { rowOf, columnOf, pitch } = state.rules;
  const point = ({ cell, digit }) => {
    const [x, y] = spotOf(digit);
    return [columnOf(cell) + x, rowOf(cell) + y];
  };
  return svgElement("polyline", { points: group.map(point).join(" "), "stroke-width": pitch / 2 });
}

const arrowShape = ({ shaft, head, strong, behind }) =>
  svgElement(
    "g",
    { class: behind ? "arrow behind" : "arrow" },
    svgElement("path", { d: shaft, class: strong ? "strong" : "weak" }),
    svgElement("polygon", { points: head, class: "head" }),
  );

function cellNode(cell) {
  const { size, rowOf, columnOf, cellName, signs } = state.rules;
  const node = element("div", { role: "gridcell", "data-cell": cellName(cell) });
  const middle = (size - 1) / 2;
  node.style.setProperty("--distance", Math.hypot(rowOf(cell) - middle, columnOf(cell) - middle));
  if (signs[cell]) node.dataset.sum = signs[cell];
  node.addEventListener("click", () => select(cell));
  node.addEventListener("focus", () => cell === state.cursor || select(cell));
  return node;
}

/** An empty board for these rules. */
function build(rules) {
  const { size, box, cells, digits } = rules;
  const shape = { "--size": size, "--box-columns": box[1], "--pitch": rules.pitch };
  for (const entry of Object.entries(shape)) document.body.style.setProperty(...entry);
  document.body.dataset.rules = rules.names.join(" ");
  byId("overlay").setAttribute("viewBox", `0 0 ${size} ${size}`);
  byId("drawing").setAttribute("transform", `scale(${size / BOARD})`);
  byId("layout").replaceChildren(...layoutShapes(rules));
  nodes = cells.map(cellNode);
  const row = (_, k) => element("div", { role: "row" }, ...nodes.slice(k * size, (k + 1) * size));
  byId("grid").replaceChildren(...digits.map(row));
  for (const id of ["row-numbers", "column-numbers"]) {
    byId(id).replaceChildren(...digits.map((_, k) => element("span", {}, k + 1)));
  }
}

function drawBoard({ rules }, before) {
  if (rules !== before.rules) build(rules);
  const seen = view(state);
  nodes.forEach((node, cell) => drawCell(node, cell, seen));
  byId("units").replaceChildren(...seen.units.map(unitFrame));
  byId("groups").replaceChildren(...seen.groups.map(groupBand));
  byId("drawing").replaceChildren(...seen.arrows.map(arrowShape));
  byId("grid").classList.toggle("solved", isSolved(state.game));
}

/** Keep the focus on the cursor, and give it to the board when its control goes away. */
export function keepFocus() {
  const focused = document.activeElement;
  const gone = !focused.checkVisibility({ checkVisibilityCSS: true });
  if (!openDialog() && (gone || byId("grid").contains(focused))) focusBoard();
}

export const setUpBoard = () => subscribe(drawBoard);
