"""The fewest walls whose removal joins the start, the lever and the exit.

Why it is exact. Whatever joins three marks holds a tree with three arms that meet in one cell (an arm
may be empty). So search from each mark, with walls costing one and floors nothing, and take the cell
where the three costs add up to the least, counting that cell's own wall once.

No arm of a best tree costs more than the way from its mark to the nearest other mark, or that way could
take the arm's place. So each search ends with the cost at which it first meets another mark.
"""

from array import array

from solver.explain.work import CELLS_PER_SLICE, Work
from solver.maze import Maze
from solver.rules.classic import WALL
from solver.search.classic import fenced_with_stops
from solver.stand_ins import filled_array

# The cost of a cell that was not reached. It is more than any tree costs: an arm crosses at most two
# sides' length of walls.
FAR = 0xFFFF
# What a cell holds in place of the move that entered it, which is 1 to 4.
UNSEEN, FENCE, ORIGIN = 0, 5, 6


class _WallSearch:
    """The search for the ways from one mark that cross the fewest walls, on the fenced grid.

    A cell's `cost` is the number of walls before it, without its own.
    """

    def __init__(self, grid: bytearray, stride: int) -> None:
        self.cost = filled_array("H", FAR, len(grid))
        self.reached = array("i")
        self._grid = grid
        self._moves = [(1, -stride), (2, stride), (3, -1), (4, 1)]  # Each with its shift of index.
        # The fence looks like any wall in the grid, but cannot be removed.
        self._entered = entered = bytearray(len(grid))
        entered[:stride] = entered[-stride:] = bytes([FENCE]) * stride
        for end_of_row in range(stride - 1, len(grid), stride):
            entered[end_of_row] = FENCE

    def run(self, origin: int, others: list[int]) -> Work[None]:
        """Search from the origin, up to the cost at which one of the other marks is first reached."""
        grid, cost, entered, moves = self._grid, self.cost, self._entered, self._moves
        entered[origin] = ORIGIN
        cost[origin] = walls_crossed = done = 0
        layer = [origin]
        while True:
            walls: list[int] = []
            while layer:
                floors: list[int] = []
                for cell in layer:
                    for move, shift in moves:
                        near = cell + shift
                        if entered[near] == UNSEEN:
                            entered[near] = move
                            cost[near] = walls_crossed
                            (walls if grid[near] == WALL else floors).append(near)
                self.reached.extend(layer)
                done += len(layer)
                if done >= CELLS_PER_SLICE:
                    yield done
                    done = 0
                layer = floors
            if any(cost[other] != FAR for other in others):
                self.reached.extend(walls)
                return
            layer = walls
            walls_crossed += 1

    def walls_to(self, cell: int) -> set[int]:
        """Return the walls on the cheapest way to a cell."""
        walls = set()
        while self._entered[cell] != ORIGIN:
            if self._grid[cell] == WALL:
                walls.add(cell)
            cell -= self._moves[self._entered[cell] - 1][1]
        return walls


def fewest_walls(maze: Maze) -> Work[list[tuple[int, int]]]:
    """Return a smallest set of walls whose removal joins the maze's two or three marks, in reading order."""
    course = maze.course()
    grid, stride, marks = fenced_with_stops(course, course.first)
    searches: list[_WallSearch] = []
    for mark in marks:
        # Marks that are joined already have the same costs.
        search = next((earlier for earlier in searches if earlier.cost[mark] == 0), None)
        if search is None:
            search = _WallSearch(grid, stride)
            yield from search.run(mark, [other for other in marks if other != mark])
        searches.append(search)

    costs = [search.cost for search in searches]

    def tree_cost(cell: int) -> int:
        return sum([cost[cell] for cost in costs]) + (grid[cell] == WALL)

    # Every search has reached the best meeting cell, so the smallest has all that need trying.
    candidates = min((search.reached for search in searches), key=len)
    meeting = candidates[0]
    for first in range(0, len(candidates), CELLS_PER_SLICE):
        meeting = min(meeting, min(candidates[first : first + CELLS_PER_SLICE], key=tree_cost), key=tree_cost)
        yield CELLS_PER_SLICE
    walls = {wall for search in searches for wall in search.walls_to(meeting)}
    return [divmod(wall - stride, stride) for wall in sorted(walls)]
