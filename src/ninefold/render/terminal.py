"""A scene as text. Every mark is a character; colour only underlines it.

[5]  a given         *  a cell to look at     > v  a marked row, a marked column
(5)  an entry        !  a cell at fault       ===  a marked box
139  candidates     -5  an elimination        =5   a placement
a b  a cell of set or colour A, B             f    a fin
"""

from __future__ import annotations

from typing import TypeAlias

from ninefold.layouts import corner_signs
from ninefold.render.scene import Role, Scene
from ninefold.rules import Rules

Span: TypeAlias = tuple[str, str]  # text, and its ANSI attributes

_BOLD, _FAINT, _BLUE, _LOOK, _WRONG, _PLACED = "1", "2", "94", "1;33", "1;31", "1;7"
# The plain, marked and upright edges; then joints by their arms: up 1, down 2, left 4, right 8.
_ASCII_FRAME = ("-=|", " |||-+++-+++-+++")
_BOX_FRAME = ("─═│", " │││─┘┐┤─└┌├─┴┬┼")


def board_text(scene: Scene, *, colour: bool = False) -> str:
    """The board, without a final newline. Without `colour` it is plain ASCII."""
    rules = scene.rules
    small = not any(map(scene.pencil_marks, rules.cells))
    cells = [_cell(scene, cell, small) for cell in rules.cells]
    if scene.cells or scene.mistakes:
        cells = [[_flag(scene, cell), *spans] for cell, spans in enumerate(cells)]
    widths = [max(_width(cells[cell]) for cell in rules.units[column]) for column in rules.columns]
    if small:
        widths = [max(*widths, len(str(rules.size)))] * rules.size
    table = _Table(scene, widths, _BOX_FRAME if colour else _ASCII_FRAME)

    lines = [table.column_numbers()]
    for row in rules.rows:
        lines += table.rule_above(row)
        lines.append(table.row(row, [cells[cell] for cell in rules.units[row]]))
    lines += table.rule_above(rules.size)
    if key := [f"{letter} {role.label}" for role in scene.roles if (letter := _letter(role))]:
        lines.append([(table.margin + "   ".join(key), _LOOK)])
    # A step names the cage or the unit that it uses.
    if not (scene.cells or scene.eliminations):
        lines += _further_rules(scene, _BOX_FRAME if colour else _ASCII_FRAME)
    return "\n".join(_paint(line, colour).rstrip() for line in lines)


def _further_rules(scene: Scene, frame: tuple[str, str]) -> list[list[Span]]:
    """Maps of what the board has no room for: diagonals and windows, then cages with their sums."""
    rules, lines = scene.rules, list[list[Span]]()
    maps = []
    if rules.diagonal or rules.windoku:
        maps.append((_Table, [_unit_marks(rules, cell) for cell in rules.cells]))
    if sums := corner_signs(rules.size, rules.cages, rules.regions):
        signs = [sums.get(cell, " " if cage else ".") for cell, cage in enumerate(rules.cage_of)]
        maps.append((_CageTable, signs))
    for kind, signs in maps:
        table = kind(Scene(scene.givens), [max(map(len, signs))] * rules.size, frame)
        lines.append([])
        for row in rules.rows:
            lines += table.rule_above(row)
            lines.append(table.row(row, [[(signs[cell], "")] for cell in rules.units[row]]))
        lines += table.rule_above(rules.size)
    return lines


def _unit_marks(rules: Rules, cell: int) -> str:
    signs = dict(zip(rules.diagonals, "\\/", strict=False)) | dict.fromkeys(rules.windows, "#")
    return "".join(signs.get(unit, "") for unit in rules.units_of[cell]).replace("\\/", "X") or "."


