"""The kernel reads regions and cages as Python does, and leaves every fault to it."""

import random
from types import SimpleNamespace

import pytest

import ninefold as nf
from ninefold import layouts
from ninefold._kernel import general as kernel
from ninefold.rules import rules_of
from tests.variants import plain

LAYOUTS = [
    (int(len(cells) ** 0.5), name, text)
    for _, puzzle, _, _ in plain.SAMPLES
    for cells, *parts in [puzzle.split("~")]
    for name, _, text in (part.partition("=") for part in parts)
    if text
] + [
    (4, "cages", "0:r1c1/3:R4C4r4c3/0:r2c2/4:r1c2/10:r3c4r3c1r3c2r3c3"),
    (16, "cages", "136:" + "".join(f"r16c{column}" for column in range(1, 17)) + "/3:r1c10r10c1"),
    (16, "regions", "".join(label * 16 for label in "GFEDCBA987654321")),
]
STRAYS = [*"0123456789rcRC:/ \0é٣\ud800", "", "00", "17", "4294967297", "r1c1", "/0:r1c1"]


def outcome(size, name, text):
    try:
        rules = rules_of.__wrapped__(size, f"~{name}={text}")
    except nf.MalformedPuzzle as error:
        return str(error), error.cells
    assert type(rules.cages) is tuple
    return rules, repr(rules.cages), rules.suffix


def test_the_kernel_reads_sound_layouts():
    for size, name, text in LAYOUTS:
        assert getattr(kernel, f"{name}_in")(size, text), text


def test_the_kernel_changes_no_reading_and_no_error(monkeypatch):
    chance, cases = random.Random(1), [*LAYOUTS]
    for size, name, text in LAYOUTS * 100:
        at = chance.randrange(len(text) + 1)
        end = chance.choice([at, at + 1, at + 1, at + 4, len(text)])
        cases.append((size, name, text[:at] + chance.choice(STRAYS) + text[end:]))
    found = [outcome(*case) for case in cases]
    declining = SimpleNamespace(regions_in=lambda *_: None, cages_in=lambda *_: None)
    monkeypatch.setattr(layouts, "_kernel", lambda: declining)
    for case, with_kernel in zip(cases, found, strict=True):
        assert with_kernel == outcome(*case), case
    assert {type(each[0]) for each in found[len(LAYOUTS) :]} == {str, nf.Rules}


@pytest.mark.parametrize("size", [-3, 0, 5, 17])
def test_a_layout_of_no_known_size_is_refused(size):
    for suffix in ("~cages=1:r1c1", "~regions=" + "1" * size**2):
        with pytest.raises(nf.MalformedPuzzle, match="size is"):
            rules_of(size, suffix)
