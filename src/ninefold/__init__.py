"""Ninefold: solve, explain, rate, generate and print Sudoku.

The names in `__all__` are the public interface. Each is imported on first use, so that a command
loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

_EXPORTS = {
    "arrays": ("Solved", "solve_many"),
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
    "formats.reading": ("read",),
    "formats.writing": ("write",),
    "full_grids": ("grids",),
    "grid": ("Grid", "GridLike"),
    "solver": ("Check", "check", "count", "solutions", "solve"),
    "status": ("Status",),
    "explainer": ("explain",),
    "hints": ("Hint", "hint"),
    "rating": ("Rating", "rate"),
    "explanation": ("Explanation",),
    "techniques.step": ("Step",),
    "techniques.scale": ("Technique",),
    "wording": ("describe",),
    "generator": ("Generation", "generate"),
    "equivalence": ("canonical", "dedupe"),
    "augmentation": ("augment",),
    "dataset.building": ("write_dataset",),
    "workers": ("WorkerError",),
}
_MODULE_OF = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_MODULE_OF)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
