"""Zip files with the same bytes on every system."""

import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

_UNIX = 3
_PRIVATE_FILE = 0o100600 << 16


def hide_system(archive: zipfile.ZipFile) -> None:
    """Call this before closing: an archive's index tells which system made each member."""
    for member in archive.filelist:
        member.create_system = _UNIX


@contextmanager
def zipped_texts(out: IO[bytes]) -> Iterator[IO[bytes]]:
    """For a library that zips temporary text files, and so takes in Windows' line ends."""
    if sys.platform != "win32":
        yield out
        return
    with tempfile.TemporaryFile() as draft:
        yield draft
        with zipfile.ZipFile(draft) as source, zipfile.ZipFile(out, "w") as archive:
            for member in source.infolist():
                copy = zipfile.ZipInfo(member.filename, member.date_time)
                copy.compress_type, copy.file_size = member.compress_type, member.file_size
                copy.external_attr = _PRIVATE_FILE
                with source.open(member) as text, archive.open(copy, "w") as plain:
                    while piece := text.read(1 << 16):
                        plain.write(piece.replace(b"\r", b""))
            hide_system(archive)
