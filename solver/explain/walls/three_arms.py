"""The fewest walls whose removal joins the start, the lever and a way out.

Why it is exact. Whatever joins three marks holds a tree with three arms that meet in one cell (an arm
may be empty). So search from each mark, with walls costing one and floors nothing, and take the cell
where the three costs add up to the least, counting that cell's own wall once. Several ways out count as one
mark, whose search begins on all of them.

No arm of a best tree costs more than the way from its mark to the nearest other mark of that tree, or that
way could take the arm's place. So each search ends with the cost at which it first meets such a mark.
"""

from array import array

from solver.explain.work import CELLS_PER_SLICE, Work
from solver.rules.classic import EXIT, LEVER, START, WALL
from solver.rules.course import Course, indexes_of
from solver.rules.table import TERRAIN_RULES
from solver.search.exploration import rim_places
from solver.stand_ins import filled_array

# The rules under which every move can be taken back, and nothing runs out.
SAFE_RULES = ("levers", "exits", "keys", "diagonal", "turn", "edge", "knight") + TERRAIN_RULES
# The cost of a cell that was not reached. It is more than any tree costs: an arm crosses at most two
# sides' length of walls.
FAR = 0xFFFF
# What a cell holds in place of the move that entered it, which is 1 to 8.
UNSEEN, FENCE, ORIGIN = 0, 9, 10
# The depth of the fence around the grid, which a knight cannot jump.
FENCE_DEPTH = 2


def is_enough_to_join_marks(course: Course) -> bool:
    """Return whether a course has a way out as soon as its start, its one lever and a way out are joined."""
    has_door = any(piece.needs for piece in course.pieces)
    return not course.rules.rules_outside(SAFE_RULES) and not has_door and len(course.levers) <= 1


class _FencedGrid:
    """A course's cells inside a fence, which saves every bounds check. `fence` has `FENCE` on that."""

    def __init__(self, course: Course) -> None:
        width, book = course.width, course.rules
        self.stride = width + FENCE_DEPTH
        self.corner = FENCE_DEPTH * self.stride
        rows = [bytes(course.cells[at : at + width]) for at in range(0, len(course.cells), width)]
        self.cells = self._fenced(rows, b"X")
        self.fence = self._fenced([bytes(width)] * course.height, bytes([FENCE]))
        offsets = [book.offsets[direction] for direction in book.directions]
        self.shifts = [down * self.stride + right for down, right in offsets]

    def _fenced(self, rows: list[bytes], filling: bytes) -> bytes:
        side = filling * FENCE_DEPTH
        return filling * self.corner + side.join(rows) + side + filling * self.corner


class _WallSearch:
    """The search for the ways from one mark that cross the fewest walls.

    A cell's `cost` is the number of walls before it, without its own.
    """

    def __init__(self, grid: _FencedGrid, origins: list[int]) -> None:
        self.origins = origins
        self.cost = filled_array("H", FAR, len(grid.cells))
        self.reached = array("i")
        self._grid, self._moves = grid.cells, list(enumerate(grid.shifts, 1))
        self._entered = bytearray(grid.fence)

    def run(self, others: list[int]) -> Work[None]:
        """Search up to the cost at which one of these cells is first entered, or until none is left."""
        grid, cost, entered, moves = self._grid, self.cost, self._entered, self._moves
        for origin in self.origins:
            entered[origin], cost[origin] = ORIGIN, 0
        layer = [origin for origin in self.origins if grid[origin] != WALL]
        walls = [origin for origin in self.origins if grid[origin] == WALL]
        walls_crossed = done = 0
        while True:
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
            if not walls or any(cost[other] != FAR for other in others):
                self.reached.extend(walls)
                return
            layer, walls = walls, []
            walls_crossed += 1

    def walls_to(self, cell: int) -> set[int]:
        """Return the walls on the cheapest way to a cell."""
        way = [cell]
        while self._entered[way[-1]] != ORIGIN:
            way.append(way[-1] - self._moves[self._entered[way[-1]] - 1][1])
        return {at for at in way if self._grid[at] == WALL}


def walls_that_join_marks(course: Course) -> Work[list[int]]:
    """Return the indexes of a smallest set of walls whose removal joins the marks, or none if no set does."""
    grid = _FencedGrid(course)
    marks = [indexes_of(mark, grid.cells) for mark in (START, LEVER, EXIT)]
    if course.rules.leaves_by_edge:
        marks[-1] = sorted(set(rim_places(course, grid.stride, grid.corner)))
    marks = [cells for cells in marks if cells]
    # Of several ways out, the nearest need not be the one in the tree.
    in_every_tree = [cells[0] for cells in marks if len(cells) == 1]
    searches: list[_WallSearch] = []
    for cells in marks:
        # Marks that are joined already have the same costs.
        joined = [earlier for earlier in searches if len(cells) == 1 and earlier.cost[cells[0]] == 0]
        searches.append(joined[0] if joined else _WallSearch(grid, cells))
        if not joined:
            yield from searches[-1].run([mark for mark in in_every_tree if [mark] != cells])

    costs = [search.cost for search in searches]

    def tree_cost(cell: int) -> int:
        return sum([cost[cell] for cost in costs]) + (grid.cells[cell] == WALL)

    # Every search has reached the best meeting cell, so the smallest has all that need trying.
    candidates = min((search.reached for search in searches), key=len)
    meeting = candidates[0]
    for first in range(0, len(candidates), CELLS_PER_SLICE):
        meeting = min(meeting, min(candidates[first : first + CELLS_PER_SLICE], key=tree_cost), key=tree_cost)
        yield CELLS_PER_SLICE
    if tree_cost(meeting) >= FAR:
        return []  # A knight cannot reach every cell of a narrow board.
    places = [
        divmod(wall - grid.corner, grid.stride) for search in searches for wall in search.walls_to(meeting)
    ]
    return list({row * course.width + column for row, column in places})
