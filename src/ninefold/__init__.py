"""Ninefold: solve, explain, rate, generate and print Sudoku.

The names here are the public interface; the modules below are not. Each name is imported on first
use, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from ninefold.arrays import Solved as Solved
    from ninefold.arrays import solve_many as solve_many
    from ninefold.augmentation import augment as augment
    from ninefold.dataset.building import write_dataset as write_dataset
    from ninefold.equivalence import canonical as canonical
    from ninefold.equivalence import dedupe as dedupe
    from ninefold.errors import Conflict as Conflict
    from ninefold.errors import InvalidOption as InvalidOption
    from ninefold.errors import MalformedPuzzle as MalformedPuzzle
    from ninefold.errors import MissingExtra as MissingExtra
    from ninefold.errors import NoSolution as NoSolution
    from ninefold.errors import NotUnique as NotUnique
    from ninefold.errors import SudokuError as SudokuError
    from ninefold.errors import UnreadableInput as UnreadableInput
    from ninefold.explainer import explain as explain
    from ninefold.explanation import Explanation as Explanation
    from ninefold.formats.reading import read as read
    from ninefold.formats.writing import write as write
    from ninefold.full_grids import grids as grids
    from ninefold.generator import Generation as Generation
    from ninefold.generator import generate as generate
    from ninefold.grid import Grid as Grid
    from ninefold.grid import GridLike as GridLike
    from ninefold.hints import Hint as Hint
    from ninefold.hints import hint as hint
    from ninefold.rating import Rating as Rating
    from ninefold.rating import rate as rate
    from ninefold.render.booklets import booklet as booklet
    from ninefold.render.drawing import draw as draw
    from ninefold.render.walkthrough import walkthrough as walkthrough
    from ninefold.solver import Check as Check
    from ninefold.solver import check as check
    from ninefold.solver import count as count
    from ninefold.solver import solutions as solutions
    from ninefold.solver import solve as solve
    from ninefold.status import Status as Status
    from ninefold.techniques.scale import Technique as Technique
    from ninefold.techniques.step import Step as Step
    from ninefold.wording import describe as describe
    from ninefold.workers import WorkerError as WorkerError
else:
    _EXPORTS = {
        "arrays": ("Solved", "solve_many"),
        "augmentation": ("augment",),
        "dataset.building": ("write_dataset",),
        "equivalence": ("canonical", "dedupe"),
        "errors": (
            "Conflict",
            "InvalidOption",
            "MalformedPuzzle",
            "MissingExtra",
            "NoSolution",
            "NotUnique",
            "SudokuError",
            "UnreadableInput",
        ),
        "explainer": ("explain",),
        "explanation": ("Explanation",),
        "formats.reading": ("read",),
        "formats.writing": ("write",),
        "full_grids": ("grids",),
        "generator": ("Generation", "generate"),
        "grid": ("Grid", "GridLike"),
        "hints": ("Hint", "hint"),
        "rating": ("Rating", "rate"),
        "render.booklets": ("booklet",),
        "render.drawing": ("draw",),
        "render.walkthrough": ("walkthrough",),
        "solver": ("Check", "check", "count", "solutions", "solve"),
        "status": ("Status",),
        "techniques.scale": ("Technique",),
        "techniques.step": ("Step",),
        "wording": ("describe",),
        "workers": ("WorkerError",),
    }
    _MODULE_OF = {name: module for module, names in _EXPORTS.items() for name in names}
    __all__ = sorted(_MODULE_OF)

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
