"""`python -m ninefold` is the `sudoku` command."""

import sys

from ninefold.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
