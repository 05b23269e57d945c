"""The fast search: Hadlock's minimum-detour algorithm on a padded, flat array.

Why it is exact. Each move takes the Manhattan distance to the target down by one or up by one.
Call a move that takes it up a detour. A walk with d detours is then exactly 2d moves longer than
the Manhattan distance, so the walk with the fewest detours is a shortest one. The search settles
every cell that can be reached with d detours before any that needs d + 1. Within such a level
order does not matter, so it goes depth first, which in open country heads straight for the target.

Which route it finds depends only on the cells that lie on some shortest route: such a cell is always
settled from another of its kind, so the rest cannot change their order. `corridors` relies on that.

This file is written for speed, and runs on CPython, Pyodide and MicroPython alike.
"""

import sys

from solver.errors import MazeError
from solver.maze import LIST_CELLS, OPEN, Maze
from solver.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_HAS_CORRIDORS = sys.implementation.name != "micropython"
if _HAS_CORRIDORS:
    from solver.corridors import corridor_legs

# One byte says all there is to know of a cell:
#   1 to 4      can be entered at the price of one more detour, by a move up, down, left or right
#   79 ("O")    not seen yet
#   88 ("X")    a wall
#   101 to 104  settled, and entered by a move up, down, left or right
# The loops below spell these out: MicroPython looks a named constant up on every use.


def solution(maps: "Iterable[str]") -> int:
    """The contest's answer: the fewest moves from S to L to E, or -1. It needs all three marks.

    >>> solution(["SEL"])
    3
    """
    maze = Maze.from_rows(maps)
    if maze.start is not None and maze.lever is None:
        raise MazeError("no_lever")
    return solve(maze).moves


def solve(maze: Maze) -> Route:
    """A shortest route. With no lever the exit is open, and the route has one leg.

    >>> solve(Maze.from_rows(["SOL", "XEX"])).cells
    [(0, 0), (0, 1), (0, 2), (0, 1), (1, 1)]
    """
    if maze.start is None:
        raise MazeError("no_start")
    if maze.exit is None:
        raise MazeError("no_exit")
    grid, stride, stops = pad(maze)
    steps: list[str] = []
    by_corridors = _HAS_CORRIDORS and corridor_legs(grid, stride, stops, _search)
    for found in by_corridors or _legs(grid, stride, stops):
        if found is None:
            return Route(maze.start, [], "exit" if len(steps) == len(stops) - 2 else "lever")
        steps.append(found)
    return Route(maze.start, steps)


def _legs(grid: bytearray, stride: int, stops: list[int]) -> "Iterable[str | None]":
    for leg in range(len(stops) - 1):
        source, target = stops[leg], stops[leg + 1]
        yield (
            None if _shut_in(grid, stride, target, source) else _search(grid, stride, source, target, target)
        )


def pad(maze: Maze) -> tuple[bytearray, int, list[int]]:
    """The cells inside a fence of walls, the length of a row, and where the marks were.

    The fence saves every bounds check. One column of it serves as both the left and the right side.
    """
    cells, width = maze.cells, maze.width
    stride = width + 1
    fence = [b"X" * width]
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    grid = bytearray(b"X".join(fence + rows + fence))
    stops = [(row + 1) * stride + column for _, (row, column) in maze.marks()]
    for stop in stops:
        grid[stop] = OPEN
    return grid, stride, stops


def _shut_in(grid: bytearray, stride: int, target: int, source: int) -> bool:
    """Whether the target lies in a small pocket, which a search would flood the board to learn."""
    room = 8 + (len(grid) >> 10)
    seen = set()
    pocket = [target]
    for cell in pocket:
        # From wall to wall at once, which in open country is the end of it.
        first = grid.rfind(b"X", 0, cell) + 1
        if first not in seen:
            seen.add(first)
            end = grid.find(b"X", cell)
            room -= end - first
            if room < 0 or first <= source < end:
                return False
            for begin in (first - stride, first + stride):
                for near in range(begin, begin + end - first):
                    if grid[near] == 79 and (near == begin or grid[near - 1] != 79):
                        pocket.append(near)
    return True


def _search(board: bytearray, stride: int, source: int, target: int, aim: int) -> str | None:
    """The steps of a shortest walk, or None. `aim` is the target, or a cell that the walk goes on to."""
    grid = list(board) if len(board) < LIST_CELLS else board[:]
    aim_column = aim % stride
    row_first = aim - aim_column
    row_end = row_first + stride
    grid[source] = 101
    level = [source]
    detours: list[int] = []
    while level:
        while level:
            cell = level.pop()
            if cell == target:
                return _walk_back(grid, stride, source, target)

            near = cell + stride
            if grid[near] < 80:
                if cell < row_first:
                    grid[near] = 102
                    level.append(near)
                elif grid[near] == 79:
                    grid[near] = 2
                    detours.append(near)
            near = cell - stride
            if grid[near] < 80:
                if cell >= row_end:
                    grid[near] = 101
                    level.append(near)
                elif grid[near] == 79:
                    grid[near] = 1
                    detours.append(near)
            near = cell + 1
            if grid[near] < 80:
                if cell % stride < aim_column:
                    grid[near] = 104
                    level.append(near)
                elif grid[near] == 79:
                    grid[near] = 4
                    detours.append(near)
            near = cell - 1
            if grid[near] < 80:
                if cell % stride > aim_column:
                    grid[near] = 103
                    level.append(near)
                elif grid[near] == 79:
                    grid[near] = 3
                    detours.append(near)

        for cell in detours:
            if grid[cell] < 5:
                grid[cell] += 100
                level.append(cell)
        detours.clear()
    return None


def _walk_back(grid: "bytearray | list[int]", stride: int, source: int, target: int) -> str:
    back = {101: stride, 102: -stride, 103: 1, 104: -1}
    letters = {101: "U", 102: "D", 103: "L", 104: "R"}
    steps = []
    cell = target
    while cell != source:
        entered = grid[cell]
        steps.append(letters[entered])
        cell += back[entered]
    steps.reverse()
    return "".join(steps)
