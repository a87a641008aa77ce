// A puzzle's rules, as the server states them, and clashes: all the Sudoku that the page knows.
//
// A grid has a character for each cell, "." for an empty one. A line is a grid and then the
// suffix that spells its rules. Pencil marks are a string for each cell.

export const gridOf = (line) => line.split("~")[0];
export const blankOf = (line) => line.replace(/^[^~]*/, (grid) => ".".repeat(grid.length));

class Rules {
  /** The fields are those of the route `rules`. */
  constructor(fields) {
    Object.assign(this, fields);
    this.digits = [...this.symbols];
    this.cells = [...this.peers.keys()];
    this.lastCell = this.cells.length - 1;
    this.empty = ".".repeat(this.cells.length);
  }

  lineOf = (grid) => grid + this.suffix;
  rowOf = (cell) => Math.floor(cell / this.size);
  columnOf = (cell) => cell % this.size;
  cellName = (cell) => `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  cageOf = (cell) => this.cages.find(({ cells }) => cells.includes(cell));

  /** Past an edge, rows and columns start again from the other side. */
  cellAt(row, column) {
    const { size } = this;
    return size * ((row + size) % size) + ((column + size) % size);
  }

  cellIndex = (name) => this.cellAt(...name.match(/\d+/g).map((number) => number - 1));

  /** Whether `digit` in `cell` repeats one in a cell that it must differ from. */
  repeats(grid, cell, digit) {
    return digit !== "." && this.peers[cell].some((peer) => grid[peer] === digit);
  }

  /** Whether a cell's digit repeats one, or is in a cage that has missed its sum. */
  clashes(grid, cell) {
    if (grid[cell] === ".") return false;
    const { sum = 0, cells = [] } = this.cageOf(cell) ?? {};
    const values = cells.map((other) => this.digits.indexOf(grid[other]) + 1);
    const left = values.reduce((rest, value) => rest - value, sum);
    return (values.includes(0) ? left <= 0 : left !== 0) || this.repeats(grid, cell, grid[cell]);
  }

  /** The digits that each empty cell could take without a repeat. */
  candidatesOf(grid) {
    const fitting = (cell) => this.digits.filter((digit) => !this.repeats(grid, cell, digit));
    return this.cells.map((cell) => (grid[cell] === "." ? fitting(cell).join("") : ""));
  }
}

const none = { names: [], boxes: [], diagonals: [], windows: [], cages: [], peers: [], signs: {} };
// By the line of their empty grid. Until the server has answered, the board has no cells.
const known = new Map([["", new Rules({ ...none, size: 0, box: [], symbols: "", suffix: "" })]]);

/** Undefined until they have been learnt. */
export const rulesOf = (line) => known.get(blankOf(line));

export async function learnRules(call, line) {
  if (rulesOf(line)) return;
  const answer = await call("rules", { puzzle: blankOf(line) });
  if (!rulesOf(line)) known.set(blankOf(line), new Rules(answer));
}
