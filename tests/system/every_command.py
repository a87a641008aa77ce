"""Runs every command in a new FOLDER, which then holds all that they wrote.

    python -m tests.system.every_command FOLDER

.ci/windows compares the folders that Linux and Windows leave, byte for byte.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.photos.drawing import PUZZLE, THEMES, saved, screenshot
from tests.platforms import SUDOKU

# Later lines read what earlier ones wrote. `serve` is absent: tests/promises holds its answers.
LINES = """
-c 20000 --seed 9
-s puzzles.txt
grids 50 --independent --seed 1 -o grids.txt
generate 1 --level diabolical --seed 1 -o 难.txt
generate 300 --level medium --symmetry rotational --seed 2 --jobs 2 -o many.txt
generate 2 --size 6 --rules killer,jigsaw --seed 3 -o killer.txt
generate 1 --size 12 --rules diagonal --level easy --seed 4
solve many.txt --unique --format pretty
solve killer.txt --format jsonl
check puzzles.txt --minimal --format csv
count 1............... --limit 100
minimize grids.txt --seed 5
convert many.txt -o many.parquet
convert many.txt -o many.xlsx
convert many.xlsx many.parquet screenshot.png
canonical many.txt
dedupe many.txt puzzles.txt many.txt
rate many.txt 难.txt --lang zh
explain 难.txt --boards --lang zh
explain 难.txt --method full --json
explain killer.txt
explain 难.txt -o steps.html
hint 难.txt --boards
steps 难.txt --json
draw 难.txt --hint -o hint.svg
draw killer.txt -o killer.pdf
booklet --each 1 --seed 6 --lang zh --title 每周数独 -o week.pdf
dataset 40 --seed 7 --level hard --trace --split train=30,test=10 -o set.jsonl
dataset 40 --seed 8 -o set.npz
score puzzles.txt --answers sudoku.txt
"""
COMMANDS = [shlex.split(line) for line in LINES.strip().splitlines()]


def main(folder):
    folder.mkdir()
    shutil.copy(Path(__file__).parents[2] / "examples" / "puzzles.txt", folder)
    picture = folder / "screenshot.png"
    picture.write_bytes(saved(screenshot(PUZZLE, THEMES["blue"])))
    env = {**os.environ, "LC_ALL": "C.UTF-8"}
    for number, words in enumerate(COMMANDS, 1):
        done = subprocess.run([*SUDOKU, *words], cwd=folder, env=env, capture_output=True)
        assert done.returncode == 0, (words, done.stderr)
        (folder / f"{number}-{words[0]}.out").write_bytes(done.stdout)
        if words[0] == "-c":
            (folder / "sudoku.txt").rename(folder / "full.txt")
    picture.unlink()  # it is not ours


if __name__ == "__main__":
    main(Path(sys.argv[1]))
