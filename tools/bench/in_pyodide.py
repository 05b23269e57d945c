"""The timings that are taken inside Pyodide. Each takes a maze as text and returns JSON."""

import json
import time
from collections.abc import Callable

from solver import Maze, link, solve
from solver.rows import read_rows


def full_route(text: str) -> str:
    rows = text.split("\n")
    began = time.perf_counter()
    cells = solve(Maze.from_rows(rows)).cells
    return json.dumps([1000 * (time.perf_counter() - began), len(cells) - 1])


def stages(text: str) -> str:
    maze = read_rows(text)
    actions: dict[str, Callable[[], object]] = {
        "Reading": lambda: read_rows(text),
        "Solving": lambda: solve(maze).cells,
        "Links": lambda: link.decode(link.encode(maze)),
    }
    # The browser's clock is coarse, so a small maze is done as often as makes up a big one.
    repeats = round(2e6 / len(maze.cells))
    times = {}
    for name, action in actions.items():
        began = time.perf_counter()
        for _ in range(repeats):
            action()
        times[name] = 1000 * (time.perf_counter() - began) / repeats
    return json.dumps(times)
