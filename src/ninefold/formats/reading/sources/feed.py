"""A window of whole lines that slides over one input."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from typing import BinaryIO

from ninefold.errors import UnreadableInput
from ninefold.formats.reading.limits import LARGEST_DOCUMENT, LONGEST_LINE
from ninefold.formats.reading.sources.decoding import decode, text_blocks

HEAD = 1 << 16  # bytes from which a format and its layout are told
Place = tuple[int, int]  # the offset of a line in the input, and its number

_MARGIN = 1 << 14  # bytes kept ahead, so that the scanner rarely stops for want of them
_LINE = re.compile(rb"([^\r\n]*)(?:\r\n?|\n)")


class Feed:
    """The unread part of an input. `head` is its start, for a first look."""

    def __init__(self, stream: BinaryIO) -> None:
        self.stream = stream
        self.number = 1  # of the next line
        self.ended = False
        self.pauses = 0  # in a row; two mean that the writer has gone quiet
        self._blocks, self.had_bom = text_blocks(stream)
        self._data = b""
        self._base = 0  # the offset of `_data` in the input
        self._at = 0
        self._whole = 0  # where its last whole line ends
        self._watcher: Callable[[memoryview], None] | None = None
        self.head = self._read_head()

    def watch(self, watcher: Callable[[memoryview], None]) -> None:
        """Show it every line, before that is read."""
        self._watcher = watcher
        watcher(memoryview(self._data)[: None if self.ended else self._whole])

    def number_of(self, line: bytes) -> int:
        """That of a line which the watcher is being shown."""
        before = self._data[self._at : self._data.find(line, self._at)]
        return self.number + len((before + b".").splitlines()) - 1

    def head_lines(self, most: int = 200) -> list[str]:
        lines = self.head.splitlines()
        if len(self.head) == HEAD and len(lines) > 1:
            lines.pop()
        return [decode(line) for line in lines[:most]]

    def top_up(self) -> bool:
        """Read until there are lines in plenty, the input ends, or it pauses. False at the end."""
        while not self.ended and not self.has_line:
            self._pull()
            if len(self._data) - self._whole > LONGEST_LINE + 1:
                self.ended = True  # `take_line` will refuse it, after the lines before it
            if self.pauses:
                break
        if self.ended and self._whole < len(self._data):
            self._data += b"\n"
            self._whole = len(self._data)
        return self.has_line or not self.ended

    @property
    def has_line(self) -> bool:
        return self._whole - self._at >= (1 if self.ended or self.pauses else _MARGIN)

    def take_line(self) -> str:
        match = _LINE.match(self._data, self._at)
        assert match
        if match.end(1) - self._at > LONGEST_LINE:
            cause = f"the line is longer than the limit of {LONGEST_LINE >> 20} MiB"
            raise UnreadableInput(cause, line=self.number)
        self._at = match.end()
        self.number += 1
        return decode(match[1])

    @property
    def place(self) -> Place:
        return self._base + self._at, self.number

    def move_to(self, place: Place) -> None:
        self._at, self.number = place[0] - self._base, place[1]

    def lines_from(self, offset: int) -> memoryview:
        """The whole lines from `offset` on; none if the window has slid past it."""
        start = offset - self._base
        return memoryview(self._data)[start if start >= 0 else self._whole : self._whole]

    def take_bytes(self, size: int) -> bytes:
        """The next `size` bytes, or all that are left."""
        parts, missing = [], size
        while True:
            parts.append(self._data[self._at : self._at + missing])
            self._at += len(parts[-1])
            self.number += parts[-1].count(b"\n") if self._watcher else 0
            missing -= len(parts[-1])
            if not missing or self.ended:
                return b"".join(parts)
            self._pull()

    def take_document(self) -> bytearray:
        document = bytearray()
        while part := self.take_bytes(1 << 20):
            document += part
            if len(document) > LARGEST_DOCUMENT:
                raise UnreadableInput(
                    f"the document is over the limit of {LARGEST_DOCUMENT >> 20} MiB; "
                    "write one puzzle a line, as text, CSV or JSON Lines"
                )
        return document

    def _read_head(self) -> bytes:
        start = time.monotonic()
        while not self.ended and len(self._data) < HEAD:
            self._pull()
            # A slow writer is not waited for, once it has sent about a puzzle's worth of marks.
            waited = self.pauses > 1 or (self.pauses and time.monotonic() - start > 1)
            if waited and len(re.findall(rb"[^A-WYZa-wyz\s]|\t", self._data[: self._whole])) > 71:
                break
        return self._data[:HEAD]

    def _pull(self) -> None:
        block = next(self._blocks, None)
        self.ended = block is None
        self.pauses = self.pauses + 1 if block == b"" else 0
        unseen = max(self._whole, self._at)
        if block:
            unseen -= self._at
            self._base += self._at
            data = self._data = self._data[self._at :] + block
            self._at = 0
            # A carriage return at the very end may be half of a CRLF.
            whole = data.rfind(b"\n") + 1
            self._whole = data.rfind(b"\r", whole, -1) + 1 or whole
        if self._watcher:
            self._watcher(memoryview(self._data)[unseen : None if self.ended else self._whole])
