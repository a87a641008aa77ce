"""Every size of screen, both languages, both themes, and what players expect of a Sudoku page."""

import json
import re

import pytest
from playwright.sync_api import expect

from ninefold.options import LANGUAGES
from tests.render.puzzles import CHAINS, NESTED
from tests.web.pages import W, button, cell, enter, link, note, paste_on_board, phone, press, reload
from tests.web.screens import controls_on_each_screen

NESTED_RATING = "9.6"  # by sukaku-forge
ENGLISH = re.compile("[A-Za-z]{3}")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_all_is_in_sight_and_no_control_moves(visit, lang):
    page = visit(f"{link(CHAINS)}&lang={lang}", **phone())
    expect(page.locator("#grade")).to_contain_text("7.1")
    at_rest = controls_on_each_screen(page)
    for depth in "123":
        press(page, "h")
        expect(page.locator("#note-caption")).to_contain_text(re.compile(f"{depth}.+3"))
    assert controls_on_each_screen(page) == at_rest
    press(page, "1", "c")
    expect(note(page)).to_contain_text("r1c1")
    assert controls_on_each_screen(page) == at_rest
    page.click("#mode-explain")
    page.locator("#steps button", has_text="<>").last.click()
    controls_on_each_screen(page)


def test_errors_are_chinese_on_the_chinese_page(visit):
    page = visit(f"{link(W)}&lang=zh")
    for text, words in [
        (W[1:], "80"),
        (W[:40] + "?" + W[41:], "r5c5"),
        ("hello", "题目"),
        ("\0\1\2" * 50, "无法"),
        ("1" * 300_000, "256"),
    ]:
        paste_on_board(page, text)
        expect(page.locator("#chooser-status.wrong")).to_contain_text(words)
        assert not ENGLISH.search(page.get_by_role("alert").text_content().replace("KiB", ""))


def test_an_error_that_the_page_has_never_met_is_still_chinese_and_placed(visit):
    page = visit(f"{link(W)}&lang=zh", routed=True)
    kinds = ["new-topic", "NewError", "SudokuError"]
    error = {"message": "new cause", "line": 7, "column": None, "cells": ["r2c3"], "kinds": kinds}
    page.route("**/hint", lambda route: route.fulfill(status=422, json={"error": error}))
    press(page, "h")
    expect(note(page)).to_contain_text("第 7 行 r2c3：")
    expect(note(page)).not_to_contain_text("new cause")
    button(page, "English").click()
    expect(note(page)).to_contain_text("new cause")


def test_the_rating_comes_after_a_failed_request(visit):
    page = visit(link(W), routed=True)
    expect(page.locator("#grade")).to_contain_text("Easy")
    failed = []
    page.route("**/rate", lambda route: failed.append(route.abort()), times=1)
    paste_on_board(page, CHAINS)
    expect(page.locator("#grade")).to_have_text("Diabolical · 7.1")
    assert len(failed) == 1


def test_a_bound_is_shown_until_the_nested_rating_comes(visit):
    page = visit(link(W), routed=True)
    held = []
    page.route("**/nested", lambda route: held.append(route))
    with page.expect_request("**/nested"):
        paste_on_board(page, NESTED)
    expect(page.locator("#grade")).to_have_text(re.compile(r"Diabolical · 9\.\d\+"))
    press(page, "h")
    expect(note(page)).to_contain_text("Hint 1 of 3")
    held.pop().continue_()
    expect(page.locator("#grade")).to_have_text(f"Diabolical · {NESTED_RATING}")
    reload(page)
    expect(page.locator("#grade")).to_have_text(f"Diabolical · {NESTED_RATING}")
    assert held == []


@pytest.mark.parametrize("version", [1, 2])
def test_a_chosen_dark_theme_is_there_before_the_body_is(visit, version):
    key = {1: "ninefold", 2: "ninefold.settings"}[version]
    stored = json.dumps({"version": version, "theme": "dark"})
    script = f"""if (location.port) localStorage["{key}"] = '{stored}';
        new MutationObserver(() => {{
            if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "";
        }}).observe(document, {{ childList: true, subtree: true }});"""
    assert visit(link(W), script=script).evaluate("firstTheme") == "dark"


def test_the_selected_digit_is_highlighted_in_cells_and_marks(visit):
    page = visit(link(W))
    press(page, "f")
    enter(page, 0)
    enter(page, 2)
    expect(page.locator("#grid .cell.same")).to_have_text(["5"] * 3)
    assert set(page.locator("#grid .marks .same").all_text_contents()) == {"5"}
    enter(page, 0, "7")
    expect(page.locator("#grid .cell.same")).to_have_text(["7"] * 3)
    expect(cell(page, 0)).to_have_text("5")
    press(page, "Escape")
    expect(page.locator(".same")).to_have_count(0)


def test_the_timer_runs_outlasts_a_reload_and_can_be_hidden(visit):
    page = visit(link(W))
    time = page.locator("#time")
    expect(time).to_have_text(re.compile(r"0:(0[2-9]|[1-5]\d)"))
    page.click("#timer")
    reload(page)
    expect(time).to_be_empty()
    button(page, "Show the timer").click()
    assert time.text_content() >= "0:02"
