"""The Create tab's jobs."""

from collections.abc import Generator

from solver.explain import explaining
from solver.generators import difficulty
from solver.maze import Maze
from solver.problems import chosen_problem
from ui.editing.maze_data import MazeData, data_of, maze_of
from ui.recipe.making import maze_from
from ui.recipe.recipe import Recipe


def generate(
    recipe: Recipe, seed: str, density: float | None, rules: str, problem: str = ""
) -> Generator[float, None, MazeData]:
    """The seed is a text, since it may have more digits than JSON is sure to keep."""
    chosen = chosen_problem(problem)
    is_bare = chosen is not None and chosen.has_corners
    maze = yield from maze_from(recipe, int(seed), density, "" if is_bare else rules)
    if is_bare:
        maze = (yield from _between_corners(maze)).with_rules(rules)
    return data_of(chosen.fitted(maze) if chosen else maze, problem)


def measure(maze: MazeData) -> dict[str, int] | None:
    """None for a maze with no route."""
    measured = difficulty.measure(maze_of(maze))
    return measured._asdict() if measured else None


def _between_corners(maze: Maze) -> Generator[float, None, Maze]:
    """With the start and the exit in the corners, and the fewest walls removed that join them."""
    cells = bytearray(b"S" + maze.cells[1:-1].translate(bytes.maketrans(b"SLE", b"OOO")) + b"E")
    for row, column in (yield from explaining(Maze(maze.height, maze.width, cells))).walls_to_remove:
        cells[row * maze.width + column] = ord("O")
    return Maze(maze.height, maze.width, cells)
