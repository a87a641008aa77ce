"""Steps, hints and explanations as frames: scenes with their words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ninefold.errors import InvalidOption
from ninefold.explaining.hints import Hint
from ninefold.explaining.wording import language, sentence, step_title
from ninefold.explaining.wording.chain_lines import link_sentence
from ninefold.options import TECHNIQUE, WHOLE_STEP
from ninefold.render.scene import Frame, Scene
from ninefold.render.steps import arrows_of, board_scene, step_scene
from ninefold.solver.faults import Contradiction, repeats
from ninefold.techniques.board import Board
from ninefold.techniques.step import Step

if TYPE_CHECKING:
    from ninefold.explaining.explanation import Explanation


def step_frame(step: Step, lang: str, *, marked: bool = True) -> Frame:
    """Unless it is `marked`, the scene is the bare puzzle, for callers who want only the words."""
    if step.board is None or step.puzzle is None:
        raise InvalidOption("the step has no board; take it from an explanation or a hint")
    told = step_title(step, lang), sentence(step, step.board, lang), str(step)
    if not marked:
        return Frame(Scene(step.puzzle), *told)
    words = language(lang, step.rules)
    scene = step_scene(step.puzzle, step.board, step, words)
    links = [
        (link_sentence(link, step, words), tuple(map(scene.arrows.index, arrows)))
        for link in step.links
        for arrows in [arrows_of(link, step.rules)]
    ]
    return Frame(scene, *told, links)


def hint_frames(hint: Hint, depth: int, lang: str) -> list[Frame]:
    """What is wrong, if anything is, and then the steps. They show no more than `depth` allows."""
    frames = [] if hint.kind == "step" else [_finding(hint, depth, lang)]
    if depth == WHOLE_STEP:
        frames += [step_frame(step, lang) for step in hint.steps]
    elif hint.step:
        text = replace(hint, kind="step").text(depth, lang)
        title = step_title(hint.step, lang) if depth == TECHNIQUE else _title("step", lang)
        scene = Scene(hint.puzzle, hint.board.grid, units=frozenset(hint.units))
        frames.append(Frame(scene, title, text))
    return frames


def explanation_frames(
    explanation: Explanation, lang: str, *, marked: bool = True
) -> Iterator[Frame]:
    """The puzzle, every step, and how it ended."""
    words, puzzle, steps = language(lang), explanation.puzzle, explanation.steps
    summary = explanation.summary(lang)
    if explanation.start:
        yield Frame(board_scene(puzzle, explanation.start), words.say("position"))
    else:
        yield Frame(Scene(puzzle), words.say("puzzle"), words.say("clues", number=puzzle.clues))
    yield from (step_frame(step, lang, marked=marked) for step in steps)
    for number, branch in enumerate(explanation.branches, 1):
        yield from (step_frame(step, lang, marked=marked) for step in branch.steps)
        yield Frame(Scene(puzzle, branch.solution), f"{words.say('solution')} {number}")
    if explanation.mistakes or explanation.outcome == "stuck":
        yield Frame(_where_it_ended(explanation), _title(explanation.outcome, lang), summary)
    elif explanation.solution:
        yield Frame(Scene(puzzle, explanation.solution), words.say("solution"), summary)
    else:
        yield Frame(_where_it_ended(explanation), _title(explanation.verdict, lang), summary)


def _where_it_ended(explanation: Explanation) -> Scene:
    puzzle, steps = explanation.puzzle, explanation.steps
    board = explanation.start or Board.of(puzzle)
    if steps and steps[-1].board:
        board = steps[-1].board.after(steps[-1])
    scene = Scene(puzzle) if explanation.verdict == "conflict" else board_scene(puzzle, board)
    scene = scene._replace(cells=frozenset(explanation.differing))
    culprits = [cell for cell, _ in explanation.mistakes] or explanation.suspects
    return _with_faults(scene, explanation.contradictions, culprits)


def _finding(hint: Hint, depth: int, lang: str) -> Frame:
    text = replace(hint, steps=()).text(depth, lang)
    scene = Scene(hint.puzzle, hint.board.grid)
    if hint.kind == "multiple":
        scene = scene._replace(cells=frozenset(hint.cells))
    else:
        scene = _with_faults(scene, repeats(hint.puzzle), hint.cells)
    return Frame(scene, _title(hint.kind, lang), text)


def _title(kind: str, lang: str) -> str:
    return language(lang).say(f"finding-{kind}")


def _with_faults(scene: Scene, found: Sequence[Contradiction], culprits: Sequence[int]) -> Scene:
    """Where a contradiction shows, that is the fault, and the culprits are only to look at."""
    if not found:
        return scene._replace(mistakes=frozenset(culprits))
    return scene._replace(
        cells=frozenset(culprits),
        mistakes=frozenset(cell for one in found for cell in one.cells),
        units=frozenset(one.unit for one in found if one.unit is not None),
    )
