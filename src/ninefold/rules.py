"""What a puzzle is: its size, units, further peers and cages, and what players call them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal, NoReturn, TypeAlias

from ninefold import layouts
from ninefold.errors import InvalidOption, MalformedPuzzle
from ninefold.layouts import SYMBOLS, Cage
from ninefold.options import one_of

UnitKind: TypeAlias = Literal["row", "column", "box", "region", "diagonal", "window"]
Tie: TypeAlias = Literal["cage", "knight", "king"]
RuleName: TypeAlias = Literal["diagonal", "windoku", "antiknight", "antiking", "jigsaw", "killer"]

SIZES = (4, 6, 8, 9, 12, 16)
PLAIN_NAMES: tuple[RuleName, ...] = ("diagonal", "windoku", "antiknight", "antiking")  # no data
RULE_NAMES: tuple[RuleName, ...] = (*PLAIN_NAMES, "jigsaw", "killer")

_KNIGHT = ((1, -2), (1, 2), (2, -1), (2, 1))  # the moves that go down; a pair is listed once
_KING = ((1, -1), (1, 1))


class Rules:
    """One immutable value. `Rules()` is classic 9x9.

    `regions` has a label for each cell, and replaces the boxes. Each of `cages` is a sum and its
    cells, as indices or as "r1c1r1c2". A bad layout raises MalformedPuzzle.

    A *cell* is its index in reading order. A *unit* holds each digit once, and is known by its
    index in `units`: rows, columns, boxes or regions, then any diagonals and windows. A cage is no
    unit, since it may lack digits.
    """

    size: int
    diagonal: bool
    windoku: bool
    antiknight: bool
    antiking: bool
    regions: tuple[int, ...] | None  # each cell's, numbered from 0 in reading order
    cages: tuple[Cage, ...]  # in reading order
    area: int  # the number of cells
    is_classic: bool
    _hash: int
    _key: tuple[Any, ...]

    def __init__(
        self,
        size: int = 9,
        *,
        diagonal: bool = False,
        windoku: bool = False,
        antiknight: bool = False,
        antiking: bool = False,
        regions: Iterable[Hashable] | None = None,
        cages: Iterable[tuple[int, Iterable[int] | str]] = (),
    ) -> None:
        size = one_of("size", size, SIZES)
        if windoku and size not in (4, 9, 16):
            raise InvalidOption(f"windoku needs size 4, 9 or 16, not {size}")
        try:
            fields = {
                "size": size,
                "diagonal": bool(diagonal),
                "windoku": bool(windoku),
                "antiknight": bool(antiknight),
                "antiking": bool(antiking),
                "regions": None if regions is None else layouts.checked_regions(size, regions),
                "cages": layouts.checked_cages(size, cages) if cages else (),
            }
        except MalformedPuzzle:
            raise
        except (TypeError, ValueError):
            cause = "expected a label for each cell as regions, and (sum, cells) pairs as cages"
            raise MalformedPuzzle(cause, topic="layout") from None
        key = tuple(fields.values())
        is_classic = size == 9 and not any(key[1:])
        vars(self).update(fields, area=size**2, is_classic=is_classic, _key=key, _hash=hash(key))

    def replace(self, **changes: Any) -> Rules:
        """These rules with some arguments changed: `rules.replace(diagonal=True)`."""
        return Rules(**{name: getattr(self, name) for name in _FIELDS} | changes)

    @cached_property
    def names(self) -> tuple[RuleName, ...]:
        """The rules beyond rows, columns and boxes, as `--rules` spells them."""
        return tuple(name for name, held in zip(RULE_NAMES, self._key[1:], strict=True) if held)

    @cached_property
    def title(self) -> str:
        """For messages: "classic 9x9", "6x6" or "9x9 diagonal killer"."""
        words = " ".join((f"{self.size}x{self.size}", *self.names))
        return f"classic {words}" if self.is_classic else words

    @cached_property
    def suffix(self) -> str:
        """What follows the cells in the line form. `rules_of` reads it back."""
        parts: list[str] = [name for name in self.names if name in PLAIN_NAMES]
        if self.regions:
            parts.append("regions=" + "".join([SYMBOLS[region] for region in self.regions]))
        if self.cages:
            parts.append("cages=" + layouts.cages_text(self.size, self.cages))
        return "".join(["~" + part for part in parts])

    @cached_property
    def uncaged(self) -> Rules:
        """These rules without their cages. Killers share it, and so its tables."""
        plain = "".join("~" + name for name in self.names if name in PLAIN_NAMES)
        if not self.regions:
            return rules_of(self.size, plain)
        return self.replace(cages=()) if self.cages else self

    def require_classic(self, what: str) -> None:
        if not self.is_classic:
            cause = f"{what} is only for classic 9x9 puzzles, and this one is {self.title}"
            raise InvalidOption(cause, topic="classic-only", found=self.title)

    @cached_property
    def cells(self) -> range:
        return range(self.area)

    @cached_property
    def digits(self) -> range:
        return range(1, self.size + 1)

    @cached_property
    def box_shape(self) -> tuple[int, int]:
        """A box's rows and columns."""
        height = int(self.size**0.5)
        return height, self.size // height

    @cached_property
    def rows(self) -> range:
        return range(self.size)

    @cached_property
    def columns(self) -> range:
        return range(self.size, 2 * self.size)

    @cached_property
    def boxes(self) -> range:
        """Or the regions that replace them."""
        return range(2 * self.size, 3 * self.size)

    @cached_property
    def diagonals(self) -> range:
        """The main diagonal, which starts at r1c1, then the other."""
        return range(self.boxes.stop, self.boxes.stop + 2 * self.diagonal)

    @cached_property
    def windows(self) -> range:
        count = (self.box_shape[0] - 1) ** 2 * self.windoku
        return range(self.diagonals.stop, self.diagonals.stop + count)

    @cached_property
    def units(self) -> tuple[tuple[int, ...], ...]:
        """Each unit's cells, ascending."""
        if self.cages:
            return self.uncaged.units
        size, area = self.size, self.area
        height, width = self.box_shape

        def block(top: int, left: int) -> list[int]:
            return [size * (top + r) + left + c for r in range(height) for c in range(width)]

        units: list[Iterable[int]] = [range(start, start + size) for start in range(0, area, size)]
        units += [range(start, area, size) for start in range(size)]
        if self.regions:
            by_region = sorted(self.cells, key=self.regions.__getitem__)
            units += [by_region[start : start + size] for start in range(0, area, size)]
        else:
            units += [block(r, c) for r in range(0, size, height) for c in range(0, size, width)]
        if self.diagonal:
            units += [range(0, area, size + 1), range(size - 1, area - 1, size - 1)]
        if self.windoku:
            corners = range(1, size - 1, width + 1)
            units += [block(top, left) for top in corners for left in corners]
        return tuple(map(tuple, units))

    @cached_property
    def units_of(self) -> tuple[tuple[int, ...], ...]:
        """Each cell's box or region, row and column, then any diagonals and window."""
        if self.cages:
            return self.uncaged.units_of
        found: list[list[int]] = [[] for _ in self.cells]
        for unit in (*self.boxes, *self.rows, *self.columns, *self.diagonals, *self.windows):
            for cell in self.units[unit]:
                found[cell].append(unit)
        return tuple(map(tuple, found))

    @cached_property
    def cage_of(self) -> tuple[Cage | None, ...]:
        owners = {cell: cage for cage in self.cages for cell in cage.cells}
        return tuple(map(owners.get, self.cells))

    @cached_property
    def moves(self) -> tuple[tuple[int, int], ...]:
        """The pairs of cells that must differ for being a knight's or a king's move apart."""
        steps = _KNIGHT * self.antiknight + _KING * self.antiking
        return tuple(
            (cell, cell + self.cell_at(down, right))
            for down, right in steps
            for cell in range(self.area - down * self.size)
            if 0 <= cell % self.size + right < self.size
        )

    @cached_property
    def peers(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, those that must differ from it: by its units in order, then the rest."""
        seen = [[c for unit in units for c in self.units[unit]] for units in self.units_of]
        for group in (*self.moves, *(cage.cells for cage in self.cages)):
            for cell in group:
                seen[cell] += group
        return tuple(
            tuple(c for c in dict.fromkeys(cells) if c != cell) for cell, cells in enumerate(seen)
        )

    def tie(self, one: int, other: int) -> int | Tie:
        """Why two peers differ: the first unit that they share, or else a further rule."""
        for unit in self.units_of[one]:
            if unit in self.units_of[other]:
                return unit
        if (cage := self.cage_of[one]) and other in cage.cells:
            return "cage"
        (row, column), (other_row, other_column) = self.place(one), self.place(other)
        return "king" if abs(row - other_row) == abs(column - other_column) else "knight"

    @cached_property
    def crossings(self) -> tuple[tuple[int, int], ...]:
        """Each box, region or window with each other unit that shares two cells or more."""
        if self.cages:
            return self.uncaged.crossings
        return tuple(
            (block, other)
            for block in (*self.boxes, *self.windows)
            for cells in [set(self.units[block])]
            for other, members in enumerate(self.units)
            if other not in self.boxes and other != block and len(cells.intersection(members)) > 1
        )

    def symbol(self, digit: int) -> str:
        """A digit as the line form has it: 1 to 9, then A to G."""
        return SYMBOLS[digit - 1]

    def place(self, cell: int) -> tuple[int, int]:
        """A cell's row and column, counted from 0."""
        return divmod(cell, self.size)

    def cell_at(self, row: int, column: int) -> int:
        return self.size * row + column

    def cell_name(self, cell: int) -> str:
        return f"r{cell // self.size + 1}c{cell % self.size + 1}"

    def cell_names(self, cells: Iterable[int]) -> str:
        return " ".join(map(self.cell_name, cells))

    def unit_kind(self, unit: int) -> UnitKind:
        if unit < self.boxes.start:
            return "row" if unit < self.size else "column"
        if unit < self.boxes.stop:
            return "region" if self.regions else "box"
        return "diagonal" if unit < self.diagonals.stop else "window"

    def unit_number(self, unit: int) -> int:
        """Among the units of its kind, counted from 1."""
        return (unit - self.windows.start if unit in self.windows else unit % self.size) + 1

    def unit_name(self, unit: int) -> str:
        """In English, as JSON has it."""
        if unit in self.diagonals:
            return ("main diagonal", "anti-diagonal")[unit - self.diagonals.start]
        return f"{self.unit_kind(unit)} {self.unit_number(unit)}"

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        held = {name: value for name in _FIELDS if (value := getattr(self, name))}
        if self.cages:
            held["cages"] = list(map(tuple, self.cages))
        return f"Rules({', '.join(f'{name}={value}' for name, value in held.items())})"

    def __reduce__(self) -> tuple[Any, tuple[int, str]]:
        return rules_of, (self.size, self.suffix)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("Rules are immutable")

    __delattr__ = __setattr__


_FIELDS = ("size", *PLAIN_NAMES, "regions", "cages")

CLASSIC = Rules()


@lru_cache(maxsize=64)
def rules_of(size: int, suffix: str = "") -> Rules:
    """The rules that the line form spells. Those met lately are shared, with their tables."""
    fields: dict[str, Any] = {}
    for part in suffix.split("~")[1:]:
        name, equals, data = part.partition("=")
        name = name.lower()
        if spelling := {"jigsaw": "regions", "killer": "cages"}.get(name):
            raise MalformedPuzzle(f"{name} needs its layout; write ~{spelling}=", topic="layout")
        if name not in (_FIELDS[-2:] if equals else PLAIN_NAMES):
            raise MalformedPuzzle(
                f"unknown rule {name + equals!r:.40}; "
                f"the rules are {', '.join(PLAIN_NAMES)}, regions= and cages=",
                topic="unknown-rule",
                found=name[:40],
            )
        if equals and name in fields:
            raise MalformedPuzzle(f"{name}= is given twice", topic="layout")
        fields[name] = layouts.cages_in(size, data) if name == "cages" else data if equals else True
    try:
        rules = Rules(size, **fields)
    except InvalidOption as error:
        raise MalformedPuzzle(error.cause, topic="layout") from None
    if rules.is_classic:
        return CLASSIC
    if suffix.isascii() and fields.get("regions", "1").isalnum():
        vars(rules)["suffix"] = suffix  # an answer spells the rules as its question did
    return rules


def rule_names(listed: str | Iterable[str], allowed: Sequence[str] = RULE_NAMES) -> tuple[str, ...]:
    """The names in a list such as "diagonal,killer", checked and in their usual order."""
    if not isinstance(listed, Iterable):
        raise InvalidOption(f"rules is {listed!r:.40}; expected names, as in 'diagonal,killer'")
    words = listed.split(",") if isinstance(listed, str) else listed
    names = [str(word).strip().lower().replace("-", "") for word in words]
    for name in names:
        if name not in (*allowed, "classic", ""):
            cause = (
                f"{name} needs its layout" if name in RULE_NAMES else f"unknown rule {name!r:.40}"
            )
            cause += f"; expected some of {', '.join(allowed)}"
            raise InvalidOption(cause, topic="unknown-rule", found=name[:40])
    return tuple(name for name in allowed if name in names)
