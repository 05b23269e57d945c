"""The variants of a maze under `spread`: one region of floor, with several sources that lie well apart."""

from collections.abc import Generator

from solver.generators.furnishing import paint_terrain
from solver.generators.tunnels import join_regions
from solver.generators.variants import Design, Rated
from solver.goals.spreading import Spreading
from solver.maze import Maze
from solver.rules import rules_without
from solver.rules.classic import START

# A source takes the best of this many random places, so that the sources are apart and yet in no pattern.
PLACES_TRIED = 6
# There are at least this many cells of floor for each source.
FLOOR_PER_SOURCE = 3
# Spreading that is over sooner than this is no exercise.
LEAST_TIME = 2


class SpreadingDesign(Design):
    """Makes mazes in which spreading reaches every cell. Fewer sources and a longer time are harder."""

    def make(self, number: int) -> Generator[float, None, Maze | None]:
        plot = self.plot
        yield from self.kind.carve_afresh(plot)
        if not self.kind.is_lattice:
            yield from (1 for _ in join_regions(plot.cells, plot.width, plot.inside))
        floor = plot.floor(self.mark_cells)
        if len(floor) < 2:
            return None
        count = max(2, min(round(self.level.sources * self.growth), len(floor) // FLOOR_PER_SOURCE))
        sources = [plot.take_any(floor)]
        while len(sources) < count:
            sources.append(plot.farthest_from(sources, [plot.pick(floor) for _ in range(PLACES_TRIED)]))
            floor.remove(sources[-1])
        for source in sources:
            plot.cells[source] = START
        if "terrain" in self.book.names:
            paint_terrain(plot)
        return Maze(plot.height, plot.width, plot.cells, self.book.text)

    def count_flaws(self, maze: Maze) -> Generator[float, None, int | None]:
        """Count the rules that leave the time as it is, and one more if the first source alone would do."""
        time = Spreading(maze).cost
        if time < LEAST_TIME:
            return None
        after_first = maze.cells.index(b"S") + 1
        lone_source = maze.cells[:after_first] + maze.cells[after_first:].replace(b"S", b"O")
        simpler = [Maze(maze.height, maze.width, lone_source, maze.rules)]
        simpler += [
            maze.with_rules(rules_without(self.book, name)) for name in self.book.rules_outside(["spread"])
        ]
        flaws = 0
        for other in simpler:
            yield 1
            flaws += Spreading(other).cost == time
        return flaws

    def rate(self, maze: Maze) -> Rated:
        return Rated(maze, Spreading(maze).cost)
