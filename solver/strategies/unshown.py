"""What a search needs besides the source that Watch shows, so that this can look like a submitted solution.

Such a search takes a board and a start, and returns a number. Its keyword `unshown` gives it the rest:

- `if "fire" in unshown.rules:` is not shown, and its block is shown only under that rule. So with `elif` and
  `else`.
- Any other line that names `unshown` is left out, and must do nothing to the search.
"""

from collections.abc import Callable, Generator
from functools import wraps
from typing import TypeAlias

from solver.rules.course import Cell
from solver.strategies.grid import Grid
from solver.strategies.steps import Search, Step
from solver.strategies.walking import neighbours

# A search that returns the number of moves, or -1.
Counting: TypeAlias = Generator[Step, None, int]


class Unshown:
    """The names of the maze's `rules`, and the `route` once the search has arrived."""

    def __init__(self, maze: Grid) -> None:
        self.rules = maze.rules.names
        self.route: list[Cell] | None = None
        self._maze = maze

    def note_route(self, distance: list[list[int]], end: Cell) -> None:
        """Find the route to a cell, by walking back along falling distances."""
        way = [end]
        for nearer in reversed(range(distance[end[0]][end[1]])):
            way.append(next((r, c) for r, c in neighbours(self._maze, way[-1]) if distance[r][c] == nearer))
        self.route = way[::-1]


def with_route(counting: Callable[..., Counting]) -> Callable[[Grid], Search]:
    """Turn a search that returns the number of moves into a strategy's, which returns the route."""

    @wraps(counting)
    def search(maze: Grid) -> Search:
        unshown = Unshown(maze)
        yield from counting(maze.maps, maze.start, unshown=unshown)
        return unshown.route

    return search
