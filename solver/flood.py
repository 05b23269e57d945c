"""The flood: water that spreads over a grid from any number of seeds.

Distances, reach, regions, spreading and fire are all uses of it. A cell is its index, counted row after row
as in `Maze.cells`. This file runs on CPython, Pyodide and MicroPython alike.
"""

from collections.abc import Iterable, Iterator

from solver.stand_ins import filled_array, translated

NOT_WALL = bytes([letter for letter in range(256) if letter != ord("X")])
# In place of a time or a distance, for a wall or a cell that nothing reaches.
UNREACHED = -1
# About this many cells make a call of `Flood.pour` worth its cost.
CELLS_PER_POUR = 256


def mask_of(cells: bytes | bytearray, letters: bytes) -> bytearray:
    """Return 1 for each cell that holds one of the letters, and 0 for every other cell."""
    table = bytearray(256)
    for letter in letters:
        table[letter] = 1
    return bytearray(translated(cells, table))


class Flood:
    """A breadth-first flood over a grid. Water enters only the cells whose letter is in `through`.

    It moves to the four sides, and if `is_diagonal` to the four corners too. A cell is flooded once, so a
    later call finds only what the earlier ones left dry. `numbers` has a number for each flooded cell, such
    as its time or its region, and `blank` for every other.

    >>> list(Flood(b"OOO" b"OXO", 3).spread([0]))
    [[0], [3, 1], [2], [5]]
    >>> flood = Flood(b"OXO" b"OXX", 3, blank=0)
    >>> list(flood.regions()), list(flood.numbers)
    ([[0, 3], [2]], [1, 0, 2, 1, 0, 0])
    """

    def __init__(
        self,
        cells: bytes | bytearray,
        width: int,
        through: bytes = NOT_WALL,
        is_diagonal: bool = False,
        blank: int = UNREACHED,
    ) -> None:
        self.width, self.size = width, len(cells)
        self.numbers = filled_array("i", blank, self.size)
        self._corners = [(-width, -1), (-width, 1), (width, -1), (width, 1)] if is_diagonal else []
        # 1 for each cell that water can still enter, after a row of zeros that stops a step off the top.
        # More zeros stop a step off the bottom.
        self._mask = above = bytearray(width) + mask_of(cells, through) + bytearray(width + 1)
        # In each of these a cell's own index gives that neighbour, which saves an addition.
        below, left, right = [memoryview(above)[width + shift :] for shift in (width, -1, 1)]
        self._views = above, below, left, right, memoryview(self.numbers)

    @property
    def dry(self) -> bytearray:
        """A new mask, with 1 for each cell that water can still enter and 0 for every other."""
        return self._mask[self.width : self.width + self.size]

    def is_dry(self, cell: int) -> bool:
        """Return whether water can still enter a cell."""
        return self._mask[self.width + cell] == 1

    def wet(self, seeds: Iterable[int]) -> list[int]:
        """Put water on the seeds, and return them as a first layer. They differ, and may hold any letter."""
        layer = list(seeds)
        for cell in layer:
            self._mask[self.width + cell] = 0
        return layer

    def pour(self, queue: list[int], number: int, until: int | None = None) -> list[int]:
        """Flood on from a layer of wet cells, which get `number`, and add each cell that gets wet to `queue`.

        Given `until`, each layer gets the next number, and the one that would get `until` is returned, to be
        poured later. Without it, all the cells get the same number.

        >>> flood = Flood(b"OOOOO", 5)
        >>> flood.pour(flood.wet([1]), 5, until=7), list(flood.numbers)
        ([3], [6, 5, 6, -1, -1])
        """
        above, below, left, right, numbers = self._views
        width, corners = self.width, self._corners
        last_of_layer = -1 if until is None else queue[-1]
        waiting = iter(queue)
        for cell in waiting:
            numbers[cell] = number
            # The four sides are written out, because a loop over them is much slower.
            if above[cell]:
                above[cell] = 0
                queue.append(cell - width)
            if below[cell]:
                below[cell] = 0
                queue.append(cell + width)
            if left[cell] and cell % width:
                left[cell] = 0
                queue.append(cell - 1)
            if right[cell] and (cell + 1) % width:
                right[cell] = 0
                queue.append(cell + 1)
            if corners:
                mask, at = self._mask, width + cell
                for down, across in corners:
                    if mask[at + down + across] and 0 <= cell % width + across < width:
                        mask[at + down + across] = 0
                        queue.append(cell + down + across)
            if cell == last_of_layer:
                number += 1
                if number == until:
                    return list(waiting)
                last_of_layer = queue[-1]
        return []

    def spread(self, seeds: Iterable[int]) -> Iterator[list[int]]:
        """Flood from all the seeds at once, and yield the cells that are 0, 1, 2... steps from the nearest.

        The cells come in the order of a queue that tries up, down, left and right.
        """
        layer, steps = self.wet(seeds), 0
        while layer:
            yield layer
            layer = self.pour(layer[:], steps, steps + 1)
            steps += 1

    def time_from(self, seeds: Iterable[int]) -> int:
        """Number each cell with its steps from the nearest seed. Return the most steps, or 0 if no seed."""
        layer, time, latest = self.wet(seeds), 0, 0
        while layer:
            # Many narrow layers go into one call, but few wide ones, so that the queue stays short.
            queue, until = layer, time + 1 + CELLS_PER_POUR // len(layer)
            layer, time = self.pour(queue, time, until), until
            latest = self.numbers[queue[-1 - len(layer)]]
        return latest

    def regions(self) -> Iterator[list[int]]:
        """Flood each dry region in turn, in reading order, number it from 1, and yield its cells."""
        _, below, _, right, numbers = self._views
        mask, width, label = self._mask, self.width, 0
        found = mask.find(b"\1")
        while found >= 0:
            mask[found] = 0
            seed = found - width
            region = [seed]
            label += 1
            # All is wet above a seed and to its left. Where regions are many, most are one cell.
            if right[seed] or below[seed] or self._corners:
                self.pour(region, label)
            else:
                numbers[seed] = label
            yield region
            found = mask.find(b"\1", found)


