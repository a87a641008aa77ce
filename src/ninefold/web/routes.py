"""What each JSON route does. These functions run in worker processes."""

from __future__ import annotations

import base64
import io
from collections.abc import Callable, Sequence
from itertools import islice

from ninefold.errors import InvalidOption, SudokuError, UnreadableInput
from ninefold.explaining import hints
from ninefold.explaining import methods as explainer
from ninefold.explaining.level_rating import level_rating
from ninefold.explaining.positions import Marks, pencil_marks
from ninefold.explaining.wording import technique_name
from ninefold.formats.chunk import Record
from ninefold.formats.reading.dispatch import read_chunks
from ninefold.generating import puzzles as generator
from ninefold.generating.recipe import recipe_for
from ninefold.grid import Grid
from ninefold.options import LANGUAGES, WHOLE_STEP, Language, Method
from ninefold.rating import rater as ratings
from ninefold.rating.scale import Level
from ninefold.render.frames import explanation_frames, hint_frames, step_frame
from ninefold.render.scene import Scene
from ninefold.rules import CLASSIC, PLAIN_NAMES, RULE_NAMES, SIZES, rules_of
from ninefold.solver import single as solver
from ninefold.solver.faults import crossed_out, wrong_entries
from ninefold.system.extras import require_extra
from ninefold.techniques.board import Board
from ninefold.web.answers import (
    Json,
    candidates_json,
    encode,
    error_json,
    frames_json,
    marks_json,
    names,
    rules_json,
    scene_json,
)
from ninefold.web.fields import NotJson, arguments

MAX_RECORDS = 100
MAX_STEPS = 300
MAX_PICTURE = 24 << 20  # bytes


def choices() -> Json:
    def possible(size: int, name: str) -> bool:
        try:
            recipe_for(size=size, rules=[name])
        except InvalidOption:
            return False
        return True

    return {
        "size": CLASSIC.size,
        "rules": RULE_NAMES,
        "sizes": [
            {"size": size, "rules": [name for name in RULE_NAMES if possible(size, name)]}
            for size in SIZES
        ],
        "picture_bytes": MAX_PICTURE,
    }


def rules(puzzle: Grid) -> Json:
    return rules_json(puzzle.rules)


def blank(size: int = CLASSIC.size, rules: Sequence[str] = ()) -> Json:
    if not set(rules) <= set(PLAIN_NAMES):
        cause = "regions and cages cannot be typed in; paste the puzzle as text"
        raise InvalidOption(cause, topic="needs-layout")
    return {"puzzle": "." * size**2 + rules_of(size, "".join(f"~{one}" for one in rules)).suffix}


def generate(
    level: Level, seed: int | None = None, size: int = CLASSIC.size, rules: Sequence[str] = ()
) -> Json:
    [puzzle] = generator.generate(1, level=level, size=size, rules=rules, seed=seed)
    return {"puzzle": str(puzzle)}


def read(text: str, keep_going: bool = False) -> Json:
    stream = io.BytesIO(text.encode(errors="replace"))
    chunks = read_chunks(stream, "text", warn=lambda _: None)
    try:
        records = [*islice((one for chunk in chunks for one in chunk.records()), MAX_RECORDS + 1)]
    except UnreadableInput as error:
        if not keep_going:
            raise
        broken = [{"error": error_json(error)}]
        return {"records": broken, "verdicts": [None], "positions": [None], "more": False}
    for record in records:
        if record.fault and not keep_going:
            raise record.fault
    shown = records[:MAX_RECORDS]
    return {
        "records": [*map(_record, shown)],
        "verdicts": [None if one.fault else solver.check(one.grid).verdict for one in shown],
        "positions": [one.position and str(one.position) for one in shown],
        "more": len(records) > MAX_RECORDS,
    }


def _record(record: Record) -> Json:
    if record.fault:
        return {"error": error_json(record.fault)}
    marks = pencil_marks(record)
    if marks:
        marks = [() if given else digits for given, digits in zip(record.grid, marks, strict=True)]
    return {
        "puzzle": str(record.grid),
        "candidates": marks and marks_json(marks, record.grid.rules),
    }


