"""Scanning and printing the bulk formats.

A printer grows `out` as needed and returns how many of its bytes it filled. A scanner reads the
whole lines in `text`, the first of which is number `line`, and adds what it finds to the `count`
records in `cells` and `lines`. It returns the bytes used, the next line number and the new count.
"""

from array import array

def print_blocks(out: bytearray, grids: memoryview, /) -> int: ...
def print_rows(
    out: bytearray,
    patterns: tuple[bytes, ...],
    codes: bytes,
    puzzles: memoryview,
    solutions: memoryview,
    table: bytes | memoryview,
    /,
) -> int: ...
def scan_text(
    takes_lines: bool,
    takes_grids: bool,
    takes_titles: bool,
    skips_seconds: bool,
    is_last: bool,
    blank: str,
    text: memoryview,
    line: int,
    cells: bytearray,
    lines: array[int],
    count: int,
    /,
) -> tuple[int, int, int]: ...
def scan_table(
    delimiter: str,
    width: int,
    column: int,
    span: int,
    text: memoryview,
    line: int,
    cells: bytearray,
    lines: array[int],
    count: int,
    /,
) -> tuple[int, int, int]: ...
def rows_are_plain(text: memoryview, width: int, /) -> bool: ...
def wordy_lines(text: memoryview, /) -> bytes: ...
def rows_clash(grid: bytes, /) -> bool: ...