def side_neighbours(cell: int, width: int, size: int) -> list[int]:
    """Return the cells above, below, left of and right of a cell, in a grid of `size` cells."""
    neighbours = []
    if cell >= width:
        neighbours.append(cell - width)
    if cell + width < size:
        neighbours.append(cell + width)
    if cell % width:
        neighbours.append(cell - 1)
    if (cell + 1) % width:
        neighbours.append(cell + 1)
    return neighbours


def flood_runs(dry: bytearray, width: int, seed: int) -> list[tuple[int, int]]:
    """Flood one region of a mask by steps to the four sides, and return its runs as (first, end) indexes.

    This is the short cut for when no distance is wanted. It takes a row's whole run of dry cells at once,
    so that open ground costs next to nothing. The flooded cells of `dry` become 0.
    """
    runs = []
    seeds = [seed]
    while seeds:
        cell = seeds.pop()
        if not dry[cell]:
            continue
        row_start = cell - cell % width
        first = dry.rfind(b"\0", row_start, cell) + 1 or row_start
        end = dry.find(b"\0", cell, row_start + width)
        if end < 0:
            end = row_start + width
        dry[first:end] = bytes(end - first)
        runs.append((first, end))
        # One seed for each run that touches this one, in the row below and in the row above.
        for shift in (width, -width) if row_start else (width,):
            stop = end + shift
            neighbour = dry.find(b"\1", first + shift, stop)
            while neighbour >= 0:
                seeds.append(neighbour)
                gap = dry.find(b"\0", neighbour, stop)
                neighbour = -1 if gap < 0 else dry.find(b"\1", gap, stop)
    return runs


def flood_fill(
    cells: bytes | bytearray, width: int, seed: int, ink: bytes, through: bytes = NOT_WALL
) -> bytearray:
    """Return a copy of the cells with the letter `ink` on the seed's whole region, as a paint bucket does.

    >>> flood_fill(b"SOXE", 4, 0, b"*").decode()
    '**XE'
    """
    painted = bytearray(cells)
    for first, end in flood_runs(mask_of(cells, through), width, seed):
        painted[first:end] = ink * (end - first)
    return painted
