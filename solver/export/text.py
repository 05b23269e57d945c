"""The formats that are text."""

import json
from collections.abc import Sequence

from solver.export.testcases import write_tests
from solver.maze import Maze
from solver.search import solution

_TERRAIN = str.maketrans("SLEOX", "....@")


def write_rows(mazes: Sequence[Maze]) -> str:
    return "\n".join("\n".join(maze.rows()) + "\n" for maze in mazes)


def write_json(mazes: Sequence[Maze]) -> str:
    """A list of rows, as the contest writes it; for several mazes, a list of such lists."""
    maps = [maze.rows() for maze in mazes]
    return json.dumps(maps[0] if len(maps) == 1 else maps, indent=2) + "\n"


def write_csv(mazes: Sequence[Maze]) -> str:
    return "\n".join("".join(",".join(row) + "\n" for row in maze.rows()) for maze in mazes)


def write_movingai(maze: Maze) -> str:
    """The format has no marks, so they become open ground."""
    header = f"type octile\nheight {maze.height}\nwidth {maze.width}\nmap\n"
    return header + write_rows([maze]).translate(_TERRAIN)


def write_test_cases(language: str, mazes: Sequence[Maze]) -> str:
    """Each maze needs all three marks, as the contest's do."""
    return write_tests(language, [(rows, solution(rows)) for rows in map(Maze.rows, mazes)])
