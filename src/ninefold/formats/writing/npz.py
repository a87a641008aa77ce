"""Writing NumPy's .npz: an array for each column, piece by piece, and never a pickle.

A column's type is NumPy's, or "grid" for cells alone, or "text". Texts of unequal length would
need pickle, so they are joined, with their offsets in an array of their own.
"""

from __future__ import annotations

import zipfile
from collections.abc import Iterable
from itertools import accumulate, chain

import numpy as np

from ninefold.formats.writing.spool import SpooledWriter
from ninefold.grid import Grid
from ninefold.rules import CLASSIC
from ninefold.system.archives import hide_system


class Writer(SpooledWriter):
    def finish(self) -> None:
        with zipfile.ZipFile(self.out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name in self.names:
                self._add_column(archive, name, self.types[name])
            hide_system(archive)

    def _add_column(self, archive: zipfile.ZipFile, name: str, kind: str) -> None:
        def add(name: str, dtype: str, shape: tuple[int, ...], pieces: Iterable[bytes]) -> None:
            header = {"descr": np.dtype(dtype).str, "fortran_order": False, "shape": shape}
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array_header_1_0(member, header)
                member.writelines(pieces)

        if kind == "grid":
            first = next(chain.from_iterable(self.column(name)), None)
            grids = (b"".join(Grid(line).cells for line in part) for part in self.column(name))
            add(name, "u1", (self.length, len(Grid(first)) if first else CLASSIC.area), grids)
        elif kind == "text":
            sizes = (len(text.encode()) for text in chain.from_iterable(self.column(name)))
            ends = np.fromiter(accumulate(sizes, initial=0), "<i8")
            add(
                name, "u1", (int(ends[-1]),), ("".join(part).encode() for part in self.column(name))
            )
            add(f"{name}_offsets", "<i8", ends.shape, [ends.tobytes()])
        else:
            add(
                name, kind, (self.length,), (np.array(p, kind).tobytes() for p in self.column(name))
            )
