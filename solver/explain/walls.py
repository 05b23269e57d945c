"""The fewest walls whose removal joins the start, the lever and the exit.

Why it is exact. Whatever joins three marks holds a tree with three arms that meet in one cell (an arm
may be empty). So search from each mark, with walls costing one and floors nothing, and take the cell
where the three costs add up to the least, counting that cell's own wall once.

No arm of a best tree costs more than the way from its mark to the nearest other mark, or that way could
take the arm's place. So each search ends with the cost at which it first meets another mark.
"""

from array import array

from solver.explain.work import CELLS_PER_PIECE, Work
from solver.maze import Maze
from solver.rules.classic import WALL
from solver.search.padding import pad

# More than any tree costs: an arm crosses at most two sides' length of walls.
FAR = 0xFFFF
# In place of the move that entered a cell.
UNSEEN, FENCE, ORIGIN = 0, 5, 6


class _Arms:
    """The cheapest ways from one mark. A cell's `cost` is the walls before it, without its own."""

    def __init__(self, grid: bytearray, stride: int) -> None:
        self.cost = array("H", [FAR]) * len(grid)
        self.reached = array("i")
        self._grid = grid
        self._shifts = {1: -stride, 2: stride, 3: -1, 4: 1}
        # The fence looks like any wall in the grid, but cannot be removed.
        self._entered = entered = bytearray(len(grid))
        entered[:stride] = entered[-stride:] = bytes([FENCE]) * stride
        entered[stride - 1 :: stride] = bytes([FENCE]) * (len(grid) // stride)

    def grow(self, origin: int, others: list[int]) -> Work[None]:
        grid, cost, entered, moves = self._grid, self.cost, self._entered, list(self._shifts.items())
        entered[origin] = ORIGIN
        cost[origin] = paid = done = 0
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
                            cost[near] = paid
                            (walls if grid[near] == WALL else floors).append(near)
                self.reached.extend(layer)
                done += len(layer)
                if done >= CELLS_PER_PIECE:
                    yield done
                    done = 0
                layer = floors
            if any(cost[other] != FAR for other in others):
                self.reached.extend(walls)
                return
            layer = walls
            paid += 1

    def walls_to(self, cell: int) -> set[int]:
        walls = set()
        while self._entered[cell] != ORIGIN:
            if self._grid[cell] == WALL:
                walls.add(cell)
            cell -= self._shifts[self._entered[cell]]
        return walls


def fewest_walls(maze: Maze) -> Work[list[tuple[int, int]]]:
    """One smallest set of walls that joins the maze's two or three marks, in reading order."""
    grid, stride, marks = pad(maze)
    searches: list[_Arms] = []
    for mark in marks:
        # Marks that are joined already have the same costs.
        arms = next((earlier for earlier in searches if earlier.cost[mark] == 0), None)
        if arms is None:
            arms = _Arms(grid, stride)
            yield from arms.grow(mark, [other for other in marks if other != mark])
        searches.append(arms)

    costs = [arms.cost for arms in searches]

    def tree_cost(cell: int) -> int:
        return sum([cost[cell] for cost in costs]) + (grid[cell] == WALL)

    # Every search has reached the best meeting cell, so the smallest has all that need trying.
    candidates = min((arms.reached for arms in searches), key=len)
    meeting = candidates[0]
    for first in range(0, len(candidates), CELLS_PER_PIECE):
        meeting = min(meeting, *candidates[first : first + CELLS_PER_PIECE], key=tree_cost)
        yield CELLS_PER_PIECE
    walls = {wall for arms in searches for wall in arms.walls_to(meeting)}
    return [divmod(wall - stride, stride) for wall in sorted(walls)]
