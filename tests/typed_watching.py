"""Watches solutions to unlisted problems on random inputs, and compares the board with their comments."""

import json
import re
from pathlib import Path
from random import Random

from solver.checker.tracing.painter import NO_CHOICE
from solver.languages.harness.python import Subject
from solver.languages.harness.tracer import Tracer
from tests.tracing import finished, in_this_process
from ui.parts.trace import jobs

_PARTS = re.split(
    r"^=== (.*)\n", Path(__file__).with_name("typed_watching_solutions.txt").read_text(), flags=re.M
)
SOLUTIONS = dict(zip(_PARTS[1::2], _PARTS[2::2], strict=True))
SIGHT = {"window": [0, 0, 99, 99], "spread": 0}


class TypedWatch:
    """Some code's run on a typed input, as the page gets it from the engine."""

    def __init__(self, code, text, expected="", problem=""):
        typed, pieces = {"text": text, "expected": expected, "problem": problem}, []
        call = jobs.typed_input_for(typed, code)
        tracer = Tracer(code, call["brief"], lambda piece, _: pieces.append(piece))
        in_this_process(tracer.record, call["line"].decode())
        self.summary = finished(jobs.load_typed(typed, code, pieces, "hung"))

    def frame(self, step=10**9):
        return jobs.frame(step, SIGHT, NO_CHOICE, 0)

    def frames(self, every=1):
        last = self.frame()["last"]
        return [self.frame(step) for step in [*range(0, last, every), last]]


def symbols_of(frame):
    return [line.split("\t") for line in frame["grid"]["symbols"].split("\n")]


def painted_cells(frame):
    """Return the cells that a frame shows as marked, waiting or current."""
    cells = {divmod(at, frame["size"][1]) for at, letter in enumerate(frame["picture"]) if letter != ord(".")}
    if frame["current"] is None or frame["current"] == _cell_of_call(frame):
        return cells
    return cells | {frame["current"]}


def _cell_of_call(frame):
    """Return the cell that a recursion has been called on, which it may be about to turn away."""
    values = {row["name"]: row["text"] for row in reversed(frame["variables"])}
    if frame["key"]["frontier"]:
        return None
    return next(
        (tuple(int(values[name]) for name in pair) for pair in ("rc", "yx") if pair[0] in values), None
    )


def random_grids(problem, seed):
    """Return the grids of a random input. They are often square, and some are very small."""
    chance = Random(seed)
    symbols = {
        "boj-2468": [1, 1, 2, 3, 4, 5],
        "boj-7569": [0, 0, 0, -1, -1],
        "boj-2589": "LW",
        "boj-3055": "...X",
        "programmers-81302": "POOXXX",
        "leetcode-417": range(12),
    }.get(problem, [0, 1])
    grids = []
    for _ in range(3 if problem in ("boj-4963", "programmers-81302") else 1):
        height, width = (chance.randint(1, 5) for _ in range(2))
        if problem in ("boj-2468", "programmers-81302", "boj-3055") or seed % 2:
            height = width = 5 if problem == "programmers-81302" else max(2, width)
        height *= 3 if problem == "boj-7569" else 1
        grid = [[chance.choice(symbols) for _ in range(width)] for _ in range(height)]
        placed = {"boj-7569": [1], "boj-3055": "SD*", "leetcode-542": [0]}.get(problem, [])
        for symbol, at in zip(placed, chance.sample(range(height * width), len(placed)), strict=True):
            grid[at // width][at % width] = symbol
        grids.append(grid)
    return grids


def input_text(problem, grids):
    """Return an input with these grids, as the problem's judge writes it."""
    grid = grids[0]
    height, width = len(grid), len(grid[0])

    def rows(grid, gap=" "):
        return "".join(gap.join(map(str, row)) + "\n" for row in grid)

    match problem:
        case "boj-4963":
            return "".join(f"{len(each[0])} {len(each)}\n{rows(each)}" for each in grids) + "0 0"
        case "boj-2468":
            return f"{height}\n{rows(grid)}"
        case "boj-7569":
            return f"{width} {height // 3} 3\n{rows(grid)}"
        case "boj-2589" | "boj-3055":
            return f"{height} {width}\n{rows(grid, '')}"
        case "programmers-81302":
            return json.dumps([rows(each, "").split() for each in grids])
        case "leetcode-733":
            return f"{grid}, {height // 3}, {width - 1}, 2"
    return str(grid)


def cells_told(code, text):
    """Return the cells that a solution's own `#@` comments name, in order, when it runs with no tracer."""
    call, printed = jobs.typed_input_for({"text": text, "expected": "", "problem": ""}, code), []
    telling = re.sub(
        r" *#@\* (.*)", r"; [print('@', *cell) for cell in \1]", re.sub(r"#@ (.*)", r"#@* [(\1)]", code)
    )
    in_this_process(Subject(telling, call["brief"], printed.append).call, call["line"].decode())
    return [
        (int(row), int(column)) for row, column in re.findall(r"@ (\S+) (\S+)", b"".join(printed).decode())
    ]


def judged_painting(name, seed, every=1):
    """Return "right", "partly", "nothing" or "wrong" for a solution on a random input."""
    problem, code = name.split()[0], SOLUTIONS[name]
    grids = random_grids(problem, seed)
    told, painted = {}, {}
    for grid in grids:
        cells = cells_told(code, input_text(problem, [grid]))
        on_grid = {
            (row, column) for row, column in cells if 0 <= row < len(grid) and 0 <= column < len(grid[0])
        }
        told[str([list(map(str, row)) for row in grid])] = on_grid
    in_order = iter(map(str, cells_told(code, input_text(problem, grids))))
    for frame in TypedWatch(code, input_text(problem, grids)).frames(every):
        key, values = frame["sentence"]
        is_told = (
            key == "trace.say_add"
            if frame["key"]["frontier"]
            else key in ("trace.say_mark", "trace.say_number")
        )
        if is_told and values["cell"] not in in_order:
            return "wrong"
        if frame["grid"]["number"] or painted_cells(frame):
            painted.setdefault(str(symbols_of(frame)), set()).update(painted_cells(frame))
    if any(shown not in told or not cells <= told[shown] for shown, cells in painted.items()):
        return "wrong"
    if all(painted.get(shown, set()) == cells for shown, cells in told.items()):
        return "right"
    return "partly" if any(painted.values()) else "nothing"
