import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pdfplumber
import pytest

import ninefold as nf
from ninefold.errors import InvalidOption
from ninefold.explaining.hints import hint
from ninefold.explaining.methods import explain
from ninefold.grid import Grid
from ninefold.render.board import arrow_shapes
from ninefold.render.drawing import draw
from ninefold.render.frames import explanation_frames, hint_frames
from ninefold.render.scene import Arrow, Frame, Scene
from ninefold.render.shapes import COLOUR
from ninefold.render.svg import picture_svg
from ninefold.render.walkthrough import walkthrough
from tests import reference
from tests.render.puzzles import (
    CHAINS,
    EASY,
    MULTIPLE,
    REPEATED,
    UNSOLVABLE,
    solution_of,
    with_digit,
    wrong_digit,
)
from tests.render.reading_back import SVG, pdf_boards, svg_boards, svg_words


@pytest.fixture(scope="module")
def explanation():
    return explain(CHAINS)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_bad_puzzles_are_what_they_claim():
    verdicts = map(reference.verdict, (REPEATED, UNSOLVABLE, MULTIPLE))
    assert list(verdicts) == ["conflict", "none", "multiple"]


def test_a_puzzle_and_its_solution_read_back():
    assert svg_boards(draw(EASY)) == [(EASY, EASY, set())]
    assert svg_boards(draw(EASY, solution_of(EASY))) == [(solution_of(EASY), EASY, set())]


def test_each_step_shows_its_position_and_what_it_changes(explanation):
    position = CHAINS
    for step in explanation.steps:
        svg = step._repr_svg_()
        [(large, bold, small)] = svg_boards(svg)
        assert (large, bold) == (position, CHAINS)
        assert small >= {*step.placements, *step.eliminations}
        heads = re.findall(r'<polygon points="\S+ \S+ [^ "]+"', svg)
        assert len(heads) == len({(c, n.effect) for n in step.links for c in n.causes})
        for cell, digit in step.placements:
            position = with_digit(position, cell, digit)
    assert position == solution_of(CHAINS)
    assert any(step.links for step in explanation.steps)


def test_no_mark_relies_on_colour():
    plain = Scene(Grid(EASY), candidates=[(2, 5)] * 81)
    scenes = [plain]
    scenes += [plain._replace(**{name: frozenset({0})}) for name in ("cells", "units", "mistakes")]
    for name in ("reasons", "placements", "eliminations"):
        scenes.append(plain._replace(**{name: frozenset({(0, 2)})}))
    scenes += [plain._replace(arrows=[Arrow((0, 2), (5, 2), strong)]) for strong in (True, False)]
    colourless = {re.sub(r"#[0-9a-f]{6}", "", picture_svg([Frame(scene)])) for scene in scenes}
    assert len(colourless) == len(scenes)


