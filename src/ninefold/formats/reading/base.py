"""What all readers share: gathering records into chunks, and the loop over lines."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Collection, Iterator

from ninefold.errors import MalformedPuzzle, SudokuError
from ninefold.formats.chunk import Chunk, Game
from ninefold.formats.columns import Columns, Fields, Heading
from ninefold.formats.reading.sizes import commonest_size, refusal, resize
from ninefold.formats.reading.sources.feed import Feed, Place
from ninefold.rules import CLASSIC, Rules

CHUNK = 32768  # records; with a quarter as many, the lanes that idle at each end cost a tenth
CHUNK_TEXT = 3 << 20  # bytes of input that also end a chunk, so that long rows take no more memory
_AREA = CLASSIC.area  # the room for each record, until its chunk closes and takes the file's size

Scanner = Callable[[memoryview, int, bytearray, "array[int]", int], tuple[int, int, int]]
Found = bytes | Game | MalformedPuzzle  # cells may be those of any supported size


class Reader:
    """Reads one input. A subclass gives either `take`, for each line, or `read`, for all of it."""

    takes_column = False
    may_list_states = False  # whether puzzles are known to be followed by their solutions

    def __init__(
        self,
        feed: Feed,
        source: str,
        column: str | None,
        warn: Callable[[SudokuError], None],
        keeps_columns: bool = False,
        added_rules: Collection[str] = (),
    ) -> None:
        self.feed = feed
        self.source = source
        self.column = column
        self.warn = warn
        self.keeps_columns = keeps_columns  # whether anyone will ask for a row's other fields
        self.added_rules = added_rules  # the names of those that the user applies to every puzzle
        self.may_refuse = False  # whether an input of nothing but faults is refused whole
        self.heading: Heading | None = None
        self.total = 0
        self.last_line = 0  # of the latest record
        room = min(CHUNK, len(feed.head) // 20 + 1) if feed.ended else CHUNK
        self._cells = bytearray(_AREA * room)
        self._lines = array("q", bytes(8 * room))
        self._count = 0
        self._faults: dict[int, MalformedPuzzle] = {}
        self._games: dict[int, Game] = {}
        self._fields: dict[int, Fields] = {}
        self._rules: dict[int, Rules] = {}
        self._others: dict[int, bytes] = {}  # the cells of records that are not 9x9
        self._file_size: int | None = None
        self._ready: list[Chunk] = []
        self._chunk_offset = 0
        self.start()

    @staticmethod
    def recognises(feed: Feed, column: str | None) -> bool:
        """A closer look at a head that bears the family's signs."""
        return True

    def start(self) -> None:
        """Look at the head and set up."""

    def remarks(self, lines: list[bytes]) -> list[bytes]:
        """Of the coming lines with words, those that may state a rule for the whole input."""
        return lines

    def scan(self) -> None:
        """Let the kernel take what it can."""

    def take(self, text: str, place: Place) -> None:
        raise NotImplementedError

    def settle(self) -> None:
        """The writer has gone quiet: add whatever looks complete."""

    def finish(self) -> None:
        """The input has ended."""

    def read(self) -> Iterator[None]:
        """Add the records, yielding now and then so that full chunks can leave."""
        feed = self.feed
        while feed.top_up():
            while feed.has_line:
                self.scan()
                if not self._ready and feed.has_line:
                    place = feed.place
                    self.take(feed.take_line(), place)
                yield
            if feed.pauses > 1:
                self.settle()
            if feed.pauses or feed.place[0] - self._chunk_offset > CHUNK_TEXT:
                self.close_chunk()
                yield
        self.finish()

    def chunks(self) -> Iterator[Chunk]:
        try:
            for _ in self.read():
                while self._ready:
                    yield self._ready.pop(0)
        except SudokuError:
            self.may_refuse = False
            self.close_chunk()
            yield from self._ready
            raise
        self.close_chunk()
        yield from self._ready

    def add(self, line: int, found: Found, fields: Fields | None = None) -> None:
        index = self._count
        if fields is not None:
            self._fields[index] = fields
        if isinstance(found, MalformedPuzzle):
            found.source, found.line = self.source, found.line or line
            self._faults[index], found = found, bytes(_AREA)
        elif isinstance(found, Game):
            if found.rules:
                self._rules[index] = found.rules
            self._games[index], found = found, found.cells
        if len(found) != _AREA:
            self._others[index], found = found, bytes(_AREA)
        self._cells[_AREA * index : _AREA * index + _AREA] = found
        self._lines[index] = line
        self._grow_to(index + 1)

    def add_many(self, cells: bytes) -> None:
        """Add 9x9 grids that have their own numbers for lines."""
        while cells:
            start = self._count
            count = min(len(cells) // _AREA, len(self._lines) - start)
            self._cells[_AREA * start : _AREA * (start + count)] = cells[: _AREA * count]
            numbers = range(self.total + 1, self.total + 1 + count)
            self._lines[start : start + count] = array("q", numbers)
            self._grow_to(start + count)
            cells = cells[_AREA * count :]

    def add_scanned(self, scanner: Scanner, place: Place) -> bool:
        """Run a scanner of the kernel from `place`; if it takes anything, go on from its end."""
        text = self.feed.lines_from(place[0])
        used, number, count = scanner(text, place[1], self._cells, self._lines, self._count)
        if used:
            self.feed.move_to((place[0] + used, number))
        if count > self._count:
            self.scanned(text[:used], count - self._count)
            self._grow_to(count)
        return used > 0

    def scanned(self, text: memoryview, count: int) -> None:
        """A scanner found `count` records in `text`."""

    def close_chunk(self) -> Chunk | None:
        self._chunk_offset = self.feed.place[0]
        if not self._count:
            return None
        cells = bytes(memoryview(self._cells)[: _AREA * self._count])
        lines = self._lines[: self._count]
        chunk = Chunk(self.source, cells, lines, self._faults, self._games, own_rules=self._rules)
        self._file_size = self._file_size or commonest_size(chunk, self._others)
        if self._file_size is None and self.may_refuse and not self.feed.pauses:
            self._count = 0
            if error := refusal([*self._faults.values()]):
                raise error
        if self._others or self._file_size not in (None, CLASSIC.size):
            resize(chunk, self._others, self._file_size or CLASSIC.size)
        if self._fields:
            rows = [self._fields.get(index, {}) for index in range(len(chunk))]
            chunk.columns = Columns(rows, self.heading)
        self._ready.append(chunk)
        self._count, self.may_refuse = 0, False
        self._faults, self._games, self._fields, self._rules, self._others = {}, {}, {}, {}, {}
        return chunk

    def _grow_to(self, count: int) -> None:
        self.total += count - self._count
        self.last_line = self._lines[count - 1]
        self._count = count
        if count == len(self._lines):
            self.close_chunk()
