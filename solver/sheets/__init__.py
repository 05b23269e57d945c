"""What the engine makes for printed sheets: a maze's picture, and the answer keys of the exercises.

The page asks this module about the rules, so that it offers only what can be made.
"""

from solver.rules.book import Rulebook
from solver.rules.table import TERRAIN_RULES

# The rules under which a search goes cell by cell. With `keys`, the maze must have no key or door.
RULES_BY_CELL = ("levers", "exits", "keys", "diagonal", "edge", "knight", "spread", "regions") + TERRAIN_RULES
# Of each maze in a set of new ones.
MOST_CELLS_A_SIDE = 201
# The difficulty of a set that goes from easy to hard.
RISING = "rising"


def allows_thin_walls(book: Rulebook) -> bool:
    """Tell whether walls may be lines under these rules.

    They must be seen as cells if they can be broken or jumped over. Spreading and regions ask about every
    open cell, and between lines a solid block would pass for one.
    """
    return book.goal == "way_out" and not book.crosses_walls
