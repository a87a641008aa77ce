"""A picture is chosen, dropped or pasted, and its reading is mended beside it."""

import base64
import re

import pytest
from playwright.sync_api import expect

from ninefold.grid import Grid
from ninefold.web.routes import MAX_PICTURE
from tests.render.puzzles import CHAINS, EASY, with_digit
from tests.web.pages import W, board, button, cell, hand_over, link, note, phone, press, reload
from tests.web.screens import controls_on_each_screen
from tests.web.serving import serving

pytest.importorskip("cv2")
from tests.photos import drawing


def screenshot(puzzle, position=None):
    return drawing.board(Grid(puzzle), drawing.THEMES["blue"], position=Grid(position or puzzle))


def choose(page, data, name="a.png", kind="image/png"):
    page.click("#new-game")
    page.set_input_files("#file", {"name": name, "mimeType": kind, "buffer": data})


@pytest.mark.parametrize("event", ["paste", "drop"])
def test_a_screenshot_becomes_the_game_with_its_entries(visit, event):
    position = with_digit(with_digit(W, 2, 4), 3, 6)
    page = visit(link(EASY))
    hand_over(page, event, file=drawing.saved(screenshot(W, position=position)))
    expect(page.get_by_role("img", name="Your picture")).to_be_visible()
    assert board(page) == position
    button(page, "Start playing").click()
    expect(page.locator("#picture")).to_be_hidden()
    assert page.url.endswith(link(W))
    assert board(page) == position


def test_a_doubtful_cell_is_marked_on_both_boards_and_mended(visit):
    page = visit(link(EASY), **phone())
    choose(page, drawing.saved(drawing.smudged(screenshot(CHAINS), 10)))
    expect(note(page)).to_contain_text("r2c2")
    expect(page.locator("#picture .doubt")).to_have_count(page.locator("#grid .doubtful").count())
    assert page.locator("#photo").evaluate("photo => photo.decode().then(() => true)")
    controls_on_each_screen(page, "#picture")
    reload(page)
    expect(cell(page, 10)).to_have_accessible_name(re.compile("doubtful"))
    cell(page, 10).click()
    press(page, "3")
    expect(cell(page, 10)).to_have_accessible_name("Row 2, column 2, given 3")
    button(page, "Start playing").click()
    expect(page.locator("#grade")).to_contain_text("7.1")
    assert "data:" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_dropped_text_file_is_read_as_text(visit):
    page = visit(link(EASY))
    hand_over(page, "drop", file=CHAINS.encode(), kind="text/plain")
    expect(page.locator("#grade")).to_contain_text("7.1")


@pytest.mark.parametrize(("lang", "causes"), [("en", "grid JPEG 24"), ("zh", "盘面 损坏 上限")])
def test_a_picture_that_cannot_be_read_gets_its_cause(visit, lang, causes):
    page = visit(f"{link(EASY)}&lang={lang}")
    files = [
        drawing.saved(screenshot(W).crop((0, 0, 25, 600))),
        b"\xff\0" * 50,
        bytes(MAX_PICTURE + 1),
    ]
    for data, cause in zip(files, causes.split(), strict=True):
        choose(page, data)
        expect(page.locator("#chooser-status.wrong")).to_contain_text(cause)
        press(page, "Escape")
    assert board(page) == EASY


def test_uploads_are_capped_and_touch_no_disk(tmp_path):
    photo = drawing.saved(screenshot(W)) + bytes(2 << 20)  # more than a server would spool
    with serving(cwd=tmp_path, **dict.fromkeys(["TMPDIR", "TEMP"], str(tmp_path))) as server:
        server.post("check", puzzle=W)  # on Windows, starting a worker makes Python try TEMP out
        untouched = tmp_path.stat().st_mtime_ns
        answer = server.post("picture", image=base64.b64encode(photo).decode()).json()
        assert (answer["puzzle"], answer["verdict"]) == (W, "unique")
        assert server.post("picture", image="A" * (MAX_PICTURE * 3 // 2)).status_code == 413
        assert "base64" in server.post("picture", image="*").json()["error"]["message"]
        assert tmp_path.stat().st_mtime_ns == untouched
