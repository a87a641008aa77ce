// Cells and clashes: all the Sudoku that the page knows. The server does the rest.
// A grid is 81 characters, "." for an empty cell. Pencil marks are 81 strings of digits.

export const CELLS = [...Array(81).keys()];
export const DIGITS = [..."123456789"];
export const EMPTY = ".".repeat(81);
export const NO_MARKS = CELLS.map(() => "");

export const rowOf = (cell) => Math.floor(cell / 9);
export const columnOf = (cell) => cell % 9;
const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);

export const cellName = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const cellIndex = (name) => 9 * (name[1] - 1) + (name[3] - 1);

export function arePeers(one, other) {
  return one !== other && [rowOf, columnOf, boxOf].some((unit) => unit(one) === unit(other));
}

/** Whether `digit` in `cell` repeats one in the same row, column or box. */
export function clashes(grid, cell, digit = grid[cell]) {
  return digit !== "." && CELLS.some((other) => grid[other] === digit && arePeers(cell, other));
}
