"""No work is lost: tabs, the list of games, storage and its first version."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import reference
from tests.render.puzzles import CHAINS, EASY, MULTIPLE, X_WING, solution_of, with_digit
from tests.web.pages import (
    W,
    board,
    button,
    cell,
    enter,
    link,
    marks,
    note,
    paste,
    paste_on_board,
    press,
    reload,
    type_in,
)

SOLUTION = solution_of(W)
OPEN_CELLS = [index for index, digit in enumerate(W) if digit == "."]
# What the page of commit 85cf1d8 left in local storage after five games.
VERSION_1 = (Path(__file__).parent / "data" / "storage_version_1.json").read_text("utf-8")


def storing(text):
    """A script that leaves `text` under version 1's key, before the first load only."""
    store = f"localStorage.ninefold = {json.dumps(text)}"
    return f"if (location.port && !localStorage.length) {store}"


def games(page):
    page.click("#show-games")
    return page.locator("#games li")


def test_tabs_follow_each_other(visit):
    first = visit(link(W))
    second = visit(link(W), beside=first)
    first.bring_to_front()
    for index in OPEN_CELLS[:10]:
        enter(first, index, SOLUTION[index])
    second.bring_to_front()
    expect(cell(second, OPEN_CELLS[9])).to_have_text(SOLUTION[OPEN_CELLS[9]])
    enter(second, 72, "Shift+Digit3")
    expect(cell(first, 72)).to_have_text("3")
    reload(first)
    assert board(first) == board(second)
    assert board(first).count(".") == len(OPEN_CELLS) - 10


def test_a_tab_that_missed_the_news_moves_on_from_the_stored_game(visit):
    first = visit(link(W))
    deaf = """for (const name of ["storage", "focus"]) {
        addEventListener(name, (event) => event.stopImmediatePropagation());
    }"""
    second = visit(link(W), beside=first, script=deaf)
    first.bring_to_front()
    enter(first, 2, "4")
    second.bring_to_front()
    second.wait_for_function(f"() => localStorage['ninefold.game.{W}'].includes('\"4\"')")
    assert board(second) == W
    enter(second, 3, "6")
    assert board(second).startswith("5346")


def test_untouched_games_never_push_out_a_played_one(visit):
    page = visit(link(W))
    press(page, "4")
    for index in range(22):
        paste_on_board(page, with_digit(SOLUTION, index, "."))
        expect(cell(page, index)).to_have_text("")
    reload(page)
    rows = games(page)
    expect(rows).to_have_count(23)
    expect(rows.first).to_contain_text("Easy · 1.2")
    expect(rows.first).to_contain_text("1 of 51 filled")
    expect(rows.first.locator(".thumbnail")).to_have_text(W.replace(".", "") + "4")
    rows.first.locator(".entry").click()
    assert board(page) == with_digit(W, 2, 4)


def test_restart_and_delete_can_be_undone(visit):
    page = visit(link(EASY))
    paste(page, W)
    expect(cell(page, 0)).to_have_text("5")
    press(page, "4")
    games(page).first.get_by_role("button", name="Restart").click()
    assert board(page) == W
    press(page, "Control+z")
    row = games(page).first
    row.get_by_role("button", name="Delete").click()
    assert board(page) == EASY
    row.get_by_role("button", name="Undo").click()
    expect(row).to_contain_text("1 of 51 filled")
    reload(page)
    games(page).first.get_by_role("button", name="Delete").click()
    reload(page)
    expect(games(page)).to_have_count(1)


def test_the_whole_history_outlasts_a_reload(visit):
    page = visit(link(W))
    click = "([name, times]) => { while (times--) document.querySelector(name).click() }"
    press(page, "p")
    page.evaluate(click, ["#digits button", 250])
    press(page, "p", "4", "Control+z")
    reload(page)
    page.evaluate(click, ["#undo", 249])
    assert marks(page)[2] == "1"
    press(page, "Control+z")
    expect(button(page, "Undo")).to_be_disabled()
    page.evaluate(click, ["#redo", 251])
    assert board(page) == with_digit(W, 2, 4)


def test_full_storage_is_announced_until_a_game_makes_room(visit):
    page = visit(link(EASY))
    press(page, "f")
    paste(page, W)
    expect(page.locator("#grade")).to_contain_text("Easy")
    expect(cell(page, 0)).to_have_text("5")
    page.evaluate("""() => {
        for (let size = 1 << 22; size; size >>= 1) {
            try {
                while (true) localStorage.pad = (localStorage.pad ?? "") + "x".repeat(size);
            } catch {}
        }
    }""")
    press(page, "4", "ArrowRight", "6")
    expect(note(page)).to_contain_text("storage is full")
    games(page).last.get_by_role("button", name="Delete").click()
    expect(note(page)).not_to_contain_text("storage is full")
    reload(page)
    assert board(page).startswith("5346")


