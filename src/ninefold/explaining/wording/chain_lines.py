"""A chain spelled out, with the reason for each statement, or in Eureka notation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ninefold.explaining.wording.blanks import cells_of, digits_of
from ninefold.explaining.wording.phrasebook import Phrasebook
from ninefold.rules import Rules
from ninefold.techniques.step import Link, Statement, Step


def statement(node: Statement, words: Phrasebook) -> str:
    digit = words.digit(node.digit)
    if node.on:
        return words.say("is", cell=words.cells(node.cells, "or"), digit=digit)
    key = "is-not" if len(node.cells) == 1 else "are-not"
    return words.say(key, cell=words.cells(node.cells), digit=digit)


def link_sentence(link: Link, step: Step, words: Phrasebook) -> str:
    """One link on its own."""
    causes = words.listed(statement(cause, words) for cause in link.causes)
    return words.say("if-then", assumption=causes, effects=_effect(link, step, words))


def alternating_lines(step: Step, words: Phrasebook) -> Iterator[str]:
    """A sentence for each strong link of an alternating chain."""
    for number, link in enumerate(step.chains[0].links[::2]):
        key = "next-link" if number else "first-link"
        cause = statement(link.causes[0], words)
        yield words.say(key, cause=cause, forced=_forced(link, step, words))


def _forced(link: Link, step: Step, words: Phrasebook) -> str:
    [cause], effect, role = link.causes, link.effect, _role_of(link, step)
    blanks = {"cells": words.cells(effect.cells, "or"), "digit": words.digit(effect.digit)}
    if link.unit is None:
        return words.say("forced-in-cell", **blanks)
    if not role:
        return words.say("forced-in-unit", place=words.unit(link.unit), **blanks)
    if cause.digit != effect.digit:
        return words.say("forced-in-set", place=words.role(role), **blanks)
    cells, rules = cells_of(step.roles[role]), step.rules
    rest = [cell for cell in cells if cell not in cause.cells + effect.cells]
    across = rules.columns if link.unit in rules.rows else rules.rows
    return words.say(
        "forced-in-fish",
        place=words.role(role),
        bases=words.units(_lines_through(link.unit, cells, rules)),
        rest=words.cells(rest),
        covers=words.units(_lines_through(across[0], rest, rules)),
        **blanks,
    )


def _lines_through(line: int, cells: Iterable[int], rules: Rules) -> list[int]:
    """The lines through some cells that run as `line` does."""
    parallel = rules.rows if line in rules.rows else rules.columns
    return sorted({unit for cell in cells for unit in rules.units_of[cell] if unit in parallel})


def forcing_lines(step: Step, words: Phrasebook) -> Iterator[str]:
    """A line for each assumption. The two halves of a contradiction share theirs."""
    conclusions = {chain.conclusion for chain in step.chains}
    merged = step.variant == "contradiction"
    for chain in step.chains[:1] if merged else step.chains:
        links = step.links if merged else chain.links
        assumption = statement(chain.assumption, words)
        if not links:
            yield words.say("if-at-once", assumption=assumption)
        elif not merged and all(len(link.causes) == 1 for link in links):
            effects = words.phrases["so"].join(_effect(link, step, words) for link in links)
            yield words.say("if-then", assumption=assumption, effects=effects)
        else:
            # A net is told by its placements: what each rules out is plain to see on the board.
            told = [link for link in links if link.effect.on or link.effect in conclusions]
            effects = words.phrases["semicolon"].join(_in_a_net(link, words) for link in told)
            yield words.say("if-in-turn", assumption=assumption, effects=effects)


def eureka(step: Step) -> str:
    """An alternating chain as players write it: `=` is a strong link, and `-` a weak one."""
    rules, parts = step.rules, []
    for link in step.chains[0].links[::2]:
        [cause], effect = link.causes, link.effect
        start, end = rules.symbol(cause.digit), rules.symbol(effect.digit)
        role = _role_of(link, step)
        marks = step.roles[role] if role else ()
        if link.unit is None:
            parts.append(f"({start}={end}){rules.cell_name(cause.cell)}")
        elif start != end:
            held = [d for d in digits_of(marks) if d not in (cause.digit, effect.digit)]
            inner = "".join(map(rules.symbol, held))
            parts.append(f"({start}={inner}{end}){_compact(cells_of(marks), rules)}")
        else:
            ends = (_compact(node.cells, rules) for node in (cause, effect))
            parts.append(f"({start}){(' =[fish]= ' if role else ' = ').join(ends)}")
    return " - ".join(parts + ["loop"] * step.variant.endswith("loop"))


def _compact(cells: Iterable[int], rules: Rules) -> str:
    """As in "r1c23" or "r2c89,r3c7", where rows and columns have one figure each."""
    if len(str(rules.size)) > 1:
        return ",".join(map(rules.cell_name, cells))
    columns_of: dict[int, str] = defaultdict(str)
    for row, column in sorted(map(rules.place, cells)):
        columns_of[row] += str(column + 1)
    rows_of: dict[str, str] = defaultdict(str)
    for row, columns in columns_of.items():
        rows_of[columns] += str(row + 1)
    return ",".join(f"r{rows}c{columns}" for columns, rows in rows_of.items())


def _role_of(link: Link, step: Step) -> str | None:
    """The almost locked set or the fish through which a link runs. The first changes its digit
    within a unit, and the second leaves its unit."""
    if not step.groups:
        return None
    through = [
        one
        for one in step.links
        if one.unit is not None
        if one.causes[0].digit != one.effect.digit
        or not {*one.causes[0].cells, *one.effect.cells} <= {*step.rules.units[one.unit]}
    ]
    return dict(zip(through, step.roles, strict=False)).get(link)


def _effect(link: Link, step: Step, words: Phrasebook) -> str:
    effect, cause = statement(link.effect, words), link.causes[0]
    if role := _role_of(link, step):
        reason = words.say(f"needed-in-{role.split()[0]}", place=words.role(role))
    elif link.effect.on:
        place = "" if link.unit is None else words.unit(link.unit)
        reason = words.say("last-place" if place else "last-candidate", unit=place)
    elif link.unit is not None:
        reason = words.say("tie-unit", unit=words.unit(link.unit))
    elif cause.cell != link.effect.cell:
        lone = len(cause.cells) == len(link.effect.cells) == 1
        reason = words.tie(cause.cell, link.effect.cell) if lone else words.say("tie-sight")
    else:
        return effect
    return words.say("because", effect=effect, reason=reason)


def _in_a_net(link: Link, words: Phrasebook) -> str:
    if not link.effect.on:
        reason = words.say("since", cause=statement(link.causes[0], words))
    elif link.unit is None:
        reason = words.say("last-candidate")
    else:
        lost = words.cells(cause.cell for cause in link.causes)
        reason = words.say("other-places-lost", unit=words.unit(link.unit), cells=lost)
    return words.say("because", effect=statement(link.effect, words), reason=reason)