def picture(image: bytes) -> Json:
    require_extra("photo")
    from ninefold.formats.reading.photos.picture import read_picture

    reading = read_picture(image)
    return {
        "puzzle": str(reading.givens),
        "position": str(reading.position),
        "verdict": reading.verdict,
        "doubtful": names(reading.doubtful, reading.givens.rules),
        "changed": names(reading.changed, reading.givens.rules),
        "other_grids": reading.other_grids,
        "image": base64.b64encode(reading.jpeg()).decode(),
    }


def check(puzzle: Grid, lang: str = "en") -> Json:
    verdict = solver.check(puzzle).verdict
    frames = [] if verdict == "unique" else hint_frames(hints.hint(puzzle), 1, lang)[:1]
    return {"verdict": verdict, "frames": frames_json(frames)}


def rate(puzzle: Grid, lang: Language = "en") -> Json:
    return _rating(puzzle, lang, ratings.quick_rating)


def nested(puzzle: Grid, lang: Language = "en") -> Json:
    """Apart from `rate`, so that its minutes keep no quick rating waiting."""
    return _rating(puzzle, lang, ratings.full_rating)


def _rating(puzzle: Grid, lang: Language, rater: Callable[[bytes], ratings.Rating]) -> Json:
    solver.require_unique(puzzle)
    classic = puzzle.rules.is_classic
    rating = rater(puzzle.cells) if classic else level_rating(puzzle)
    key = rating.technique
    titles = {language: key and technique_name(key, language) for language in LANGUAGES}
    return {
        "rating": str(rating) if classic else None,
        "lower_bound": classic and rating.lower_bound,
        "level": rating.level,
        "technique": key,
        "name": titles[lang],
        "names": titles,
    }


def candidates(position: Grid) -> Json:
    marks = map(Board.of(position).candidates, position.rules.cells)
    return {"candidates": marks_json(marks, position.rules)}


def mistakes(puzzle: Grid, position: Grid, candidates: list[set[int]] | None = None) -> Json:
    solution = solver.require_unique(puzzle)
    wrong = [*wrong_entries(position, solution)]
    marks = [
        () if given else digits for given, digits in zip(puzzle, candidates or (), strict=False)
    ]
    lacking = [cell for cell in crossed_out(position, marks, solution) if marks[cell]]
    scene = Scene(puzzle, position, mistakes=frozenset(wrong + lacking))
    return {
        "entries": names(wrong, puzzle.rules),
        "candidates": names(lacking, puzzle.rules),
        "scene": scene_json(scene),
    }


def hint(
    puzzle: Grid,
    position: Grid | None = None,
    candidates: list[set[int]] | None = None,
    depth: int = 3,
    method: Method = "full",
    marks: Marks = "complete",
    techniques: list[str] | None = None,
    lang: str = "en",
) -> Json:
    result = hints.hint(
        puzzle, position, candidates=candidates, marks=marks, method=method, techniques=techniques
    )
    return {
        "kind": result.kind,
        "mistakes": candidates_json(result.mistakes if depth == WHOLE_STEP else (), puzzle.rules),
        "frames": frames_json(hint_frames(result, depth, lang)),
    }


def steps(
    puzzle: Grid,
    position: Grid | None = None,
    candidates: list[set[int]] | None = None,
    techniques: list[str] | None = None,
    lang: str = "en",
) -> Json:
    found = explainer.steps(puzzle, position, candidates=candidates, techniques=techniques)
    frames = (step_frame(step, lang) for step in found[:MAX_STEPS])
    return {"frames": frames_json(frames), "total": len(found)}


def explain(
    puzzle: Grid, method: Method = "full", techniques: list[str] | None = None, lang: str = "en"
) -> Json:
    result = explainer.explain(puzzle, method=method, techniques=techniques)
    return {
        "verdict": result.verdict,
        "outcome": result.outcome,
        "frames": frames_json(explanation_frames(result, lang)),
    }


ROUTES: dict[str, Callable[..., Json]] = {
    route.__name__: route
    for route in (
        *(choices, blank, generate, read, picture),
        *(rules, check, rate, nested, candidates, mistakes, hint, steps, explain),
    )
}


def answer(name: str, body: bytes) -> tuple[int, bytes]:
    """The status and the body of the answer to a request."""
    route = ROUTES[name]
    try:
        return 200, encode(route(**arguments(route, body)))
    except SudokuError as error:
        return 400 if isinstance(error, NotJson) else 422, encode({"error": error_json(error)})
