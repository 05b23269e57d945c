"""Making several mazes from one seed, its variants, and choosing the one that suits the request.

A flaw is a way in which a variant falls short, such as a rule that does not change its answer. If every
variant has flaws, the choice is among those with the fewest.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from math import sqrt
from typing import NamedTuple, TypeVar

from solver.generators.errors import GeneratorError
from solver.generators.kinds import Kind
from solver.generators.plot import Plot
from solver.maze import Maze
from solver.rules.book import Rulebook
from solver.stand_ins import sorted_by

T = TypeVar("T")

# As many variants are tried as make up this many cells, within these limits.
CELLS_TRIED, FEWEST_TRIES, MOST_TRIES = 200_000, 6, 300
# A difficulty chooses among at most this many good variants.
MOST_VARIANTS = 12
# A difficulty's counts are for a square board with this side.
USUAL_SIDE = 21


class Difficulty(NamedTuple):
    """What "easy", "medium" or "hard" asks of a maze."""

    reach: float  # Each leg's length, as a share of the longest that the walls allow.
    rank: float  # Which variant is taken, from 0 for the lowest score to 1 for the highest.
    lead: int  # By how many seconds the quickest route is ahead of the fire.
    sources: int  # How many there are under `spread`.
    regions: tuple[int, int]  # The fewest and the most under `regions`.


DIFFICULTIES = {
    "easy": Difficulty(reach=0.48, rank=0, lead=7, sources=5, regions=(3, 5)),
    "medium": Difficulty(reach=0.74, rank=0.5, lead=3, sources=3, regions=(6, 9)),
    "hard": Difficulty(reach=1, rank=1, lead=1, sources=2, regions=(10, 15)),
}


class Rated(NamedTuple):
    """A variant, and how hard it is. One that is dull is chosen only if all are."""

    maze: Maze
    score: int
    is_dull: bool = False


class Design(ABC):
    """How the variants for one goal are made and judged.

    The mask `mark_cells` is 1 where a mark may lie. Without it, the marks go by the corners.
    """

    most_tries = MOST_TRIES
    spare_tries = 0  # How many more are made, if none of the usual number is of any use.
    can_be_flawed = True
    most_variants = MOST_VARIANTS

    def __init__(
        self, kind: Kind, plot: Plot, mark_cells: bytes | None, book: Rulebook, difficulty: Difficulty | None
    ) -> None:
        self.kind, self.plot, self.mark_cells = kind, plot, mark_cells
        self.book, self.difficulty = book, difficulty
        # For what has to be settled even when no difficulty is asked for.
        self.level = difficulty or DIFFICULTIES["medium"]
        # The factor on a difficulty's counts. It grows more slowly than the side, to keep them countable.
        self.growth = sqrt(sqrt(len(plot.cells)) / USUAL_SIDE)

    @abstractmethod
    def make(self, number: int) -> Generator[float, None, Maze | None]:
        """Make the variant of this number, or return None if it fails. Yield the progress from 0 to 1."""

    @abstractmethod
    def count_flaws(self, maze: Maze) -> Generator[float, None, int | None]:
        """Return how many flaws a variant has, or None if it is of no use. Yield 1 between searches."""

    @abstractmethod
    def rate(self, maze: Maze) -> Rated:
        """Return a variant with how hard it is."""


def choose_variant(design: Design, height: int, width: int) -> Generator[float, None, Maze]:
    """Return a variant of this size in which the rules matter, and which suits the difficulty."""
    difficulty, affordable = design.difficulty, CELLS_TRIED // (height * width)
    wanted = max(1, min(design.most_variants, affordable)) if difficulty else 1

    def progress_after(count: int) -> float:
        # Where variants may be rejected their number is not known, so progress only creeps towards 1.
        return 1 - 0.7**count if design.can_be_flawed else min(1, count / wanted)

    by_flaws: dict[int, list[Maze]] = {}
    usual_tries = max(FEWEST_TRIES, min(design.most_tries, affordable))
    for number in range(usual_tries + design.spare_tries):
        if number >= usual_tries and by_flaws:
            break
        first, last = progress_after(number), progress_after(number + 1)
        maze = yield from as_share(design.make(number), first, last)
        yield last
        if maze is None:
            continue
        flaws = yield from as_share(design.count_flaws(maze), last, last)
        if flaws is not None:
            by_flaws.setdefault(flaws, []).append(maze)
        if len(by_flaws.get(0, [])) == wanted:
            break
    if not by_flaws:
        raise GeneratorError("rules_do_not_fit", rules=design.book.text, height=height, width=width)
    best = by_flaws[min(by_flaws)]
    if not difficulty or len(best) == 1:
        return best[0]
    best, rank = (yield from _ranked(design, best)), difficulty.rank
    if design.book.slides:
        # Slides often get stuck near the start, and such a variant is no puzzle at any difficulty.
        rank = (2 + rank) / 3
    return best[round(rank * (len(best) - 1))]


def _ranked(design: Design, mazes: list[Maze]) -> Generator[float, None, list[Maze]]:
    """Return the variants that a difficulty may choose from, the easiest first."""
    rated = []
    for maze in mazes:
        rated.append(design.rate(maze))
        yield 1
    rated = [each for each in rated if not each.is_dull] or rated
    return [each.maze for each in sorted_by(lambda each: each.score, rated)]


def as_share(work: Generator[float, None, T], first: float, last: float) -> Generator[float, None, T]:
    """Do some work, and yield its progress as that of a whole, which it takes from `first` to `last`."""
    while True:
        try:
            yield min(last, first + (last - first) * next(work))
        except StopIteration as end:
            outcome: T = end.value
            return outcome
