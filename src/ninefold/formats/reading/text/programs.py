"""Lines in which other programs pack a game: HoDoKu's library, two sites' links, and killers."""

from __future__ import annotations

import re

from ninefold.errors import MalformedPuzzle
from ninefold.formats.chunk import Game
from ninefold.formats.reading.base import Found
from ninefold.formats.reading.marks import DIGITS, cells_from, mask_of, puzzle_of, with_candidates
from ninefold.formats.reading.sizes import unsupported
from ninefold.rules import CLASSIC, SIZES, Rules

LINK = r"""(?:https?://|(?<![\w/])(?=www\.))(?!www\.w3\.org)[^\s"'<>)\]]+"""  # but no XML namespace

_SIZE, _AREA = CLASSIC.size, CLASSIC.area
_BASE_62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
# The rows and columns from a cell to the next of its cage.
_ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
_ARROWS |= {"`": (-1, -1), "'": (-1, 1), ",": (1, -1), ".": (1, 1)}


def read_packed(text: str) -> Found | None:
    if len(text) < 2 * _AREA and set(":=^<").isdisjoint(text):
        return None
    if match := re.match(r"\s*:[\w-]*:[^:]*:([^:]{26,})(?::([^:]*))?", text):
        return _hodoku(*match.groups(""))
    if match := re.search(r"(?a)sudokuexchange\.com/\S{0,80}?[?&]s=(\w++)(?![.-]+\w)", text):
        return _sudoku_exchange(match[1])
    if match := re.search(rf"(?:^|[?&]bd=)(S9B)?([0-9a-z]{{{2 * _AREA}}})(?!\w)", text):
        return _sudokuwiki(match[2], bool(match[1]))
    if match := re.search(r"(?a)\b(\d)x(\d):(\w*):?k:([\d:]*)", text):
        return _jsudoku(int(match[1]) * int(match[2]), match[3], match[4].rstrip(":").split(":"))
    for word in text.split() if "^" in text or "<" in text else ():
        if re.fullmatch(r"[0-9A-Za-j^v<>`',.]{70,}", word) and len(set(word) & set("^v<>")) > 1:
            return _arrows(word)
    return None


def link_fault(link: str) -> MalformedPuzzle:
    cause = f"cannot read the link {link!r:.60}; open it, and copy the puzzle's cells"
    return MalformedPuzzle(cause, topic="link", found=link[:60])


def _hodoku(marks: str, deleted: str) -> Found:
    """`+5` is a digit that the player placed, and `512` a 5 deleted from r1c2."""
    clues = puzzle_of(re.sub(r"\+[1-9]", ".", marks), _SIZE)
    if not isinstance(clues, bytes):
        return clues
    position = re.sub(r"\+(?=[1-9])", "", marks)
    masks = [
        mask_of(mark) or mask_of(DIGITS) & ~mask_of("".join(position[peer] for peer in peers))
        for mark, peers in zip(position, CLASSIC.peers, strict=True)
    ]
    for digit, row, column in re.findall(r"\b([1-9])([1-9])([1-9])\b", deleted):
        masks[CLASSIC.cell_at(int(row) - 1, int(column) - 1)] &= ~mask_of(digit)
    placed = cells_from(re.sub("[^1-9]", ".", position))
    return Game(clues, tuple(masks) if deleted.strip() else None, placed)


def _sudoku_exchange(code: str) -> Found:
    """Each character is a number: its units are a cell, and its tens the blanks after that."""
    numbers = (divmod(max(_BASE_62.find(character), 0), 10) for character in code)
    return puzzle_of("".join(f"{digit}{'0' * blanks}" for blanks, digit in numbers), _SIZE)


def _sudokuwiki(code: str, is_version_b: bool) -> Found | None:
    """Two characters make a cell's number.

    In base 32, that is twice the mask of its candidates, plus one for a clue. In version B, in
    base 36, 1 to 9 are clues, 10 to 18 placed digits, and the rest a mask plus 18.
    """
    if not is_version_b and not code.strip("0x" + DIGITS):
        return None  # two puzzles run together
    base = 36 if is_version_b else 32
    masks, placed, open_cells = [], [], set()
    for cell in CLASSIC.cells:
        high, low = (int(character, 36) for character in code[2 * cell : 2 * cell + 2])
        number = high * base + low
        if not is_version_b:
            mask, is_clue = number >> 1, number & 1
        elif number > 2 * _SIZE:
            mask, is_clue = number - 2 * _SIZE, False
            open_cells.add(cell)
        else:
            mask, is_clue = number and 1 << (number - 1) % _SIZE, number <= _SIZE
        if low >= base or mask >> _SIZE or (is_clue and mask.bit_count() > 1):
            name = CLASSIC.cell_name(cell)
            return MalformedPuzzle(f"SudokuWiki's packed puzzle is damaged at {name}")
        masks.append(mask or mask_of(DIGITS))
        placed += [] if is_clue else [cell]
    game = with_candidates(masks, placed)
    if isinstance(game, Game) and game.position:  # a lone candidate is not yet a placed digit
        kept = (digit * (cell not in open_cells) for cell, digit in enumerate(game.position))
        return game._replace(position=bytes(kept))
    return game


def _jsudoku(size: int, flags: str, numbers: list[str]) -> Found:
    """A cell's number is 256 times its cage's sum, plus the cage's own number."""
    if size not in SIZES:
        return unsupported(size)
    if flags not in ("", "d"):
        cause = f"unknown rule {flags!r:.40} in JSudoku's string; only 'd', diagonal, is read"
        return MalformedPuzzle(cause, topic="unknown-rule", found=flags[:40])
    if len(numbers) != size * size or not all(0 < len(number) < 6 for number in numbers):
        count = sum(0 < len(number) < 6 for number in numbers)
        return MalformedPuzzle(f"JSudoku's string has {count} cells, expected {size * size}")
    return _killer(size, [divmod(int(number), 256) for number in numbers], bool(flags))


def _arrows(word: str) -> Found:
    """One cell of a cage holds its sum, from 1 to 9, then A to Z and a to j. The rest point on."""
    if len(word) != _AREA:
        return MalformedPuzzle(f"the killer's string has {len(word)} cells, expected {_AREA}")
    owners = []
    for start in CLASSIC.cells:
        path = [start]
        while step := _ARROWS.get(word[path[-1]]):
            row, column = (at + by for at, by in zip(CLASSIC.place(path[-1]), step, strict=True))
            cell = CLASSIC.cell_at(row, column)
            if row not in range(_SIZE) or column not in range(_SIZE) or cell in path:
                cause = f"the arrows from {CLASSIC.cell_name(start)} lead to no sum"
                return MalformedPuzzle(cause, cells=(start,), topic="layout")
            path.append(cell)
        owners.append((_BASE_62.index(word[path[-1]]), path[-1]))
    return _killer(_SIZE, owners)


def _killer(size: int, owners: list[tuple[int, int]], diagonal: bool = False) -> Found:
    """`owners` has each cell's cage, as its sum and a number. A sum of 0 is no cage."""
    cages: dict[tuple[int, int], list[int]] = {}
    for cell, owner in enumerate(owners):
        cages.setdefault(owner, []).append(cell)
    try:
        summed = [(total, cells) for (total, _), cells in cages.items() if total]
        return Game(bytes(len(owners)), rules=Rules(size, diagonal=diagonal, cages=summed))
    except MalformedPuzzle as fault:
        return fault.with_traceback(None)
