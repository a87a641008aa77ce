"""Where each system keeps its fonts."""

import os
from pathlib import Path

_FOLDERS = (
    "~/.local/share/fonts",
    "~/.fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)


def installed_fonts() -> list[Path]:
    """The TrueType files of the system and the user."""
    folders = (Path(os.path.expanduser(os.path.expandvars(name))) for name in _FOLDERS)
    return sorted(file for folder in folders for file in folder.rglob("*.tt[fc]"))
