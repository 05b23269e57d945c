"""What a strategy tells of itself as it runs.

A strategy is a generator. It yields a `Step` for each thing it does, and returns the route's cells, or None.
Links point at steps by number, so what a strategy yields, and in what order, must never change.
"""

from collections.abc import Generator

Cell = tuple[int, int]

# The kind, the cell, its distance, and its side: 1 in the second of two searches that run together.
Step = tuple[int, Cell, int, int]
Search = Generator[Step, None, list[Cell] | None]

BEGIN = 0  # Nothing is visited, and the frontier holds this cell alone.
FIND = 1  # The cell joins the frontier.
PULL = 2  # It joins the frontier, and that pulls the lever.
IMPROVE = 3  # It joins the frontier a second time, by a shorter way.
TAKE = 4  # It leaves the frontier, and is visited.
DISCARD = 5  # The longer of its two entries leaves the frontier.
ARRIVE = 6  # It is the goal of this leg.
MEET = 7  # It is next to the other side's search. The distance is that of the leg's goal.
STUCK = 8  # It was the last of the frontier.

JOINING = (BEGIN, FIND, PULL, IMPROVE)
LEAVING = (TAKE, DISCARD)
# The first of these is the moment when the lever, if there is one, is pulled.
REACHING = (PULL, ARRIVE, MEET)
