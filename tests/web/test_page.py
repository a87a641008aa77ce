"""The page in a real browser. `visit` also fails a test on any console error."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ninefold.web
from ninefold.explaining.wording import level_name
from ninefold.options import LANGUAGES
from ninefold.rating.rater import rate
from ninefold.rating.scale import LEVELS
from tests.render.puzzles import (
    CHAINS,
    EASY,
    MULTIPLE,
    REPEATED,
    UNSOLVABLE,
    X_WING,
    solution_of,
    with_digit,
    wrong_digit,
)
from tests.web.pages import (
    board,
    button,
    cell,
    link,
    note,
    paste,
    paste_on_board,
    phone,
    press,
    take_whole_hint,
    type_in,
)

SOLUTION = solution_of(EASY)


def test_paste_play_err_take_a_hint_step_through_and_reload(visit):
    page = visit()
    expect(page.locator("#grade")).to_contain_text("Easy")

    paste(page, "\n".join(" ".join(X_WING[start : start + 9]) for start in range(0, 81, 9)))
    expect(page.locator("#grade")).to_have_text("Hard · 3.2")
    assert page.url.endswith(link(X_WING))

    right, wrong = solution_of(X_WING)[0], wrong_digit(X_WING, 1)
    press(page, right, "ArrowRight", wrong)
    expect(page.locator(".cell.wrong")).to_have_count(0)
    button(page, "Check").click()
    expect(note(page)).to_contain_text("Wrong digit in r1c2.")
    expect(cell(page, 1)).to_have_accessible_name(f"Row 1, column 2, {wrong}, mistake")
    button(page, "Hint").click()
    expect(note(page)).to_contain_text(f"The {wrong} in r1c2 is wrong.")
    button(page, "Undo").click()

    take_whole_hint(page)
    expect(page.locator(".placed")).to_have_count(1)
    button(page, "Apply it").click()
    played = board(page)
    assert played.count(".") == X_WING.count(".") - 2
    assert all(
        digit in (".", true) for digit, true in zip(played, solution_of(X_WING), strict=True)
    )

    button(page, "Explain").click()
    button(page, "As rated").click()
    expect(page.locator("#rating")).to_contain_text(re.compile("3.2.*X-wing"))
    page.locator("#steps button", has_text="X-wing").first.click()
    expect(page.locator(".marks .reason")).to_have_count(4)
    shown = note(page).text_content()
    button(page, "Next step").click()
    expect(note(page)).not_to_have_text(shown)
    button(page, "Previous step").click()
    expect(note(page)).to_have_text(shown)
    press(page, "End")
    assert board(page) == solution_of(X_WING)

    page.reload()
    button(page, "Play").click()
    expect(cell(page, 0)).to_have_text(right)
    assert board(page) == played
    button(page, "Undo").click()
    assert board(page) == with_digit(X_WING, 0, right)


def test_each_hint_depth_shows_more(visit):
    page = visit(link(EASY))
    press(page, "h")
    expect(note(page)).to_contain_text("Look at box")
    expect(page.locator(".cell.unit")).to_have_count(9)
    expect(note(page)).not_to_contain_text("Hidden single")
    press(page, "h")
    expect(note(page)).to_contain_text("Hidden single")
    expect(page.locator(".placed")).to_have_count(0)
    press(page, "h")
    expect(page.locator(".placed")).to_have_count(1)


def test_pencil_marks_clashes_undo_and_redo(visit):
    page = visit(link(EASY))
    press(page, "Shift+Digit5", "p", "2", "4", "4", "p")
    expect(cell(page, 0)).to_have_accessible_name("Row 1, column 1, empty, pencil marks 2 5")
    press(page, "ArrowRight", "2")
    expect(cell(page, 0)).to_have_text("5")
    press(page, "9")
    expect(cell(page, 8)).to_have_accessible_name("Row 1, column 9, given 9, clash")
    press(page, "Control+z", "Control+z")
    expect(cell(page, 0)).to_have_text("25")
    press(page, "Control+y", "End", "3", "Delete")
    assert board(page) == with_digit(EASY, 1, 2)


def test_a_hint_works_on_filled_in_marks(visit, server):
    frames = server.post("explain", puzzle=X_WING).json()["frames"]
    position = next(f["scene"]["position"] for f in frames if f["scene"]["eliminations"])
    page = visit(link(position))
    button(page, "Fill in").click()
    expect(page.locator(".marks")).to_have_count(position.count("."))
    before = page.locator(".marks span").count()
    take_whole_hint(page)
    struck = page.locator(".eliminated").count()
    button(page, "Apply it").click()
    assert page.locator(".marks span").count() == before - struck < before


def test_both_methods_are_drawn(visit):
    page = visit(link(CHAINS))
    button(page, "Explain").click()
    button(page, "As rated").click()
    page.locator("#steps button", has_text="Forcing chain").first.click()
    expect(page.locator("#drawing .strong").first).to_be_attached()
    expect(page.locator("#drawing .weak").first).to_be_attached()
    button(page, "One guess").click()
    expect(page.locator("#steps button", has_text="Guess")).to_have_count(1)
    button(page, "Play").click()
    assert board(page) == CHAINS


def test_a_newspaper_puzzle_is_typed_in_and_mended(visit):
    page = visit(link(CHAINS))
    type_in(page)
    page.keyboard.type(UNSOLVABLE.replace(".", " "))
    page.reload()
    button(page, "Start playing").click()
    expect(note(page)).to_contain_text("No solution")
    expect(cell(page, 0)).to_have_accessible_name(re.compile("mistake"))
    cell(page, 0).click()
    press(page, "Delete", "Enter")
    expect(page.locator("#grade")).to_have_text("Easy · 1.2")
    assert page.url.endswith(link(EASY))


@pytest.mark.parametrize(
    ("puzzle", "cause", "marked"),
    [(REPEATED, "r1c1 and r1c9 repeat 9", ".wrong"), (MULTIPLE, "More than one", ".look")],
)
def test_a_bad_puzzle_shows_its_cause_on_the_board(visit, puzzle, cause, marked):
    page = visit(link(puzzle))
    expect(note(page)).to_contain_text(cause)
    assert board(page) == puzzle
    assert page.locator(f".cell{marked}").count() >= 3


def test_text_that_is_no_puzzle_is_named_and_stays_text(visit):
    page = visit("?puzzle=<img src=x>")
    expect(note(page)).to_contain_text("not a puzzle")
    game = board(page)
    paste(page, json.dumps({"puzzle": ["<img src=x>"] + [0] * 80}))
    expect(page.get_by_role("alert")).to_contain_text("<img src=x>")
    assert (board(page), page.locator("img[src]").count()) == (game, 1)


def test_pasting_onto_the_board_opens_the_puzzle(visit):
    page = visit(link(EASY))
    paste_on_board(page, CHAINS)
    expect(page.locator("#grade")).to_contain_text("Diabolical")
    assert board(page) == CHAINS


def test_a_new_game_has_its_level_and_back_returns_to_the_old_one(visit):
    page = visit(link(EASY))
    press(page, SOLUTION[0])
    button(page, "New game").click()
    page.get_by_role("button", name="Hard").click()
    expect(page.locator("#grade")).to_contain_text("Hard")
    assert rate(board(page)).level == "hard"
    page.go_back()
    expect(page.locator("#grade")).to_contain_text("Easy")
    assert board(page) == with_digit(EASY, 0, SOLUTION[0])


@pytest.mark.usefixtures("emulation")
def test_a_game_is_finished_by_touch_on_a_phone(visit):
    page = visit(link(with_digit(SOLUTION, 40, ".")), **phone())
    cell(page, 40).tap()
    button(page, SOLUTION[40]).tap()
    expect(note(page)).to_contain_text("Solved")


@pytest.mark.usefixtures("emulation")
def test_language_and_theme_follow_the_browser_until_they_are_chosen(visit):
    page = visit(link(EASY), locale="zh-CN", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(19, 22, 27)")
    button(page, "提示").click()
    expect(note(page)).to_contain_text("宫")
    button(page, "English").click()
    expect(note(page)).to_contain_text("Look at box")
    button(page, "Dark theme").click()
    page.reload()
    expect(button(page, "Hint")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 244, 239)")


def test_every_control_has_a_name(visit):
    page = visit(link(EASY))
    for opener in ("Play", "Explain", "New game", "Games", "Key"):
        press(page, "Escape")
        button(page, opener).click()
        tree = page.locator("body").aria_snapshot()
        assert not re.findall(r"- (?:button|slider|textbox|grid|gridcell|dialog)\b(?! \")", tree)


def test_the_languages_have_the_same_words_and_the_librarys_level_names():
    folder = Path(ninefold.web.__file__).parent / "static" / "js" / "words"
    tables = {
        lang: dict(re.findall(r'(\w+):\s+"(.*)",', (folder / f"{lang}.js").read_text("utf-8")))
        for lang in LANGUAGES
    }
    for lang, table in tables.items():
        assert table.keys() == tables["en"].keys()
        assert all(table[level].lower() == level_name(level, lang) for level in LEVELS)
