"""A maze as plain values, as the page holds it and as jobs take and give it."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from solver import case_link, link, packing
from solver.maze import Maze
from solver.rules import rulebook
from solver.rules.course import Course
from solver.title import title_in
from ui.engine.work import MOST_CELLS_ON_PAGE

THUMBNAIL_SIDE = 128
# This many states count as one cell of work. Few mazes reach all their states, and even those are solved
# sooner than the engine would load.
STATES_PER_CELL = 80
# The same where jumps are counted: a state then has twelve neighbours, and most states are reached.
JUMPING_STATES_PER_CELL = 8


class OtherMazes(TypedDict):
    """The rest of a judge's input of several mazes, which goes wherever the maze that shows goes."""

    place: int  # That of the maze that shows among them all, from 0.
    count: int  # Of them all.
    cells: int  # Of the others.
    packed: bytearray  # The others in order, as the records of a link.


class MazeData(TypedDict):
    """A maze as plain values, which can cross between the page and the engine."""

    height: int
    width: int
    cells: bytearray  # One letter for each cell, row after row.
    rules: str
    problem: str  # The id of the contest problem whose input it is, or empty.
    others: NotRequired[OtherMazes]
    title: NotRequired[str]  # Only on its way to the board, where it is kept apart from edits.


def data_of(maze: Maze, problem: str = "", title: str = "") -> MazeData:
    """Return a `Maze` as plain values."""
    data = _data(maze.height, maze.width, bytearray(maze.cells), maze.rules, problem)
    if title:
        data["title"] = title
    return data


def data_of_rows(rows: list[str], rules: str = "") -> MazeData:
    return _data(len(rows), len(rows[0]), bytearray("".join(rows).encode()), rules)


def data_of_link(text: str) -> MazeData:
    """Return the maze that a link opens as plain values, with its problem, its title and any other mazes."""
    case, place, packed = case_link.decode_with_packed(text)  # Damage to any of them shows at once.
    return _among(data_of(case[place], link.problem_in(text), title_in(text)), packed, place)


def data_of_case(case: Sequence[Maze], problem: str, shown: int = -1) -> MazeData:
    """Return a judge's input as plain values that show one of its mazes, by default the last."""
    place = shown % len(case)
    case_link.check_case_size(len(case), sum([len(maze.cells) for maze in case]))
    mazes = [b"" if at == place else link.pack(maze) for at, maze in enumerate(case)]
    return _among(data_of(case[place], problem), mazes, place)


def showing(data: MazeData, place: int) -> MazeData:
    """Return the same input with another of its mazes on show."""
    mazes = _packed_mazes(data)
    place = min(place, len(mazes) - 1)
    return _among(data_of(link.unpack(mazes[place]), data["problem"]), mazes, place)


def with_others(data: MazeData, source: MazeData) -> MazeData:
    """Give `data` the place of `source` among the other mazes of its input, and return it."""
    if "others" in source:
        data["others"] = source["others"]
    return data


def case_of(data: MazeData) -> tuple[Maze, ...]:
    """Return all the mazes of the input that plain values stand for."""
    mazes = [link.unpack(maze) for maze in _packed_others(data)]
    mazes.insert(place_of(data), maze_of(data))
    return tuple(mazes)


def place_of(data: MazeData) -> int:
    """Return the place, from 0, of the maze that shows among those of its input."""
    return data["others"]["place"] if "others" in data else 0


def link_of(data: MazeData) -> str:
    """Return the fragment of the link to a maze and the rest of its input, without its title."""
    return case_link.encode_packed(_packed_mazes(data), data["problem"], place_of(data))


def _packed_others(data: MazeData) -> list[bytes]:
    others = data.get("others")
    return packing.split_records(bytes(others["packed"]), others["count"] - 1) if others else []


def _packed_mazes(data: MazeData) -> list[bytes]:
    mazes = _packed_others(data)
    mazes.insert(place_of(data), link.pack(maze_of(data)))
    return mazes


def _among(data: MazeData, mazes: list[bytes], place: int) -> MazeData:
    """Give `data` this place among some packed mazes, and return it."""
    others = mazes[:place] + mazes[place + 1 :]
    if others:
        cells = sum([height * width for height, width in map(link.packed_size, others)])
        packed = bytearray(packing.join_records(others))
        data["others"] = {"place": place, "count": len(mazes), "cells": cells, "packed": packed}
    return data


def _data(height: int, width: int, cells: bytearray, rules: str, problem: str = "") -> MazeData:
    return {"height": height, "width": width, "cells": cells, "rules": rules, "problem": problem}


def maze_of(data: MazeData) -> Maze:
    """Return the `Maze` that plain values stand for."""
    return Maze(data["height"], data["width"], data["cells"], data["rules"])


def cells_in(maze: MazeData, *_: object) -> int:
    """Return a maze's number of cells. It measures a job whose first argument is that maze."""
    return len(maze["cells"])


def cells_in_all(maze: MazeData, *_: object) -> int:
    """Return the number of cells in a maze and in the rest of its input."""
    return len(maze["cells"]) + (maze["others"]["cells"] if "others" in maze else 0)


def course_of(maze: MazeData) -> Course:
    """Return a maze's `Course`, which says what moves are legal on it."""
    return Course(rulebook(maze["rules"]), maze["width"], maze["cells"])


def cells_to_search(maze: MazeData, *_: object) -> int:
    """Return how much work it is to search a maze, as the number of plain cells that would be as much."""
    count = len(maze["cells"])
    if count > MOST_CELLS_ON_PAGE or rulebook(maze["rules"]).goal != "way_out":
        return count
    course = course_of(maze)
    course.check_states(most_breaks=1)
    if course.rules.jumps:
        return max(count, course.count_states(most_breaks=40) // JUMPING_STATES_PER_CELL)
    return max(count, course.count_states(most_breaks=8) // STATES_PER_CELL)


def is_quick_to_search(maze: MazeData, *_: object) -> bool:
    """Return whether the page can search a maze by itself."""
    return cells_to_search(maze) <= MOST_CELLS_ON_PAGE


def thumbnail_of(maze: Maze) -> MazeData:
    """Return a maze shrunk to a thumbnail's size, by keeping every so many cells.

    The step is odd, or a lattice would show only its rooms.
    """
    step = -(-max(maze.height, maze.width) // THUMBNAIL_SIDE) | 1
    if step == 1:
        return data_of(maze)
    rows, columns = range(0, maze.height, step), range(0, maze.width, step)
    cells = bytearray([maze.cells[row * maze.width + column] for row in rows for column in columns])
    return _data(len(rows), len(columns), cells, maze.rules)
