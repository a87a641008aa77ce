import random
from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest
import reportlab

from ninefold.errors import InvalidOption, NotUnique
from ninefold.explaining.methods import explain
from ninefold.generating.puzzles import generate
from ninefold.rating.rater import rate
from ninefold.rating.scale import LEVELS
from ninefold.render import fonts
from ninefold.render.booklets import booklet
from ninefold.render.frames import step_frame
from ninefold.render.pdf import picture_pdf
from tests import reference
from tests.render.puzzles import CHAINS, EASY, MULTIPLE, REPEATED, UNSOLVABLE, X_WING, solution_of
from tests.render.reading_back import pdf_boards, pdf_frames

PUZZLES = [EASY, X_WING, CHAINS, *(reference.shuffled(EASY, random.Random(n)) for n in range(4))]
LABELS = ["Easy", "Hard", "Diabolical", "Easy", "Easy", "Easy", "Easy"]
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "week.pdf"


def boards_in(path):
    with pdfplumber.open(path) as pdf:
        return [board for page in pdf.pages for board in pdf_boards(page)]


def first_line(path):
    with pdfplumber.open(path) as pdf:
        return pdf.pages[0].extract_text_lines()[0]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_puzzles_and_answers_read_back(path, per_page, paper, size):
    booklet(path, PUZZLES, title="Week 12", per_page=per_page, paper=paper)
    captions = [f"{number}. {label}" for number, label in enumerate(LABELS, 1)]
    with pdfplumber.open(path) as pdf:
        *pages, answers = map(pdf_boards, pdf.pages)
        expected = list(zip(PUZZLES, PUZZLES, captions, strict=True))
        assert pages == [expected[at : at + per_page] for at in range(0, len(PUZZLES), per_page)]
        assert answers == list(zip(map(solution_of, PUZZLES), PUZZLES, captions, strict=True))
        for number, page in enumerate(pdf.pages, 1):
            top, *middle, bottom = page.extract_text().splitlines()
            assert top == "Week 12"
            assert ("Answers" in middle) == (number == len(pdf.pages))
            assert bottom == f"{number} / {len(pdf.pages)}"
            assert (round(page.width), round(page.height)) == size
            assert_printable(page)


def assert_printable(page):
    """Vectors in black and grey, clear of the edges and of each other."""
    assert not page.images
    for mark in page.chars + page.lines + page.rects:
        assert 28 < mark["x0"] <= mark["x1"] < page.width - 28
        assert 28 < mark["top"] <= mark["bottom"] < page.height - 28
        for colour in (mark["stroking_color"], mark["non_stroking_color"]):
            assert not isinstance(colour, tuple) or len(set(colour)) == 1
    for one, later in combinations(pdf_frames(page), 2):
        assert one["x1"] < later["x0"] or one["bottom"] + 20 < later["top"]


@pytest.mark.parametrize("title", ["<b>A</b> & (B) \\ )Tj", "Café – 5 €", "Long " * 35 + "title"])
def test_a_title_stays_text_and_fits(path, title):
    booklet(path, [EASY], title=title)
    with pdfplumber.open(path) as pdf:
        assert pdf.metadata["Title"] == title
        assert " ".join(pdf.pages[0].extract_text().split()).startswith(title)
        assert_printable(pdf.pages[0])


def test_a_chinese_title_is_embedded_from_a_system_font(path):
    if fonts.Lettering("数独").warning:
        pytest.skip("no Chinese TrueType font here; Debian has fonts-wqy-microhei")
    booklet(path, [X_WING], title="每周数独 12", lang="zh")
    assert first_line(path)["text"] == "每周数独 12"
    assert "+" in first_line(path)["chars"][0]["fontname"]  # the tag of an embedded subset
    assert boards_in(path)[0] == (X_WING, X_WING, "1. 困难")


def test_without_a_system_font_chinese_is_left_to_the_reader_with_a_warning(path, monkeypatch):
    monkeypatch.setattr(fonts, "installed_fonts", list)
    with pytest.warns(UserWarning, match="--font"):
        booklet(path, [EASY], title="每周数独")
    assert first_line(path)["text"] == "每周数独"


def test_a_chosen_font_is_used(path):
    booklet(path, [EASY], title="Week", font=VERA.with_name("VeraIt.ttf"))
    assert "Oblique" in first_line(path)["chars"][0]["fontname"]


