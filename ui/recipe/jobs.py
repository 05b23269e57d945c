"""The job that looks for what a recipe's shape loses."""

from typing import Any

from solver.generators import lost_detail as details
from ui.recipe.making import shape_of
from ui.recipe.recipe import Recipe


def lost_detail(recipe: Recipe, largest: int) -> tuple[str, dict[str, Any]] | None:
    """Return the sentence on a detail that the shape loses at this size, or None. See `lost_detail`."""
    shape = shape_of(recipe)
    if shape is None:
        return None
    return details.lost_detail(
        recipe["kind"], recipe["height"], recipe["width"], recipe["rules"], shape, largest
    )
