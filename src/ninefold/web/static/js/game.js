// A game as an immutable value: each move returns a new one.

import { CELLS, DIGITS, EMPTY, NO_MARKS, arePeers, clashes } from "./cells.js";

export function newGame(puzzle, position = puzzle, marks = NO_MARKS) {
  return { puzzle, position, marks, past: [], future: [] };
}

/** A puzzle that is being typed in is a game without givens. */
export const isDraft = (game) => game.puzzle === EMPTY;
export const hasMarks = (game) => game.marks.some(Boolean);

export function isSolved(game) {
  const { position } = game;
  return (
    !isDraft(game) && CELLS.every((cell) => position[cell] !== "." && !clashes(position, cell))
  );
}

const snapshot = ({ position, marks }) => ({ position, marks });

function move(game, changes) {
  const next = { ...game, ...changes };
  if (next.position === game.position && String(next.marks) === String(game.marks)) return game;
  return { ...next, past: [...game.past, snapshot(game)], future: [] };
}

export function undo(game) {
  if (!game.past.length) return game;
  const future = [...game.future, snapshot(game)];
  return { ...game, ...game.past.at(-1), past: game.past.slice(0, -1), future };
}

export function redo(game) {
  if (!game.future.length) return game;
  const past = [...game.past, snapshot(game)];
  return { ...game, ...game.future.at(-1), past, future: game.future.slice(0, -1) };
}

/** Write a digit, or "." to erase, and rub out the pencil marks that now clash with it. */
function written({ position, marks }, cell, digit) {
  return {
    position: position.slice(0, cell) + digit + position.slice(cell + 1),
    marks: marks
      .map((digits, other) => (arePeers(cell, other) ? digits.replace(digit, "") : digits))
      .with(cell, ""),
  };
}

export function enter(game, cell, digit) {
  return game.puzzle[cell] === "." ? move(game, written(game, cell, digit)) : game;
}

export function toggleMark(game, cell, digit) {
  if (game.position[cell] !== ".") return game;
  const kept = DIGITS.filter((other) => game.marks[cell].includes(other) !== (other === digit));
  return setMarks(game, game.marks.with(cell, kept.join("")));
}

export const setMarks = (game, marks) => move(game, { marks });

/** Carry out a hint as one move. A player who keeps no pencil marks is not given any. */
export function follow(game, scenes) {
  let board = snapshot(game);
  for (const { candidates, eliminations, placements } of scenes) {
    for (const { cell, digit } of hasMarks(game) ? eliminations : []) {
      const left = (board.marks[cell] || candidates[cell]).replace(digit, "");
      board.marks = board.marks.with(cell, left);
    }
    for (const { cell, digit } of placements) board = written(board, cell, digit);
  }
  return move(game, board);
}
