"""Making the maze of a recipe. Only jobs import this."""

from collections.abc import Generator

from solver.generators import generate_in_steps
from solver.generators.silhouette import WORD_STRETCH, Silhouette
from solver.generators.tracing import traced
from solver.maze import Maze
from ui.recipe.recipe import Recipe


def maze_from(
    recipe: Recipe, seed: int, density: float | None = None, rules: str = ""
) -> Generator[float, None, Maze]:
    size, difficulty = (recipe["height"], recipe["width"]), recipe["difficulty"] or None
    return generate_in_steps(
        recipe["kind"], *size, seed, density, rules, difficulty, _shape(recipe), recipe["lever"]
    )


def _shape(recipe: Recipe) -> str | Silhouette | None:
    is_word = recipe["shape"] == "word"
    if pixels := recipe["pixels"]:
        silhouette = traced(pixels["width"], pixels["height"], pixels["rgba"])
        return silhouette._replace(stretch=WORD_STRETCH) if is_word else silhouette
    return recipe["word"].upper() if is_word else recipe["shape"] or None
