"""Programmers problem 159993 (미로 탈출): its limits, and the mazes that a solution is run on, in order."""

from functools import cache
from random import Random

from solver.problems import shapes
from solver.problems.shapes import Rows

SMALLEST, LARGEST = 5, 100
RANDOM_COUNT = 2000


def is_legal(rows: Rows) -> bool:
    """Whether the contest could set this maze."""
    cells = "".join(rows)
    sides_fit = all(SMALLEST <= side <= LARGEST for side in (len(rows), len(rows[0])))
    return sides_fit and all(cells.count(mark) == 1 for mark in "SLE")


def _read(*mazes: str) -> list[Rows]:
    return [tuple(maze.split()) for maze in mazes]


EXAMPLES = _read("SOOOL XXXXO OOOOO OXXXX OOOOE", "LOOXS OOOOX OOOOO OOOOO EOOOO")

TRAPS = _read(
    "SOEOL XXXXX OOOOO OOOOO OOOOO",  # The only way to the lever crosses the exit.
    "SOEOL OXXXO OOOOO XXXXX XXXXX",  # The shorter way does.
    "LOSOE XXXXX OOOOO OOOOO OOOOO",  # The only way back crosses the start.
    "LOSOE OXXXO OOOOO XXXXX XXXXX",  # The shorter way does.
    "SOOOE XXOXX XXOXX XXOXX XXLXX",  # The lever is down a dead end.
    "SLEXX XXXXX XXXXX XXXXX XXXXX",  # The shortest route that there can be.
    "SOOOE XXXXX OOLOO XXXXX XXXXX",  # Only the lever is out of reach,
    "SOOOL XXXXX OOEOO XXXXX XXXXX",  # only the exit,
    "SOOOO XXXXX LOOOE XXXXX XXXXX",  # or both.
    "SOXXX XXLOX XXXXE XXXXX XXXXX",  # Cells that touch at a corner are not neighbours,
    "SOXOL OOXOO XXXXX OOOOO EOOOO",  # nor are those on opposite edges.
    "EOOOO XXXXO SOOXO OXXXO OOOOL",  # The route runs along all four edges.
    "SOOOO OXOXO OOLOO OXOXO OOOOE",  # There are many ways, and few are shortest.
    "SOOOOOOL XXXXXXXO XXXXXXXO XXXXXXXO EOOOOOOO",  # Wider than high,
    "SXXXE OXXXO OXXXO OXXXO OXXXO OXXXO OXXXO LOOOO",  # and higher than wide.
    "SEOOO XXXXO OOOOO OXXXX OOOOL",  # More moves than cells.
)

# It has 35 billion shortest routes, so a search that follows each one fails here on any machine.
# It comes before the random mazes, on some of which that would depend on the machine's speed.
ROOM = shapes.room(20, 20)


def random_mazes(count: int = RANDOM_COUNT) -> list[Rows]:
    """Mostly small, where mistakes show most often and most clearly. They grow towards the end."""
    chance = Random(159993)
    mazes = []
    for number in range(count):
        longest = 7 if number < count * 0.4 else 12 if number < count * 0.95 else 20
        height, width = (SMALLEST + shapes.below(chance, longest - SMALLEST + 1) for _ in range(2))
        mazes.append(shapes.random_maze(chance, height, width))
    return mazes


@cache
def worst_cases() -> list[Rows]:
    """The longest routes come first: deep recursion shows on them at once, before slowness can."""
    chance, side, last = Random(100), LARGEST, LARGEST - 1
    snake, room = shapes.there_and_back(shapes.snake(side, side)), shapes.room(side, side)
    empty = shapes.drawn(side, side, lambda *_: False)
    return [
        snake,
        shapes.transposed(snake),
        shapes.there_and_back(shapes.staircase(side)),
        shapes.there_and_back(shapes.branching(chance, side, side)),
        shapes.room(SMALLEST, side),
        shapes.room(side, SMALLEST),
        room,
        shapes.put(empty, "SLE", (last, last), (0, last), (last, 0)),
        shapes.put(room, "XX", (last - 1, last), (last, last - 1)),
        shapes.put(empty, "SLEXX", (last, 0), (50, 50), (0, last), (0, last - 1), (1, last)),
        *(shapes.marked(chance, shapes.scattered(chance, side, side, share)) for share in (0.1, 0.2, 0.3)),
    ]


def groups(random_count: int = RANDOM_COUNT) -> dict[str, list[Rows]]:
    return {
        "examples": EXAMPLES,
        "traps": [*TRAPS, ROOM],
        "random": random_mazes(random_count),
        "worst": worst_cases(),
    }
