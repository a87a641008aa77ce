"""A font for every character in a PDF, so that none comes out as a black box.

Western text and digits are set in Bitstream Vera, which comes with reportlab. Anything else comes
from the user's font or one found on the system. All are embedded, as print shops demand.
"""

from __future__ import annotations

import hashlib
import os
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from ninefold.errors import InvalidOption
from ninefold.system.fonts import installed_fonts

if TYPE_CHECKING:
    from _typeshed import StrPath

# Best first. Noto Sans CJK and PingFang are absent because reportlab cannot read their outlines.
_KNOWN_FILES = (
    "DejaVuSans.ttf",
    "arial.ttf",
    "msyh.ttc",
    "NotoSansSC*.ttf",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallback*.ttf",
    "simhei.ttf",
    "simsun.ttc",
    "Arial Unicode.ttf",
    "STHeiti*.ttc",
    "Songti.ttc",
    "uming.ttc",
    "ukai.ttc",
)
_READERS_OWN_CHINESE = "STSong-Light"
_BROKEN_FONT = (TTFError, struct.error, LookupError, ValueError, AssertionError)


class Lettering:
    """The fonts for all the words of one document, chosen before any of them is drawn."""

    def __init__(self, words: str, font: StrPath | None = None) -> None:
        self.warning: str | None = None
        self._fonts: dict[str, str] = {}
        self._chosen = None if font is None else _load_chosen(Path(font))
        self._known = set("\t\r\n")
        self.add(words)

    def add(self, words: str) -> None:
        missing = set(words) - self._known
        self._known |= missing
        for char in sorted(missing):
            if unicodedata.category(char) in ("Cc", "Cs"):
                raise InvalidOption(f"cannot print the character {_describe(char)}")
            if unicodedata.bidirectional(char) in ("R", "AL"):
                raise InvalidOption(f"cannot print right-to-left text, such as {_describe(char)}")
        if self._chosen:
            missing = self._take(self._chosen, missing)
        missing = {char for char in missing if not _in_code_page(char, "cp1252")}
        found = _system_fonts()
        while missing and (system_font := next(found, None)):
            missing = self._take(system_font, missing)
        if missing:
            self._leave_to_reader(missing)

    def runs(self, text: str, bold: bool = False) -> Iterator[tuple[str, str]]:
        """`text` in pieces, each with the name of its font."""
        western = western_font(bold)
        for name, chars in groupby(text, lambda char: self._fonts.get(char, western)):
            yield name, "".join(chars)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return sum(pdfmetrics.stringWidth(run, name, size) for name, run in self.runs(text, bold))

    def _take(self, font: TTFont, missing: set[str]) -> set[str]:
        covered = {char for char in missing if font.face.charToGlyph.get(ord(char))}
        if covered:
            pdfmetrics.registerFont(font)
            self._fonts |= dict.fromkeys(covered, font.fontName)
        return missing - covered

    def _leave_to_reader(self, missing: set[str]) -> None:
        for char in sorted(missing):
            if not _in_code_page(char, "gbk"):
                raise InvalidOption(
                    f"found no font with {_describe(char)}; "
                    "give a TrueType file that has it with --font"
                )
        pdfmetrics.registerFont(UnicodeCIDFont(_READERS_OWN_CHINESE))
        self._fonts |= dict.fromkeys(missing, _READERS_OWN_CHINESE)
        self.warning = (
            "found no Chinese TrueType font to embed, so the PDF relies on its reader's own; "
            "give a .ttf or .ttc file with --font to be sure that it prints everywhere"
        )


@cache
def western_font(bold: bool) -> str:
    """Its name for reportlab."""
    font = _load(Path(reportlab.__file__).with_name("fonts") / f"Vera{'Bd' * bold}.ttf")
    pdfmetrics.registerFont(font)
    return str(font.fontName)


def _load(path: Path) -> TTFont:
    # reportlab keeps one table of fonts for the process, so each file needs a name of its own.
    name = "Ninefold-" + hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:12]
    with path.open("rb") as file:
        return TTFont(name, file)


def _load_chosen(path: Path) -> TTFont:
    try:
        return _load(path)
    except _BROKEN_FONT:
        raise InvalidOption(
            f"{path} is not a font that can be embedded; give a .ttf or .ttc file with TrueType "
            "outlines (.otf files and Noto Sans CJK have PostScript ones)"
        ) from None


def _system_fonts() -> Iterator[TTFont]:
    files = installed_fonts()
    for pattern in _KNOWN_FILES:
        for file in files:
            if file.match(pattern):
                try:
                    yield _load(file)
                except (OSError, *_BROKEN_FONT):
                    continue


def _in_code_page(char: str, encoding: str) -> bool:
    return bool(char.encode(encoding, errors="ignore"))


def _describe(char: str) -> str:
    return f"{char!r} (U+{ord(char):04X})"
