"""`sudoku`, but an explanation never ends. Workers import this module too, so they see the swap."""

import os
import sys
from pathlib import Path

from ninefold.cli.main import main
from ninefold.web import app, routes


def explain():
    Path(f"{os.getpid()}.pid").touch()
    while True:
        pass


routes.ROUTES["explain"] = explain
app.TIME_LIMIT = float(os.environ["TIME_LIMIT"])

if __name__ == "__main__":
    sys.exit(main())
