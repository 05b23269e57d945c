"""Ways to build test mazes. The same arguments give the same maze on every Python."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import TypeAlias

from solver.maze import Position

Rows: TypeAlias = tuple[str, ...]


def find(rows: Rows, mark: str) -> Position:
    return divmod("".join(rows).index(mark), len(rows[0]))


def distances(rows: Rows, source: Position, shut: Collection[Position] = ()) -> dict[Position, int]:
    """The moves to each cell that can be reached without entering a `shut` one, nearest first."""
    height, width = len(rows), len(rows[0])
    moves, queue = {source: 0}, [source]
    for cell in queue:
        row, column = cell
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            inside = 0 <= near[0] < height and 0 <= near[1] < width
            if inside and near not in moves and rows[near[0]][near[1]] != "X" and near not in shut:
                moves[near] = moves[cell] + 1
                queue.append(near)
    return moves


def drawn(height: int, width: int, is_wall: Callable[[int, int], bool]) -> Rows:
    return tuple("".join("OX"[is_wall(row, column)] for column in range(width)) for row in range(height))


def put(rows: Rows, letters: str, *places: Position) -> Rows:
    changed = list(rows)
    for letter, (row, column) in zip(letters, places, strict=True):
        changed[row] = changed[row][:column] + letter + changed[row][column + 1 :]
    return tuple(changed)


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def padded(rows: Rows, top: int, left: int, bottom: int = 0, right: int = 0) -> Rows:
    """The same problem on a larger board: walls are added around it."""
    wall = ("X" * (left + len(rows[0]) + right),)
    return wall * top + tuple("X" * left + row + "X" * right for row in rows) + wall * bottom


def empty(height: int, width: int) -> Rows:
    return ("O" * width,) * height


def snake(height: int, width: int) -> Rows:
    return drawn(height, width, lambda row, column: row % 2 == 1 and column != (width - 1) * (row % 4 == 1))


def staircase(side: int) -> Rows:
    """A corridor that winds along the diagonals. It fills two thirds of the board; a snake, half."""

    def is_wall(row: int, column: int) -> bool:
        diagonal = row + column
        gap = min(diagonal, side - 1) == (row if diagonal % 2 else column)
        return diagonal % 3 == 0 and not gap

    return drawn(side, side, is_wall)


def there_and_back(rows: Rows, share: float = 1) -> Rows:
    """S in the first corner with E beside it, and L this share of the way to the farthest cell."""
    cells = list(distances(rows, (0, 0)))
    return put(rows, "SEL", cells[0], cells[1], cells[int((len(cells) - 1) * share)])


def below(chance: Random, limit: int) -> int:
    # Of Random's methods, only random() is promised to stay the same from one Python to the next.
    return int(chance.random() * limit)


def scattered(chance: Random, height: int, width: int, density: float) -> Rows:
    cells = "".join(["X" if chance.random() < density else "O" for _ in range(height * width)])
    return tuple(cells[at : at + width] for at in range(0, len(cells), width))


def branching(chance: Random, height: int, width: int) -> Rows:
    """Corridors without a loop, so that there is one way between any two cells."""
    opened, trail = {(0, 0)}, [(0, 0)]
    while trail:
        row, column = trail[-1]
        sides = ((row - 2, column), (row + 2, column), (row, column - 2), (row, column + 2))
        ways = [(r, c) for r, c in sides if 0 <= r < height and 0 <= c < width and (r, c) not in opened]
        if ways:
            r, c = ways[below(chance, len(ways))]
            opened |= {(r, c), ((r + row) // 2, (c + column) // 2)}
            trail.append((r, c))
        else:
            trail.pop()
    return drawn(height, width, lambda row, column: (row, column) not in opened)


def marked(chance: Random, rows: Rows, letters: str) -> Rows:
    """The letters on open cells picked at random, or on walls where those run out."""
    flat = "".join(rows)
    cells = [at for at, letter in enumerate(flat) if letter == "O"]
    cells += [at for at, letter in enumerate(flat) if letter == "X" and len(cells) < len(letters)]
    letters = letters[: len(cells)]
    return put(rows, letters, *[divmod(cells.pop(below(chance, len(cells))), len(rows[0])) for _ in letters])


def random_walls(chance: Random, height: int, width: int, densities: Sequence[float | None]) -> Rows:
    density = densities[below(chance, len(densities))]
    return branching(chance, height, width) if density is None else scattered(chance, height, width, density)
