from array import array

def print_blocks(out: bytearray, grids: memoryview, /) -> int: ...
def print_rows(
    out: bytearray,
    patterns: tuple[bytes, ...],
    codes: bytes,
    puzzles: memoryview,
    solutions: memoryview,
    /,
) -> int: ...
def scan(
    text: memoryview, line: int, cells: bytearray, lines: array[int], count: int, /
) -> tuple[int, int, int]: ...
