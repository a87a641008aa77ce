"""The sentences for steps that have chains."""

from __future__ import annotations

from ninefold.explaining.wording.blanks import Choice, named_set
from ninefold.explaining.wording.chain_lines import (
    alternating_lines,
    eureka,
    forcing_lines,
    statement,
)
from ninefold.explaining.wording.phrasebook import Phrasebook
from ninefold.techniques.board import Board
from ninefold.techniques.keys import Technique
from ninefold.techniques.step import Chain, Step

# Each of these starts from an assumption to be refuted, or from a list of cases.
_FORCING_VARIANTS = ("chain", "cycle", "contradiction", "both-ways", "cell", "unit")
_TURBOTS = (Technique.SKYSCRAPER, Technique.TWO_STRING_KITE, Technique.TURBOT_FISH)
_ON_ONE_DIGIT = (*_TURBOTS, Technique.X_CHAIN, Technique.XY_CHAIN)


def chain(step: Step, board: Board, words: Phrasebook) -> Choice:
    first = step.chains[0]
    if step.variant not in _FORCING_VARIANTS:
        return _alternating(step, words)
    if step.technique in _ON_ONE_DIGIT and first.assumption.on:
        # As players see it: one end of the chain is true, and the victim sees both.
        inner = Chain(first.links[0].effect, first.links[1:-1])
        if step.technique in _TURBOTS:
            return _turbot(inner, words)
        return _alternating(step._replace(chains=(inner,)), words)
    return f"chains-{step.variant}", {
        "assumption": statement(first.assumption, words),
        "conclusion": statement(first.conclusion, words),
        "clash": words.cell(first.conclusion.cell),
        "clash_digit": words.digit(first.conclusion.digit),
        "lines": "\n".join(forcing_lines(step, words)),
    }


def _turbot(inner: Chain, words: Phrasebook) -> Choice:
    cells = [inner.assumption.cell, *(link.effect.cell for link in inner.links)]
    return "turbot", {
        "cell": [*map(words.cell, cells)],
        "unit": [words.unit(link.unit) for link in inner.links[::2] if link.unit is not None],
        "tie": words.tie(*cells[1:3]),
    }


def _alternating(step: Step, words: Phrasebook) -> Choice:
    [only] = step.chains
    strong = only.links[::2]
    start, end = only.assumption._replace(on=True), strong[-1].effect
    kind = "aic" if step.technique not in _ON_ONE_DIGIT else f"{step.technique}"
    sets = [named_set(step, role, words) for role in step.roles if role.startswith("set")]
    parts = words.sentences("chain-sets", sets=words.listed(sets)) if sets else ""
    parts += words.say("chain-fish") if len(sets) < len(step.roles) else ""
    narrower, wider = sorted((start, end), key=lambda node: len(node.cells))
    nested = start.digit == end.digit and {*narrower.cells} <= {*wider.cells}
    key = "chain-loop" if step.variant.endswith("loop") else "chain-one-end" if nested else "chain"
    return key, {
        "wider": statement(wider, words),
        "kind": words.say(f"kind-{kind}", digit=words.digit(start.digit)),
        "start": statement(start, words),
        "again": statement(only.assumption, words),
        "end": statement(end, words),
        "sets": parts,
        "walk": words.space.join(alternating_lines(step, words)),
        "sets_locked": words.say("loop-sets") if sets else "",
        "eureka": f"{eureka(step)} => {step}",
    }
