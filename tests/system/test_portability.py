"""What Windows does differently, and a user must not notice."""

import os
import subprocess

import pytest

from ninefold.cli.main import COMMANDS
from ninefold.system.files import open_output
from tests.formats.helpers import A, B, lines, solved
from tests.platforms import SUDOKU, on_terminal, windows_only
from tests.system import every_command

HELD = windows_only("elsewhere, a file that is open can be replaced")


@pytest.mark.parametrize("code_page", [936, 1252])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_chinese_and_frames_reach_a_console(code_page, unbuffered):
    options = {"code_page": code_page, "env": {"PYTHONUNBUFFERED": unbuffered, "NO_COLOR": ""}}
    shown, status = on_terminal("hint", A, "--lang", "zh", **options)
    assert ("宫" in shown, "┼" in shown, status) == (True, True, 0), shown
    assert "数独 é.txt: No such file" in on_terminal("solve", "数独 é.txt", **options)[0]


@pytest.mark.parametrize("words", [["--help"], ["--version"], ["explain", A, "--lang", "zh"]])
def test_pipes_get_utf8_and_bare_line_feeds(sudoku, words):
    done = sudoku(*words)
    assert done.stdout.endswith("\n") and "\r" not in done.stdout + done.stderr


def test_binary_data_passes_through_pipes():
    def convert(data, format):
        command = [*SUDOKU, "convert", "--format", format]
        return subprocess.run(command, input=data, capture_output=True, check=True).stdout

    # Parquet's bytes include line feeds and Ctrl-Z, which a stream in text mode would alter.
    table = lines("puzzle,note", f'{A},"\x1a\n数"').encode()
    assert convert(convert(table, "parquet"), "csv") == table


def test_names_need_not_fit_the_code_page(sudoku, tmp_path):
    (tmp_path / "数独 é").mkdir()
    source, target = (os.path.join("数独 é", name) for name in ("题ß.txt", "答案😀.txt"))
    (tmp_path / source).write_bytes(lines(A).encode())
    assert target in sudoku("solve", source, "-o", target).stderr
    assert (tmp_path / target).read_bytes() == lines(solved(A)).encode()


def test_wildcards_are_expanded_in_order(sudoku, tmp_path):
    for name, puzzle in {"b[1].txt": B, "a.txt": A, "c.sdm": A}.items():
        (tmp_path / name).write_text(puzzle)
    (tmp_path / "folder.txt").mkdir()
    assert sudoku("convert", "*.txt").stdout == lines(A, B)
    assert sudoku("convert", "b[1].*", "?.sdm").stdout == lines(B, A)
    assert sudoku("-s", "*.txt").returncode == 0
    assert sudoku("convert", "sudoku.txt").stdout == lines(solved(A), solved(B))
    missing = sudoku("convert", "*.csv")
    assert (missing.returncode, missing.stderr) == (2, "sudoku: *.csv: no file matches\n")
    assert sudoku("convert", A.replace(".", "*")).stdout == lines(A)


def test_the_null_device_takes_output(sudoku, tmp_path):
    assert sudoku("solve", A, "-o", os.devnull).returncode == 0
    assert os.listdir(tmp_path) == []
    assert subprocess.run([*SUDOKU, "--help"], stdout=subprocess.DEVNULL).returncode == 0


@HELD
@pytest.mark.parametrize("sharing", [0, 1, 3], ids=["nothing", "reading", "writing"])
def test_a_file_that_another_program_holds_stays_whole(sudoku, tmp_path, sharing):
    import _winapi as api

    path = tmp_path / "sudoku.txt"
    path.write_bytes(b"old")
    held = api.CreateFile(str(path), api.GENERIC_READ, sharing, 0, api.OPEN_EXISTING, 0, 0)
    done = sudoku("-c", 5)
    api.CloseHandle(held)
    assert done.stderr.startswith("sudoku: sudoku.txt: another program has it open")
    assert (done.returncode, path.read_bytes(), os.listdir(tmp_path)) == (2, b"old", [path.name])


@HELD
def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    path = tmp_path / "out.txt"
    path.write_bytes(b"old")
    with path.open("rb") as held:
        monkeypatch.setattr("time.sleep", lambda seconds: held.close())
        with open_output(path) as out:
            out.write(b"new")
    assert path.read_bytes() == b"new"


def test_the_comparison_with_linux_leaves_out_no_command():
    assert COMMANDS.keys() - {words[0] for words in every_command.COMMANDS} == {"serve"}
