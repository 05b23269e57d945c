"""The steps that a strategy yields as it runs.

A strategy is a generator. It yields a `Step` for each thing it does, and returns the route's cells, or None.
A flood returns the time of spreading, or the sizes of the regions.
Links point at steps by number, so what a strategy yields, and in what order, must never change.
"""

from collections.abc import Generator
from typing import TypeAlias

from solver.rules.course import Cell, Held

# A step is its kind, its cell, that cell's distance, and its side. In a search over states the side is what
# is held. Otherwise it is 1 in the second of two searches that run together, and 0 in any other.
# In the trace of a search that marks late, it is 1 where another entry of the same cell waits.
# On the page the build adds a fifth part, the line of its `yield`.
Step: TypeAlias = tuple[int, Cell, int, int | Held]
Search: TypeAlias = Generator[Step, None, list[Cell] | None]
Flooding: TypeAlias = Generator[Step, None, int | list[int]]

BEGIN = 0  # Nothing is visited, and the frontier holds this cell alone.
FIND = 1  # The cell joins the frontier.
PULL = 2  # It joins the frontier, and that pulls the lever.
IMPROVE = 3  # It joins the frontier again, by a shorter way.
TAKE = 4  # It leaves the frontier, and is visited.
DISCARD = 5  # One of its longer entries leaves the frontier.
ARRIVE = 6  # It is the goal of this leg.
MEET = 7  # It is next to the other side's search. The distance is that of the leg's goal.
STUCK = 8  # It was the last of the frontier.
REFUSE = 9  # It does not join the frontier, since it would be burning at that distance.
# Only a flood yields these four.
SEED = 10  # It joins the frontier as a source, or as the first cell of a region.
SCAN = 11  # The scan passes it, since it is a wall or has been seen.
CLOSE = 12  # The region that began at it is complete.
FINISH = 13  # The distance is the answer.
# A strategy never yields these two. A `Trace` works them out.
REOPEN = 14  # An IMPROVE of a cell that has been visited.
SKIP = 15  # A DISCARD while a shorter one still waits.

JOINING = (BEGIN, FIND, PULL, IMPROVE, REOPEN, SEED)
LEAVING = (TAKE, DISCARD, SKIP)
PASSING = (REFUSE, SCAN, CLOSE, FINISH)  # These leave their cell as it was.
ENDING = (ARRIVE, MEET, STUCK, FINISH)  # These end a leg.
# The first step of one of these kinds is the moment when the lever, if there is one, is pulled.
REACHING = (PULL, ARRIVE, MEET)