@pytest.mark.parametrize(
    ("ink", "grounds"),
    [
        ("pencil", ("paper", "unit", "look", "wrong_tint")),
        ("entry", ("paper", "unit", "look", "wrong_tint")),
        ("wrong", ("wrong_tint",)),
    ],
)
def test_digits_have_the_contrast_that_wcag_asks(ink, grounds):
    def luminance(name):
        channels = [value / 255 for value in bytes.fromhex(getattr(COLOUR, name)[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    for ground in grounds:
        assert (luminance(ground) + 0.05) / (luminance(ink) + 0.05) >= 4.5, ground


def test_an_arrow_within_a_corner_cell_stays_on_the_board():
    for start, end in ((1, 2), (2, 1), (1, 4), (4, 1), (1, 3), (7, 1)):
        shaft, head = arrow_shapes(Arrow((0, start), (0, end), True), "", nf.Rules())
        assert min(min(point) for point in shaft.points + head.points) >= 0


@pytest.mark.parametrize("title", ["<script>alert(1)</script>", "\"'&amp; ]]>", "每周数独"])
def test_a_title_stays_text(title):
    svg = draw(EASY, title=title)
    assert svg_words(svg) == title
    tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(svg).iter()}
    assert tags == {"svg", "g", "rect", "path", "text"}


def test_characters_that_xml_forbids_do_not_break_the_picture():
    assert svg_words(draw(EASY, title="a\x00b\udc80c").encode()) == "a\ufffdb\ufffdc"


def test_a_shallow_hint_gives_nothing_away():
    found = hint(EASY)
    [(_, _, whole)] = svg_boards(draw(found))
    assert whole == set(found.step.placements)
    for depth in (1, 2):
        svg = draw(found, depth=depth)
        assert svg_boards(svg) == [(EASY, EASY, set())]
        assert ("Hidden single" in svg) == (depth == 2)


def test_faults_are_marked_where_they_are():
    def faults(*game):
        return hint_frames(hint(*game), 3, "en")[0].scene.mistakes

    assert faults(REPEATED) == {0, 8, 9}
    assert 0 in faults(UNSOLVABLE)
    assert faults(EASY, with_digit(EASY, 1, wrong_digit(EASY, 1))) == {1}


def test_each_of_several_solutions_gets_a_picture():
    several = explain(MULTIPLE, method="one-guess", limit=2)
    frames = [frame for frame in explanation_frames(several, "en") if not frame.short]
    shown = {frame.scene.digits() for frame in frames if frame.title.startswith("Solution")}
    assert len(shown) == len(several.branches) > 0
    assert all(reference.is_solution(grid, MULTIPLE) for grid in shown)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_walkthrough_holds_every_step_and_fetches_nothing(explanation, lang):
    html = walkthrough(explanation, lang)
    page = Page(html)
    assert page.tags.count("svg") == len(explanation.steps) + 2
    assert all(step["text"] in page.text for step in explanation.to_dict(lang)["steps"])
    assert page.addresses == ["data:,"]
    assert "script" not in page.tags
    assert "url(" not in html


@pytest.mark.parametrize("method", ["full", "one-guess"])
@pytest.mark.parametrize("puzzle", [REPEATED, UNSOLVABLE, MULTIPLE, solution_of(EASY)])
def test_a_walkthrough_ends_with_the_verdict(puzzle, method):
    explained = explain(puzzle, method=method, limit=2)
    assert Page(walkthrough(explained)).text.strip().endswith(explained.summary())


def test_values_draw_themselves_in_a_notebook(explanation):
    assert svg_boards(Grid(EASY)._repr_svg_())[0][0] == EASY
    assert "Hidden single" in svg_words(hint(EASY)._repr_svg_())
    assert Page(explanation._repr_html_()).tags.count("svg") == len(explanation.steps) + 2


@pytest.mark.parametrize("options", [{"lang": "fr"}, {"depth": 4}, {"position": EASY}])
def test_bad_options_are_refused(options):
    with pytest.raises(InvalidOption):
        draw(hint(EASY), **options)


def test_the_command_draws_a_puzzle_its_solution_or_a_hint(sudoku, tmp_path):
    assert sudoku("draw", EASY, "-o", "puzzle.svg").returncode == 0
    assert (tmp_path / "puzzle.svg").read_text() == draw(EASY)
    assert svg_boards(sudoku("draw", EASY, "--solution").stdout)[0][0] == solution_of(EASY)
    position = with_digit(solution_of(EASY), 0, ".")
    hinted = sudoku("draw", EASY, "--hint", "--position", position).stdout
    assert svg_boards(hinted) == [(position, EASY, {(0, int(solution_of(EASY)[0]))})]


def test_the_command_says_which_of_several_puzzles_it_draws(sudoku):
    both = f"{EASY}\n{CHAINS}\n"
    assert "drawing the first" in sudoku("draw", stdin=both).stderr
    assert svg_boards(sudoku("draw", "--number", 2, stdin=both).stdout)[0][0] == CHAINS
    assert sudoku("draw", "--number", 3, stdin=both).returncode == 2


def test_the_command_draws_the_same_board_as_pdf(sudoku, tmp_path):
    assert sudoku("draw", EASY, "--solution", "--title", "Monday", "-o", "a.pdf").returncode == 0
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        assert [board[:2] for board in pdf_boards(pdf.pages[0])] == [(solution_of(EASY), EASY)]
        assert "Monday" in pdf.pages[0].extract_text()


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ((UNSOLVABLE, "--solution", "-o", "a.svg"), 1, "no solution"),
        ((EASY[1:], "-o", "a.svg"), 1, "80"),
        ((EASY, "-o", "a.png"), 2, ".png"),
    ],
)
def test_the_command_writes_nothing_when_it_cannot_draw(sudoku, tmp_path, words, status, cause):
    done = sudoku("draw", *words)
    assert (done.returncode, list(tmp_path.iterdir())) == (status, [])
    assert cause in done.stderr


def test_pieces_of_one_cage_or_region_share_a_letter():
    def signs(suffix):
        return sorted(re.findall(r'bold">(\w+)</text>', nf.draw("." * 16 + suffix)))

    assert signs("~cages=3:r1c2r4c4/7:r1c4r2c1/6:r3c1r4c1") == ["3a", "6", "7b", "a", "b"]
    assert signs("~regions=1122112233443344") == []
    assert signs("~regions=1121122233443344") == ["a", "a"]
