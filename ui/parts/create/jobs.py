"""The Create tab's jobs."""

from collections.abc import Generator

import solver.search.escape  # noqa: F401 (`explore` imports it late, so it must come with this part.)
from solver.generators import difficulty
from ui.editing.maze_data import MazeData, data_of, is_quick_to_search, maze_of
from ui.engine.work import on_page_until_engine
from ui.recipe.making import maze_from
from ui.recipe.recipe import Recipe

# The most cells of a maze that the page makes by itself.
MOST_CELLS_MADE = 41 * 41


def _is_small_and_plain(recipe: Recipe, _: str) -> bool:
    """Return whether the page can make a recipe's maze: a small one, with no shape and for no problem."""
    return recipe["height"] * recipe["width"] <= MOST_CELLS_MADE and not (
        recipe["shape"] or recipe["problem"]
    )


@on_page_until_engine(_is_small_and_plain)
def generate(recipe: Recipe, seed: str) -> Generator[float, None, MazeData]:
    """Make a recipe's maze. The seed is a text, since it may have more digits than JSON is sure to keep."""
    return data_of((yield from maze_from(recipe, int(seed))), recipe["problem"])


@on_page_until_engine(is_quick_to_search)
def measure(maze: MazeData) -> dict[str, int] | None:
    """Return a maze's difficulty, or None if it has no route."""
    measured = difficulty.measure(maze_of(maze))
    return measured._asdict() if measured else None
