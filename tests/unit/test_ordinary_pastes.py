"""What the page reads of a paste by itself is what the engine would have read."""

import json
import random

import pytest

from solver.errors import MazeError
from tests.interpreters import run_on
from tests.mazes import random_rows
from ui.parts.importer import jobs
from ui.parts.importer.ordinary import ordinary_import

DECLARATIONS = ["", "maps = ", "m=", "const board = ", "String[] maps = ", "vector<string> maps = "]
DECLARATIONS += ["let maps: [String] = ", "grid: list[list[int]] = ", "int MAP[5][5] =\n"]
NO_CHOICES = {"legend": {}, "blanks": {}, "marks": {}, "problem": ""}


def some_text(chance):
    """Return a maze as people paste it."""
    height, width = chance.randint(1, 8), chance.randint(3, 9)
    marks = chance.choice(["SLE", "SE", "SE", ""])
    rows = random_rows(height, width, chance.choice([0, 0.15, 0.4, 0.7]), chance.randrange(10**9), marks)
    if chance.random() < 0.2:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    if chance.random() < 0.2:
        rows = ["X" * (width + 2), *(f"X{row}X" for row in rows), "X" * (width + 2)]
    if chance.random() < 0.15:
        rows = ["".join(cell * 2 if cell in "OX" else cell + "O" for cell in row) for row in rows]
    symbols = chance.choice(["OX", ".#", ".#", "10", "01"])
    rows = [row.translate(str.maketrans("OX", symbols)) for row in rows]
    cells = [[int(cell) if cell.isdigit() else cell for cell in row] for row in rows]
    listed = json.dumps(
        chance.choice([rows, rows, cells, list(map(list, rows))]), indent=chance.choice([None, 1])
    )
    listed = listed.translate(str.maketrans(*chance.choice([("", ""), ("[]", "{}"), ('"', "'")])))
    indentation = chance.choice(["", "", " ", "    "])
    lines = [indentation + row + chance.choice(["", "", "", " "]) for row in rows]
    text = chance.choice(["\n".join(lines), chance.choice(DECLARATIONS) + listed + chance.choice(["", ";"])])
    return (text + chance.choice(["", "\n"])).replace("\n", chance.choice(["\n", "\r\n"]))


def damaged(text, chance):
    at = chance.randrange(len(text))
    return text[:at] + chance.choice(["", *"\n #.SEOX01,\"'[]{}=;/x미"]) + text[at + chance.randint(0, 1) :]


def some_texts(count):
    chance = random.Random(1)
    texts = [some_text(chance) for _ in range(count)]
    return texts + [damaged(text, chance) for text in texts * 3]


def in_engine(text, choices):
    try:
        contents = jobs.read(text.encode(), choices, 0)
    except MazeError as error:
        return error.key
    if "imported" not in contents:
        return contents
    # The page does not remark on a declaration that has a line to itself.
    notes = [note for note in contents["imported"]["notes"] if not note[1].get("text", "").endswith('="')]
    return contents["imported"] | {"notes": notes}


def assert_read_alike(text, choices):
    on_page = ordinary_import(text, choices)
    assert on_page is None or on_page | {"comparison": None} == in_engine(text, choices), text
    return on_page


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('maps = ["SOOL","XXXO","EOOO"]', ["SOOL", "XXXO", "EOOO"]),
        ('String[] maps = {\n  "SOOL",\n  "XXXO",\n  "EOOO",\n};\n', ["SOOL", "XXXO", "EOOO"]),
        ('maps = ["SOL", "XXE"]', ["SOL", "XXE"]),
        ("S..\n..E", ["SOO", "OOE"]),
        ("#####\r\n#S..#\r\n###E#\r\n", ["XXXXX", "XSOOX", "XXXEX"]),
        ("grid = [['.', '#', '.'], ['.', '#', '.'], ['.', '.', '.']]", ["OXO", "OXO", "OOO"]),
        ("maps = [[1, 0, 1], [1, 1, 0], [0, 1, 1]]", ["OXO", "OOX", "XOO"]),
    ],
)
def test_the_page_reads_an_ordinary_paste(text, rows):
    assert assert_read_alike(text, NO_CHOICES)["maze"]["cells"].decode() == "".join(rows)


def test_what_the_page_reads_the_engine_reads_alike_also_with_wall_and_floor_swapped():
    count = 0
    for text in some_texts(1000):
        if imported := assert_read_alike(text, NO_CHOICES):
            count += 1
            opposite = {"X": "O", "O": "X"}
            legend = imported.get("legend", [])
            swapped = {symbol: opposite[letter] for symbol, _, letter in legend if letter in opposite}
            again = assert_read_alike(text, NO_CHOICES | {"legend": swapped, "marks": {"S": 0, "E": 5}})
            assert again or len(swapped) == 1  # Swap is offered only where there are both.
    assert count > 600


@pytest.mark.not_quick
def test_micropython_reads_them_as_cpython_does():
    program = """
from ui.parts.importer.ordinary import ordinary_import

found = [ordinary_import(text, {"legend": {}, "blanks": {}, "marks": {}, "problem": ""}) for text in data]
found = json.dumps([each and dict(each, maze=each["maze"]["cells"].decode()) for each in found])
"""
    here = {"data": some_texts(200), "json": json}
    exec(program, here)
    assert run_on("micropython", program + "print(found)", here["data"], "importer") == json.loads(
        here["found"]
    )
