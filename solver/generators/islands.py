"""The variants of a maze under `regions`: carved floor, cut into several regions of different sizes."""

from array import array
from collections.abc import Generator, Iterator

from solver.flood import Flood, side_neighbours
from solver.generators.furnishing import paint_terrain
from solver.generators.lattice import RoomLattice
from solver.generators.rival_floods import rival_floods
from solver.generators.variants import Design, Rated
from solver.goals.regions import Regions
from solver.maze import Maze
from solver.rules import rules_without
from solver.rules.classic import WALL
from solver.stand_ins import filled_array, sorted_by

# Under `diagonal`, a joint of corners is made for every so many regions. Random places are tried for them,
# so many for each row and column.
REGIONS_PER_JOINT, JOINT_TRIES_PER_LINE = 3, 5
# A border can swallow a small region whole, so splitting may have to be repeated.
SPLITTING_ROUNDS = 3


class RegionsDesign(Design):
    """Makes mazes with regions to count. More regions are harder, and their number differs by seed."""

    most_variants = 1  # The difficulty sets the number of regions, which leaves nothing to choose by.

    def make(self, number: int) -> Generator[float, None, Maze | None]:
        plot = self.plot
        yield from self.kind.carve_afresh(plot)
        wanted, regions = self._wanted_count(), self._regions()
        if not regions:
            return None
        yield 1
        if "colours" in self.book.names:
            yield from (1 for _ in self._paint_colours(wanted))
            return Maze(plot.height, plot.width, plot.cells, self.book.text)
        is_split = len(regions) < wanted
        for _ in range(SPLITTING_ROUNDS):
            if len(regions) >= wanted:
                break
            yield from (1 for _ in self._split(max(regions, key=len), wanted - len(regions) + 1))
            regions = self._regions()
        # Splitting leaves crumbs. What the kind has by nature stays, unless a difficulty asks for fewer.
        if is_split or self.difficulty:
            for region in sorted_by(len, regions, reverse=True)[wanted:]:
                for cell in region:
                    plot.cells[cell] = WALL
        if "diagonal" in self.book.names:
            self._add_corner_joints(1 + wanted // REGIONS_PER_JOINT)
        if "terrain" in self.book.names:
            paint_terrain(plot)
        return Maze(plot.height, plot.width, plot.cells, self.book.text)

    def count_flaws(self, maze: Maze) -> Generator[float, None, int | None]:
        """Count the rules that leave the regions' sizes as they are, and one more if those are all alike."""
        sizes = Regions(maze).sizes
        if len(sizes) < 2:
            return None
        flaws = int(sizes[0] == sizes[-1])
        for name in self.book.rules_outside(["regions"]):
            yield 1
            flaws += Regions(maze.with_rules(rules_without(self.book, name))).sizes == sizes
        return flaws

    def rate(self, maze: Maze) -> Rated:
        return Rated(maze, Regions(maze).cost)

    def _wanted_count(self) -> int:
        """Return a random number of regions that suits the difficulty and the board's size."""
        fewest, most = (max(2, round(count * self.growth)) for count in self.level.regions)
        return fewest + self.plot.below(most - fewest + 1)

    def _flood(self) -> Flood:
        return Flood(self.plot.cells, self.plot.width, is_diagonal="diagonal" in self.book.names)

    def _regions(self) -> list[list[int]]:
        return list(self._flood().regions())

    def _seeds_in(self, region: list[int], count: int) -> list[int]:
        free = sorted(cell for cell in region if self.mark_cells is None or self.mark_cells[cell])
        return [self.plot.take_any(free) for _ in range(min(count, len(free)))]

    def _paint_colours(self, count: int) -> Iterator[None]:
        """Paint the floor in about `count` patches, which floods from random cells share out."""
        plot = self.plot
        if "diagonal" in self.book.names:
            self._add_corner_joints(1 + count // REGIONS_PER_JOINT)
        largest, *others = sorted_by(len, self._regions(), reverse=True)
        seeds = self._seeds_in(largest, count) + [region[0] for region in others]
        colours = {seed: b"RGB"[at % 3] for at, seed in enumerate(seeds)}
        for _, seed, layer in rival_floods(self._flood(), {0: seeds}):
            for cell in layer:
                plot.cells[cell] = colours[seed]
            yield

    def _split(self, region: list[int], count: int) -> Iterator[None]:
        """Split a region in `count`: flood it from so many random cells, and build walls where they meet."""
        plot, seeds = self.plot, self._seeds_in(region, count)
        # For each cell, one more than the seed whose water comes first, or 0 outside the region.
        owners = filled_array("i", 0, len(plot.cells))
        for _, seed, layer in rival_floods(self._flood(), {0: seeds}):
            for cell in layer:
                owners[cell] = seed + 1
            yield
        yield from self._shut_doors(owners) if self.kind.is_lattice else self._build_borders(owners)

    def _shut_doors(self, owners: "array[int]") -> Iterator[None]:
        """Shut each door between rooms of different owners, which keeps the maze fit for thin walls."""
        lattice = RoomLattice(self.plot)
        for room in lattice.rooms():
            for other in lattice.neighbours(room):
                if owners[other] < owners[room]:
                    lattice.part(room, other)
            yield

    def _build_borders(self, owners: "array[int]") -> Iterator[None]:
        """Wherever two neighbouring cells have different owners, turn the earlier one into wall."""
        cells, width = self.plot.cells, self.plot.width
        for direction in self.book.directions:
            down, right = self.book.offsets[direction]
            shift = down * width + right
            if shift <= 0:
                continue
            for cell, (own, theirs) in enumerate(zip(owners, owners[shift:], strict=False)):
                is_border = own != theirs and own and theirs and 0 <= cell % width + right < width
                if is_border and cells[cell + shift] != WALL:
                    cells[cell] = WALL
            yield

    def _add_corner_joints(self, count: int) -> None:
        """Make up to `count` places where a region holds together by corners alone.

        Each is made by walling a corridor's bend, or all four sides of a cell.
        """
        plot, floor = self.plot, self.plot.floor(None)
        for _ in range(JOINT_TRIES_PER_LINE * (plot.height + plot.width)):
            cell = plot.pick(floor)
            walled = plot.pick([[cell], side_neighbours(cell, plot.width, len(plot.cells))])
            letters, (by_sides, by_corners) = [plot.cells[at] for at in walled], self._counts_around(cell)
            for at in walled:
                plot.cells[at] = WALL
            by_sides_after, by_corners_after = self._counts_around(cell)
            if by_sides_after > by_sides and by_corners_after == by_corners:
                count -= 1
                if not count:
                    return
            else:
                for at, letter in zip(walled, letters, strict=True):
                    plot.cells[at] = letter

    def _counts_around(self, cell: int) -> list[int]:
        """Return the number of regions within two cells of this one: without diagonals, and with them."""
        plot, (row, column) = self.plot, divmod(cell, self.plot.width)
        left, right = max(0, column - 2), min(plot.width, column + 3)
        firsts = [near * plot.width for near in range(max(0, row - 2), min(plot.height, row + 3))]
        window = b"".join(bytes(plot.cells[first + left : first + right]) for first in firsts)
        floods = [Flood(window, right - left, is_diagonal=is_diagonal) for is_diagonal in (False, True)]
        return [len(list(flood.regions())) for flood in floods]
