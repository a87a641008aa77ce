"""The columns of a data set, and the rows that a worker makes for them."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, TypeAlias

from ninefold.explaining.methods import explain
from ninefold.formats.columns import Fields
from ninefold.generating.puzzles import Find
from ninefold.grid import Grid
from ninefold.options import Language, Method
from ninefold.rating.scale import LEVELS
from ninefold.techniques.keys import Technique

Row: TypeAlias = list[Any]  # one value for each column; the puzzle comes first


@dataclass(frozen=True)
class Layout:
    """Which columns a table has. `trace` is the language of its step traces, if it has any."""

    rated: bool
    trace: Language | None
    kaggle: bool
    method: Method = "full"  # of the traces
    boards: bool = False  # whether a trace's steps hold the board before them
    splits: tuple[str, ...] = ()

    @property
    def columns(self) -> tuple[str, ...]:
        split = ("split",) if self.splits else ()
        if self.kaggle:
            return ("quizzes", "solutions", *split)
        grade = ("rating", "level", "technique") if self.rated else ()
        trace = ("trace",) if self.trace else ()
        return ("puzzle", "solution", "clues", *grade, *trace, *split)

    def types(self, format: str, most_clues: int) -> dict[str, str]:
        clues = "uint8" if most_clues < 256 else "uint16"
        if format != "npz":
            return dict.fromkeys(self.columns, "string") | {"clues": clues, "rating": "float64"}
        return dict.fromkeys(self.columns, "grid") | {
            "clues": clues,
            "rating": "<f8",
            "level": f"<U{max(map(len, LEVELS))}",
            "technique": f"<U{max(map(len, Technique))}",
            "trace": "text",
            "split": f"<U{max(map(len, self.splits), default=1)}",
        }

    def fields(self, row: Row, format: str) -> Fields:
        fields = dict(zip(self.columns, row, strict=True))
        if self.trace and format == "jsonl":
            fields["trace"] = json.loads(fields["trace"])
        return fields

    def row(self, found: Find) -> Row:
        """All but the split, which depends on the rows before."""
        puzzle, solution = found.puzzle_grid, found.solution_grid
        if self.kaggle:
            return [str(puzzle).replace(".", "0"), str(solution)]
        row: Row = [str(puzzle), str(solution), puzzle.clues]
        if self.rated and (rating := found.rating):
            row += [rating.value, rating.level, str(rating.technique or "")]
        if self.trace:
            trace = self._trace(puzzle, self.trace)
            row.append(json.dumps(trace, ensure_ascii=False, separators=(",", ":")))
        return row

    def _trace(self, puzzle: Grid, lang: Language) -> dict[str, Any]:
        explanation = explain(puzzle, method=self.method)
        told = explanation.to_dict(lang)
        for step, fields in zip(explanation.steps, told["steps"], strict=True):
            if self.boards and (board := step.board):
                fields["board"] = str(board.grid)
                fields["candidates"] = [*map(board.candidates, puzzle.rules.cells)]
        return {"version": told["version"], "steps": told["steps"]}