def test_forbidden_storage_is_announced_and_play_goes_on(visit):
    refuse = "get() { throw new DOMException('', 'SecurityError') }"
    page = visit(link(W), script=f"Object.defineProperty(window, 'localStorage', {{ {refuse} }})")
    expect(note(page)).to_contain_text("forbids storage")
    press(page, "4")
    paste(page, EASY)
    expect(cell(page, 0)).to_have_text("")
    games(page).first.locator(".entry").click()
    assert board(page) == with_digit(W, 2, 4)


@pytest.mark.parametrize("entries", [0, 3])
def test_pasted_pencil_marks_are_a_move_of_their_game(visit, server, entries):
    position = "".join(SOLUTION[k] if k in OPEN_CELLS[-3:][:entries] else W[k] for k in range(81))
    cells = server.post("candidates", position=position).json()["candidates"]
    cells = [digits or digit for digits, digit in zip(cells, position, strict=True)]
    page = visit(link(W))
    press(page, "4", "ArrowRight", "Shift+Digit2")
    before = board(page), marks(page)
    paste(page, "".join(d if d in digits else "." for digits in cells for d in reference.DIGITS))
    expect(note(page)).to_contain_text("Undo brings back")
    assert page.url.endswith(link(W))
    assert (board(page)[2], marks(page)[10]) == ("4", "27")
    assert all(board(page)[k] == SOLUTION[k] for k in OPEN_CELLS[-3:][:entries])
    press(page, "Control+z")
    assert (board(page), marks(page)) == before


def test_a_draft_that_is_replaced_comes_back_with_undo(visit):
    page = visit(link(W))
    type_in(page)
    page.keyboard.type("12 3")
    draft = board(page)
    type_in(page)
    assert board(page) == "." * 81
    press(page, "Control+z")
    assert board(page) == draft
    paste(page, MULTIPLE)
    expect(note(page)).to_contain_text("Undo brings back")
    press(page, "Control+z", "4")
    assert board(page).startswith("12.34.")


def test_a_lost_server_is_asked_for_on_its_port(visit, server):
    page = visit(link(W), routed=True)
    page.route("**/api/**", lambda route: route.abort())
    press(page, "h")
    expect(note(page)).to_contain_text(f"sudoku serve --port {urlsplit(server.address).port}")


def test_version_1_opens_whole(visit):
    stored = json.loads(VERSION_1)
    page = visit(script=storing(VERSION_1))
    assert board(page) == stored["games"][0]["position"]
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(button(page, "提示")).to_be_visible()
    assert page.evaluate("localStorage.ninefold") is None
    for game in stored["games"]:
        digits = sorted(range(81), key=lambda index: game["puzzle"][index] == ".")
        small = "".join(game["position"][index] for index in digits).replace(".", "")
        rows = games(page)
        expect(rows).to_have_count(5)
        row = rows.filter(has=page.locator(f"svg:has-text('{small}')"))
        expect(row.locator("b")).not_to_be_empty()
        row.locator(".entry").click()
        assert (board(page), marks(page)) == (game["position"], game["marks"])
        first, *later = [*game["past"], game, *reversed(game["future"])]
        press(page, *["Control+z"] * len(game["past"]))
        assert (board(page), marks(page)) == (first["position"], first["marks"])
        for step in later:
            press(page, "Control+y")
            assert (board(page), marks(page)) == (step["position"], step["marks"])


@pytest.mark.parametrize(("puzzle", "filled"), [(W, False), (X_WING, True)])
@pytest.mark.usefixtures("request_bodies")
def test_marks_of_version_1_are_notes_unless_they_were_filled_in(visit, puzzle, filled):
    page = visit(link(puzzle), script=storing(VERSION_1))
    with page.expect_request("**/mistakes") as request:
        press(page, "c")
    assert bool(request.value.post_data_json["candidates"]) == filled


def test_a_game_played_in_both_versions_keeps_both(visit):
    page = visit(link(CHAINS))
    press(page, "2")
    game = {"puzzle": CHAINS, "position": with_digit(CHAINS, 0, 6), "marks": [""] * 81}
    stored = {"version": 1, "games": [{**game, "past": [], "future": []}]}
    page.evaluate("text => localStorage.ninefold = text", json.dumps(stored))
    reload(page)
    assert board(page)[0] == "6"
    press(page, "Control+z")
    assert board(page)[0] == "2"


def test_storage_that_cannot_be_read_does_no_harm(visit):
    page = visit(link(W))
    later = '{"version": 3, "boards": "in a later form"}'
    keys = ["ninefold", "ninefold.settings", f"ninefold.game.{W}", f"ninefold.about.{W}"]
    damaged = (
        '{"version": 1, "games": [null, {"puzzle": 5}]}',
        '{"version": 2, "boards": [{"0": 1}]}',
    )
    for text in ("{", "null", *damaged, later):
        page.evaluate("([keys, text]) => keys.forEach(k => localStorage[k] = text)", [keys, text])
        reload(page)
        press(page, "4")
        assert board(page) == with_digit(W, 2, 4)
    expect(note(page)).to_contain_text("A later release")
    assert page.evaluate("keys => keys.map(key => localStorage[key])", keys) == [later] * 4
