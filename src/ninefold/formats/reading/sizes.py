"""A file has one size, and one without any puzzle is refused whole."""

from __future__ import annotations

from collections import Counter

from ninefold.errors import MalformedPuzzle, UnreadableInput
from ninefold.formats.chunk import Chunk
from ninefold.grid import SIZE_OF_AREA
from ninefold.rules import CLASSIC, SIZES, rules_of

SAMURAI, LARGEST = 21, 25  # cells across; grids this wide are known, but not supported
_SAMURAI_AREAS = (369, 405, 441)  # its own cells; as five grids; with the gaps between them
_OTHER_SIZES = (15, 20, 25, 36)  # squares below these are likelier to be damaged puzzles
_OTHERWISE = "; at its own size, "


def unsupported(size: int) -> MalformedPuzzle:
    kind = "a samurai" if size == SAMURAI else f"a {size}x{size} grid"
    cause = f"this is {kind}, which is not supported; the sizes are {', '.join(map(str, SIZES))}"
    return MalformedPuzzle(cause, topic="unsupported", found=kind)


def count_fault(
    count: int, size: int = CLASSIC.size, otherwise: MalformedPuzzle | None = None
) -> MalformedPuzzle:
    """`otherwise` is what would be wrong with these cells in a file of their own size."""
    if count in _SAMURAI_AREAS or count in (other * other for other in _OTHER_SIZES):
        return unsupported(SAMURAI if count in _SAMURAI_AREAS else round(count**0.5))
    cause = f"{count} cell{'s' * (count != 1)}, expected {size * size}"
    if otherwise:
        cause += _OTHERWISE + otherwise.cause
    elif own := SIZE_OF_AREA.get(count):
        cause += f"; a file has one size, and this one's is {size}x{size}, not {own}x{own}"
    return MalformedPuzzle(cause, topic="cell-count", found=count)


def commonest_size(chunk: Chunk, others: dict[int, bytes]) -> int | None:
    """`others` are the cells of the records that are not 9x9, by index. A tie goes to 9x9."""
    counts = Counter({CLASSIC.size: len(chunk) - len(chunk.faults) - len(others)})
    counts.update(SIZE_OF_AREA[len(cells)] for cells in others.values())
    size = max(counts, key=counts.__getitem__)
    return size if counts[size] else None


def resize(chunk: Chunk, others: dict[int, bytes], size: int) -> None:
    """Give a chunk that was gathered as 9x9 the file's size. Any other size is a fault."""
    rules, grids = rules_of(size), []
    for index, line in enumerate(chunk.lines):
        cells = others.get(index) or chunk.cells[chunk.span(index)]
        fault = chunk.faults.get(index)
        if fault is None and len(cells) != rules.area:
            fault = chunk.faults[index] = count_fault(len(cells), size)
            fault.source, fault.line = chunk.source, line
            chunk.games.pop(index, None)
            chunk.own_rules.pop(index, None)
        elif fault and fault.topic == "cell-count" and isinstance(fault.found, int):
            if fault.found == rules.area:
                fault.cause, fault.topic = fault.cause.rpartition(_OTHERWISE)[2], None
            elif size != CLASSIC.size:
                fault.cause = count_fault(fault.found, size).cause
        grids.append(bytes(rules.area) if fault else cells)
    chunk.cells, chunk.rules = b"".join(grids), rules


def refusal(faults: list[MalformedPuzzle]) -> UnreadableInput | None:
    """For an input of nothing but faults, unless they are plainly puzzles with some damage."""
    first = faults[0]
    if first.topic in ("unsupported", "unknown-rule"):
        cause = first.cause
    elif len(faults) > 1 and any(map(_is_scrap, faults)):
        cause = f"none of the records is a puzzle; the first: {first.cause}"
    else:
        return None
    return UnreadableInput(cause, line=first.line, topic=first.topic, found=first.found)


def _is_scrap(fault: MalformedPuzzle) -> bool:
    whole = {"cell-count": CLASSIC.area, "row-count": CLASSIC.size, "row-length": CLASSIC.size}
    if fault.topic in whole and isinstance(fault.found, int):
        return abs(fault.found - whole[fault.topic]) > whole[fault.topic] // 8
    return fault.topic in ("no-puzzle", "unsupported")
