"""The test cases of the problems about regions."""

from collections.abc import Sequence
from random import Random

from solver.maze import Maze
from solver.problems import boards
from solver.problems.boards import Rows
from solver.problems.case_maker import CaseMaker

# Traps for any problem whose boards may have any shape. 1 is a cell of a region, and 0 is not.
SHAPES = (
    "1",
    "11",
    "1 1",
    "101",  # An index of -1 would join the first column to the last,
    "1 0 1",  # and the first row to the last.
    "10 01",  # Cells that touch at a corner are not neighbours.
    "01 10",
    "11 11",  # There are two ways to the last cell.
    "01 11",  # From its first cell a region turns to the left,
    "101 111",  # or upwards.
    "1011",  # The larger region comes last,
    "1101",  # or first.
    "111 101 111",
)
NO_REGION = ("0", "000", "00 00")

# A larger board takes a right solution seconds, so there are only two of those.
_LARGEST_QUICK_SIDE = 500
# On a larger board, a flood of every cell would just pass a recursion limit of 10,000, which judges accept.
_LARGEST_FULL_SIDE = 99


class RegionCases(CaseMaker):
    """The maker of the test cases of a problem whose boards have regions, and no marks."""

    random_count = 600
    densities: Sequence[float | None] = (None, 0.2, 0.35, 0.45, 0.55, 0.65, 0.8, 0.98)
    redrawn_share = 0

    def open_board(self) -> Maze:
        """Make a wide open region, and one of a single cell in the last corner."""
        side = min(20, self.limits.largest)
        last = side - 1
        rows = boards.put(boards.empty(side, side), "XX", (last - 1, last), (last, last - 1))
        return self.notation.maze_from_rows(rows)

    def worst_cases(self, chance: Random) -> list[Maze]:
        return [self.notation.maze_from_rows(rows) for rows in self.worst_boards(chance, self.limits.largest)]

    def worst_boards(self, chance: Random, side: int) -> list[Rows]:
        """Return the thinnest boards, the deepest flood and the most regions. Most use the very last cell."""
        smallest = self.limits.smallest
        worst = [] if self.limits.is_square else [chessboard(smallest, side), chessboard(side, smallest)]
        worst += [two_rooms(side, 1), chessboard(side, side)]
        if side <= _LARGEST_FULL_SIDE:
            worst.append(boards.empty(side, side))
        if side <= _LARGEST_QUICK_SIDE:
            # With this share of walls, regions have the most varied sizes and the most tangled shapes.
            worst += [boards.transposed(boards.snake(side, side)), boards.scattered(chance, side, side, 0.41)]
        return worst


def two_rooms(side: int, gap: int) -> Rows:
    """Return a square with one region in its last row, and another in all that lies above a gap of walls."""
    return boards.padded(boards.empty(side - gap - 1, side), 0, 0, bottom=gap) + boards.empty(1, side)


def chessboard(height: int, width: int) -> Rows:
    """Return a board on which every other cell is a region, among them the last."""
    return boards.with_walls_where(
        height, width, lambda row, column: (height - row + width - column) % 2 == 1
    )
