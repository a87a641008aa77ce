"""Alternating and forcing chains, link by link."""

from tests.explain.proofs.sets import almost_locked
from tests.explain.proofs.world import proves, role


def marks_of(node):
    return {(cell, node.digit) for cell in node.cells}


def rivals(node, world, in_cell=True):
    """What is false if a node is true."""
    lone = in_cell and len(node.cells) == 1
    return world.clears(node.cells, node.digit) | world.others_in(node.cells * lone, [node.digit])


def alternatives(node, unit, world):
    if unit is None:
        return {(node.cell, digit) for digit in world.options[node.cell]}
    return {(cell, node.digit) for cell in world.needed_places(unit, node.digit)}


def check_fish(cells, ends, digit, unit, world):
    """Without the ends, some parallel lines have the digit in fewer lines across them."""
    along, across = world.rules.rows, world.rules.columns
    if unit in across:
        along, across = across, along
    bases = [line for line in along if world.units[line] & cells]
    assert set().union(*(world.needed_places(line, digit) for line in bases)) == cells
    assert sum(bool(world.units[line] & cells - ends) for line in across) < len(bases)


def check_links(chain, world, sets=(), fish=()):
    """Each link follows from earlier ones. Those through sets and fish take them in turn."""
    known, sets, fish = {chain.assumption}, iter(sets), iter(fish)
    for causes, effect, unit in chain.links:
        assert causes and known.issuperset(causes) and marks_of(effect) <= world.marks
        assert all(cause.on != effect.on for cause in causes)
        if not effect.on:
            assert marks_of(effect) <= rivals(causes[0], world)
            assert unit is None or {*causes[0].cells, *effect.cells} <= world.units[unit]
        elif unit is not None and causes[0].digit != effect.digit:
            cells = next(sets)
            assert all(set(n.cells) == world.places(cells, n.digit) for n in (causes[0], effect))
        elif (
            unit is not None
            and not (ends := {*causes[0].cells, *effect.cells}) <= world.units[unit]
        ):
            check_fish(next(fish), ends, effect.digit, unit, world)
        else:
            assert marks_of(effect).union(*map(marks_of, causes)) == alternatives(
                effect, unit, world
            )
        known.add(effect)


@proves("x-chain", "xy-chain", "aic")
def alternating(step, world):
    [chain] = step.chains
    sets = [almost_locked(step, name, world) for name in step.roles if name.startswith("set")]
    check_links(chain, world, sets, [role(step, name) for name in step.roles if "fish" in name])
    nodes = [chain.assumption, *(link.effect for link in chain.links)]
    assert [link.causes for link in chain.links] == [(node,) for node in nodes[:-1]]
    assert not nodes[0].on
    if step.technique == "x-chain":
        assert len({node.digit for node in nodes}) == 1
    elif step.technique == "xy-chain":
        assert all(link.unit is None for link in chain.links[::2])

    def ruled_out_by_both(one, other):
        in_cell = step.technique == "aic"
        return rivals(one, world, in_cell) & rivals(other, world, in_cell)

    if not step.variant.endswith("loop"):
        assert nodes[-1].on
        return ruled_out_by_both(nodes[0], nodes[-1])
    assert nodes[-1] == nodes[0]
    weak = [ruled_out_by_both(link.causes[0], link.effect) for link in chain.links[1::2]]
    through = [
        k for k in chain.links[::2] if k.unit is not None and k.causes[0].digit != k.effect.digit
    ]
    held = [
        world.locks(cells, world.digits(cells) - {link.causes[0].digit, link.effect.digit})
        for cells, link in zip(sets, through, strict=True)
    ]
    return set().union(*weak, *held)


@proves("nishio", "cell-forcing-chains", "unit-forcing-chains", "dynamic-forcing-chains")
def forcing(step, world):
    for chain in step.chains:
        check_links(chain, world)
    starts = [chain.assumption for chain in step.chains]
    ends = {chain.conclusion for chain in step.chains}
    first, denial = starts[0], starts[0]._replace(on=not starts[0].on)
    if step.variant == "contradiction":
        assert starts == [first, first]
        assert len({end[:2] for end in ends}) == 1 and len(ends) == 2
        ends = {denial}
    elif step.variant == "both-ways":
        assert starts == [first, denial]
    else:
        cases = alternatives(first, step.units[0] if step.variant == "unit" else None, world)
        assert set(starts) == {(*case, True) for case in cases}
    [(cell, digit, on)] = ends
    return world.others_in([cell], [digit]) if on else {(cell, digit)}
