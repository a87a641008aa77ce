"""The `sudoku` command: parse, call, show."""