class _Table:
    """The frame. A line has room wherever some box or region ends on it."""

    def __init__(self, scene: Scene, widths: list[int], frame: tuple[str, str]) -> None:
        self._scene, self._widths, (self._edges, self._joints) = scene, widths, frame
        self._size = size = scene.rules.size
        self.margin = " " * (len(str(size)) + 2)
        self._boxes = {scene.rules.place(cell): self._box_of(cell) for cell in scene.rules.cells}
        self._ruled = [any(self._wall(row, at) for row in range(size)) for at in range(size + 1)]

    def column_numbers(self) -> list[Span]:
        # Each number stands over the first digit of its column.
        scene = self._scene
        flag = 1 if scene.cells or scene.mistakes else 0
        indent = flag + (min(self._widths) - flag >= 3)
        line = [(self.margin[1:], "")]
        for column, width in enumerate(self._widths):
            marked = scene.rules.columns[column] in scene.units
            label = " " * indent + ("v" if marked else " ") + str(column + 1)
            line.append((" " * 2 * self._ruled[column], ""))
            line.append((label.ljust(width + 1), _LOOK if marked else _FAINT))
        return line

    def row(self, row: int, cells: list[list[Span]]) -> list[Span]:
        marked = row in self._scene.units
        label = f"{'>' * marked}{row + 1} ".rjust(len(self.margin))
        line = [(label, _LOOK if marked else _FAINT)]
        for column, (spans, width) in enumerate(zip(cells, self._widths, strict=True)):
            if self._ruled[column]:
                line += [(self._edges[2] if self._wall(row, column) else " ", _FAINT), (" ", "")]
            line += [*spans, (" " * (width - _width(spans) + 1), "")]
        return [*line, (self._edges[2], _FAINT)]

    def rule_above(self, row: int) -> list[list[Span]]:
        """No line or one, doubled where it bounds a marked box."""
        if not any(self._floor(row, column) for column in range(self._size)):
            return []
        line = [(self.margin, "")]
        for column, width in enumerate(self._widths):
            boxes = {self._boxes.get((row - 1, column)), self._boxes.get((row, column))}
            marked = not boxes.isdisjoint(self._scene.units)
            edge = self._edges[marked] if self._floor(row, column) else " "
            if self._ruled[column]:
                joint = self._joint(row, column)
                line.append((edge, _FAINT) if joint[0] == self._edges[0] else joint)
            line.append((edge * (width + 1 + self._ruled[column]), _LOOK if marked else _FAINT))
        return [[*line, self._joint(row, self._size)]]

    def _joint(self, row: int, column: int) -> Span:
        arms = self._wall(row - 1, column) + 2 * self._wall(row, column)
        arms += 4 * self._floor(row, column - 1) + 8 * self._floor(row, column)
        return self._joints[arms], _FAINT

    def _wall(self, row: int, column: int) -> bool:
        return self._boxes.get((row, column - 1)) != self._boxes.get((row, column))

    def _floor(self, row: int, column: int) -> bool:
        return self._boxes.get((row - 1, column)) != self._boxes.get((row, column))

    def _box_of(self, cell: int) -> int:
        return self._scene.rules.units_of[cell][0]


class _CageTable(_Table):
    def _box_of(self, cell: int) -> int:
        cage = self._scene.rules.cage_of[cell]
        return cage.cells[0] if cage else -1


def _cell(scene: Scene, cell: int, small: bool) -> list[Span]:
    if not scene.digit(cell):
        return [(".", _FAINT)] if small and _bare(scene) else _open_cell(scene, cell, small)
    digit = scene.rules.symbol(scene.digit(cell))
    if scene.givens[cell]:
        text, style = (digit if small and _bare(scene) else f"[{digit}]"), _BOLD
    else:
        text, style = (f" {digit} " if small else f"({digit})"), _BLUE
    return [(text, _WRONG if cell in scene.mistakes else style)]


def _bare(scene: Scene) -> bool:
    """With nothing entered, the givens need no brackets to set them apart."""
    return scene.position is None or scene.position.cells == scene.givens.cells


def _open_cell(scene: Scene, cell: int, small: bool) -> list[Span]:
    if small:
        return [(" . ", _FAINT)]
    in_view = not scene.units.isdisjoint(scene.rules.units_of[cell])
    kept: list[Span] = []
    changed: list[Span] = []
    for digit in scene.pencil_marks(cell):
        symbol = scene.rules.symbol(digit)
        if (cell, digit) in scene.placements:
            changed.append((f"={symbol}", _PLACED))
        elif (cell, digit) in scene.eliminations:
            changed.append((f"-{symbol}", _WRONG))
        elif (cell, digit) in scene.reasons:
            kept.append((symbol, _LOOK))
        else:
            kept.append((symbol, "" if in_view or not scene.units else _FAINT))
    return kept + changed or [(".", _FAINT)]


def _flag(scene: Scene, cell: int) -> Span:
    if cell in scene.mistakes:
        return "!", _WRONG
    if cell not in scene.cells:
        return " ", ""
    letters = (_letter(role) for role in scene.roles if any(c == cell for c, _ in role.candidates))
    return next(filter(None, letters), "*"), _LOOK


def _letter(role: Role) -> str:
    """In lower case, since a capital may be a digit."""
    return "f" if role.name == "fins" else role.name.partition(" ")[2].lower()


def _width(spans: list[Span]) -> int:
    return sum(len(text) for text, _ in spans)


def _paint(spans: list[Span], colour: bool) -> str:
    return "".join(
        f"\x1b[{style}m{text}\x1b[0m" if colour and style else text for text, style in spans
    )
