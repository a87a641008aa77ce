// Settings and recent games in local storage. Every later release must still read version 1.

const KEY = "ninefold";
const VERSION = 1;
const MOST_GAMES = 20;
const MOST_MOVES = 100;

const isGrid = (text) => typeof text === "string" && /^[.1-9]{81}$/.test(text);
const isMarks = (digits) => typeof digits === "string" && /^[1-9]*$/.test(digits);
const isList = (list, test) => Array.isArray(list) && list.every(test);
const isBoard = (board) =>
  isGrid(board?.position) && isList(board.marks, isMarks) && board.marks.length === 81;
const isGame = (game) =>
  isBoard(game) &&
  isGrid(game.puzzle) &&
  isList(game.past, isBoard) &&
  isList(game.future, isBoard);

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {}; // Damaged, or the browser forbids storage: play on without it.
  }
}

/** What is saved, with the latest game first. */
export function load() {
  const { version, language, theme, games } = stored();
  if (version !== VERSION) return { games: [] };
  return { language, theme, games: Array.isArray(games) ? games.filter(isGame) : [] };
}

export function save(changes) {
  if (stored().version > VERSION) return; // A later release's games are not ours to overwrite.
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...load(), ...changes }));
  } catch {
    // Storage is full or forbidden. The address still carries the puzzle.
  }
}

export function saveGame(game) {
  const latest = {
    ...game,
    past: game.past.slice(-MOST_MOVES),
    future: game.future.slice(-MOST_MOVES),
  };
  const others = load().games.filter(({ puzzle }) => puzzle !== game.puzzle);
  save({ games: [latest, ...others].slice(0, MOST_GAMES) });
}

export const savedGame = (puzzle) => load().games.find((game) => game.puzzle === puzzle);
