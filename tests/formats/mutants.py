"""Files of every kind, damaged at random."""

from pathlib import Path

from tests.formats.helpers import EMPTY, PUZZLES, lines, solved, zeros
from tests.formats.layouts import LAYOUTS, laid_out

SAMPLES = [
    path.read_bytes()
    for path in sorted((Path(__file__).parent.parent / "data" / "formats").glob("*/*"))
    if path.suffix != ".expected"
]
SPLINTERS = [
    *(bytes([byte]) for byte in b"\n\n\n\r\t  ,,;:|#\"'.01159-_*x+=[]{}()<>/?&eoaG\0\xb7\xb5\xe7"),
    *(b"\r\n", b"\n\n", b"---------\n", b",,,,,,,,\n", b"Grid 1\n", b"[State]\n", b"12\n"),
    *(b"4.3E+80", b"123456789\n", b"1 2 3 4 5 6 7 8 9\n", "第１题\n".encode(), b"+---+\n"),
    solved(PUZZLES[0]).encode(),
    PUZZLES[0].encode(),
]


def original(rng):
    choices = [*PUZZLES, EMPTY, solved(PUZZLES[0]), "1" * 81]
    puzzles = rng.choices(choices, k=rng.randint(1, 9))
    kind = rng.random()
    if kind < 0.3:
        return rng.choice(SAMPLES)
    if kind < 0.7:
        return laid_out(rng.choice(list(LAYOUTS)), puzzles).encode()
    row = rng.choice(
        ["{p}", "{z} 1.2", "a1 {p}", "{z},{s}", '"a";"{p}";1', "{s}\t{p}", "{c}", "7,{c},easy"]
    )
    header = rng.choice([[], [], ["id,puzzle"], ["Title"]])
    cells = {"s": solved(PUZZLES[0])}
    body = (row.format(p=p, z=zeros(p), c=",".join(p).replace(".", ""), **cells) for p in puzzles)
    return lines(*header, *body).encode()


def mutant(rng):
    data = b"".join(original(rng) for _ in range(rng.choice([1, 1, 1, 2])))
    for _ in range(rng.choice([0, 1, 1, 2, 3, 8])):
        at = rng.randrange(len(data) + 1)
        end = at + rng.choice([0, 0, 1, 1, 2, 20])
        if rng.random() < 0.4:
            at = data.rfind(b"\n", 0, at) + 1
            end = rng.choice([at, data.find(b"\n", at) + 1 or at])
        data = (
            data[:at] + rng.choice([b"", rng.choice(SPLINTERS), rng.choice(SPLINTERS)]) + data[end:]
        )
    return data