@pytest.mark.parametrize(
    "content", [b"", b"not a font", b"OTTO" + bytes(99), VERA.read_bytes()[:999]], ids=len
)
def test_a_file_that_is_no_truetype_font_is_named(path, tmp_path, content):
    (tmp_path / "bad.ttf").write_bytes(content)
    with pytest.raises(InvalidOption, match=r"bad\.ttf is not a font"):
        booklet(path, [EASY], font=tmp_path / "bad.ttf")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"title": "\U000f0000"}, "U\\+F0000"),
        ({"title": "a\x07"}, "U\\+0007"),
        ({"title": "סודוקו"}, "right-to-left"),
        ({"title": "word " * 200}, "more than fit"),
        ({"per_page": 3}, "1, 2, 4, 6"),
        ({"paper": "A3"}, "a4, letter"),
        ({"lang": "fr"}, "en, zh"),
    ],
)
def test_what_cannot_be_printed_is_refused(path, options, cause):
    with pytest.raises(InvalidOption, match=cause):
        booklet(path, [EASY], **options)
    assert not path.exists()


def test_the_library_names_a_bad_puzzle_by_its_number(path):
    with pytest.raises(NotUnique, match="puzzle 2"):
        booklet(path, [EASY, MULTIPLE])
    with pytest.raises(InvalidOption, match="at least one"):
        booklet(path, [])
    assert not path.exists()


def test_a_chain_is_drawn_in_a_pdf_too(path):
    frame = step_frame(next(step for step in explain(CHAINS).steps if step.links), "en")
    path.write_bytes(picture_pdf([frame], fonts.Lettering("")))
    with pdfplumber.open(path) as pdf:
        dashed = [curve for curve in pdf.pages[0].curves if curve["stroke"] and curve["dash"][0]]
    assert len(dashed) == sum(not arrow.strong for arrow in frame.scene.arrows) > 0


def test_the_command_prints_piped_puzzles(sudoku, path):
    assert sudoku("booklet", "-o", path, stdin=f"{EASY}\n{CHAINS}\n").returncode == 0
    expected = [EASY, CHAINS, solution_of(EASY), solution_of(CHAINS)]
    assert [digits for digits, _, _ in boards_in(path)] == expected


def test_the_command_refuses_every_bad_puzzle_by_its_line(sudoku, tmp_path, path):
    lines = [EASY, MULTIPLE, "# a comment", UNSOLVABLE, REPEATED, EASY[1:], X_WING]
    (tmp_path / "mine.txt").write_text("\n".join(lines))
    path.write_text("last week's")
    done = sudoku("booklet", "mine.txt", "-o", path)
    assert done.returncode == 1
    named = [line.split(":")[1] for line in done.stderr.splitlines() if line.startswith("mine.txt")]
    assert named == ["2", "4", "5", "6"]
    assert path.read_text() == "last week's"


def test_the_command_generates_so_many_of_each_level(sudoku, path):
    words = ("booklet", "--each", 2, "--hard", 1, "--seed", 5, "-o", path)
    assert sudoku(*words, "--jobs", 1).returncode == 0
    puzzles, answers = boards_in(path)[:7], boards_in(path)[7:]
    levels = [level for level in LEVELS for _ in range(1 if level == "hard" else 2)]
    assert [caption.split()[1].lower() for _, _, caption in puzzles] == levels
    assert [rate(digits).level for digits, _, _ in puzzles] == levels
    for (puzzle, _, _), (answer, _, _) in zip(puzzles, answers, strict=True):
        assert list(reference.solutions(puzzle)) == [answer]
    assert len({answer for answer, _, _ in answers}) == 7

    first = path.read_bytes()
    sudoku(*words, "--jobs", 2)
    assert path.read_bytes() == first


def test_the_command_needs_nothing_but_a_file_name(sudoku, path):
    assert "--seed" in sudoku("booklet", "-o", path, "--jobs", 1).stderr
    assert len(boards_in(path)) == 24


@pytest.mark.parametrize("words", [(EASY, "--each", 1), ("--easy", 0), ("--font", "none.ttf")])
def test_the_command_refuses_wrong_usage(sudoku, path, words):
    assert sudoku("booklet", *words, "-o", path).returncode == 2
    assert not path.exists()


@pytest.mark.parametrize(("size", "pages"), [(9, 1), (12, 2), (16, 4)])
def test_the_command_prints_large_grids_larger(sudoku, tmp_path, size, pages):
    puzzles = generate(4, size=size, level="easy", seed=1)
    assert sudoku("booklet", *puzzles, "--no-answers", "-o", "b.pdf").returncode == 0
    with pdfplumber.open(tmp_path / "b.pdf") as pdf:
        assert len(pdf.pages) == pages
