"""From options to a finished table, by way of a checkpoint."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import asdict
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from ninefold.errors import InvalidOption
from ninefold.formats.writing.kinds import DATASET_FORMATS, DatasetFormat, format_of_path
from ninefold.formats.writing.tables import table_writer
from ninefold.generating.dataset.checkpoint import open_checkpoint
from ninefold.generating.dataset.collection import Collection, DatasetReport, Part
from ninefold.generating.dataset.layout import Layout
from ninefold.generating.dataset.quotas import Shares, apportion, rows_by_level, rows_by_split
from ninefold.generating.dataset.splits import Barred, Splits
from ninefold.generating.equivalence import many
from ninefold.generating.recipe import RangeLike, Symmetry, recipe_for
from ninefold.generating.search import Search
from ninefold.generating.stock import running_out
from ninefold.grid import GridLike
from ninefold.options import (
    METHODS,
    Language,
    Method,
    language_of,
    one_of,
    resolve_seed,
    whole_number,
)
from ninefold.rating.scale import LEVELS, Level
from ninefold.system.files import is_replaced, open_output, remove_file

if TYPE_CHECKING:
    from _typeshed import StrPath

# Each quota has its own stretch of the seed's candidates. Otherwise an easy row and a hard row
# could be carved from one solution.
_LEVEL_STRETCH, _COUNT_STRETCH = 1 << 52, 1 << 43
_ONLY_REPEATS = "equivalent puzzles are told only in classic 9x9, so only exact repeats are dropped"
_BATCH = 256  # rows; a trace is a hundred times the rest of its row


def write_dataset(
    path: StrPath,
    n: int,
    *,
    level: Level | None = None,
    rating: RangeLike | None = None,
    technique: str | None = None,
    hardest: str | None = None,
    clues: RangeLike | None = None,
    symmetry: Symmetry = "none",
    pattern: GridLike | None = None,
    size: int = 9,
    rules: str | Iterable[str] = (),
    quotas: Shares | None = None,
    match_clues: bool = False,
    split: Shares | None = None,
    against: Iterable[GridLike] = (),
    rated: bool = True,
    trace: bool = False,
    method: Method = "full",
    boards: bool = False,
    lang: Language = "en",
    kaggle: bool = False,
    format: DatasetFormat | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Callable[[DatasetReport], None] = lambda report: None,
) -> DatasetReport:
    """Write a table of `n` puzzles, no two equivalent, in any table format or as .npz.

    Takes the options of `generate`. Rows gather in `path` + ".checkpoint", from which the same
    call resumes after a kill or a timeout. `progress` is called a few times a second.
    """
    n = whole_number("n", n, 0)
    trace = trace or boards
    if one_of("method", method, METHODS) != "full" and not trace:
        raise InvalidOption("a method goes with traces; ask for those too")
    if kaggle and trace:
        raise InvalidOption("the Kaggle layout has no column for traces")
    lang = language_of(lang)
    splits = None if split is None else rows_by_split(n, split)
    layout = Layout(
        rated=bool(rated and not kaggle),
        trace=lang if trace else None,
        kaggle=bool(kaggle),
        method=method,
        boards=bool(boards),
        splits=tuple(splits or ()),
    )
    format = _format(path, format)
    recipe_at = partial(
        recipe_for,
        rating=rating,
        technique=technique,
        hardest=hardest,
        clues=clues,
        symmetry=symmetry,
        pattern=pattern,
        size=size,
        rules=rules,
    )
    recipe = recipe_at(level=level)
    if format == "npz" and recipe.rules:
        raise InvalidOption(f"arrays cannot hold the rule {recipe.rules[0]}; write another format")
    running_out(recipe, n)
    counts = None if quotas is None else rows_by_level(n, quotas)
    if counts is None:
        parts = [Part(recipe, n)]
    elif level is not None:
        raise InvalidOption("give either a level or quotas by level, not both")
    else:
        starts = {name: _LEVEL_STRETCH * number for number, name in enumerate(LEVELS, 1)}
        parts = [Part(recipe_at(level=name), counts[name], starts[name]) for name in counts]
    if match_clues and pattern is None:
        parts = [each for part in parts for each in _by_clue_count(part, clues is not None)]
    seed = None if seed is None else resolve_seed(seed)
    search = Search(jobs, executor, timeout)
    search.check(recipe)
    barred = Barred(many("against", against), jobs)
    options = {"n": n, **asdict(recipe), "quotas": counts, **asdict(layout), "format": format}
    options |= {"splits": splits, "against": barred.checksum, "match_clues": bool(match_clues)}

    if not recipe.is_classic:
        warnings.warn(_ONLY_REPEATS, stacklevel=2)
    saved = f"{os.fspath(path)}.checkpoint" if is_replaced(path) else None
    # The output opens first, so that a path that cannot be written fails before the long search.
    with (
        open_output(path) as out,
        table_writer(out, format, layout.types(format, recipe.clues[1])) as table,
        open_checkpoint(saved) as checkpoint,
    ):
        seed = resolve_seed((checkpoint.options or {}).get("seed") if seed is None else seed)
        checkpoint.begin(options | {"seed": seed})
        dealer = Splits(splits) if splits else None
        collection = Collection(parts, layout, seed, checkpoint, dealer, barred.forms)
        collection.complete(search, progress)
        report = collection.report()
        table.add_columns(layout.columns)
        rows = (layout.fields(row, format) for row in collection.rows())
        while batch := list(islice(rows, _BATCH)):
            table.write(batch)
    if saved and not report.missing:
        remove_file(saved)
    return report


def _by_clue_count(part: Part, given: bool) -> list[Part]:
    """Equal shares for the counts that were `given`, or else for those of most minimal puzzles."""
    counts = part.recipe.clue_counts if given else part.recipe.usual_clue_counts
    shares = apportion(part.wanted, dict.fromkeys(counts, Fraction(1)))
    return [
        Part(part.recipe.with_clues(count), rows, part.start + count * _COUNT_STRETCH)
        for count, rows in shares.items()
        if rows
    ]


def _format(path: StrPath, format: str | None) -> DatasetFormat:
    format = format or (
        format_of_path(path, DATASET_FORMATS) if os.path.splitext(path)[1] else "csv"
    )
    if format is None:
        endings = ", ".join(f".{name}" for name in DATASET_FORMATS)
        cause = f"cannot tell the table's format; name one, or end the file name in {endings}"
        raise InvalidOption(cause, source=os.fspath(path))
    return one_of("format", format, DATASET_FORMATS)
