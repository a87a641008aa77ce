"""How much a reader takes before it refuses. All are far above any real puzzle file."""

LONGEST_LINE = 4 << 20
LARGEST_DOCUMENT = 64 << 20  # of JSON, code or XML, which are read whole
DEEPEST_NESTING = 64
# Of a document, outside its long lists of puzzles. A grid, or a short object, counts as a few.
MOST_VALUES = 1_000_000
BYTES_FOR_A_VALUE = 32  # each so many allow one more
