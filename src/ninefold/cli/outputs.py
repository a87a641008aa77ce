"""A command's results: where they go, and in which format."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ninefold.cli.report import Report
from ninefold.formats.chunk import Chunk
from ninefold.formats.writing.grids import GridWriter
from ninefold.formats.writing.kinds import TABLE_FORMATS, format_of_path

if TYPE_CHECKING:
    from ninefold.cli.inputs import Inputs

_FEW = 10  # so many grids are shown in frames on a terminal


class Output(NamedTuple):
    """Without a `path`, standard output. Without a `format`, whatever suits the place."""

    path: str | None
    format: str | None

    @classmethod
    def of(cls, args: Namespace, default: str | None = None) -> "Output":
        return cls(args.output, args.format or format_of_path(args.output) or default)

    @property
    def place(self) -> str:
        """The end of a summary."""
        return f" to {self.path}" if self.path else ""

    @contextmanager
    def writer(self, report: Report, grids: int) -> Iterator[GridWriter]:
        """A writer for about so many grids."""
        with report.output(self.path) as out:
            format = self.format or ("pretty" if out.isatty() and grids <= _FEW else "line")
            with GridWriter(out, format, report.warn) as writer:
                yield writer

    @contextmanager
    def answering(
        self, inputs: "Inputs", report: Report
    ) -> Iterator[tuple[Iterator[Chunk], GridWriter]]:
        """The inputs' puzzles, with their columns if the output has room, and a writer."""
        chunks = inputs.chunks(report, keep_columns=self.format in TABLE_FORMATS)
        intake = report.intakes[-1]
        with self.writer(report, intake.records * len(intake.files)) as writer:
            yield _flushing(chunks, writer), writer


def _flushing(chunks: Iterator[Chunk], writer: GridWriter) -> Iterator[Chunk]:
    """No answer waits in a buffer while the next puzzle is waited for."""
    for chunk in chunks:
        yield chunk
        writer.out.flush()
