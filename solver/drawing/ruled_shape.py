"""The geometry of a route under rules, which may have many legs, go aslant, and pass one place often."""

from solver.drawing.route_lines import UNIT
from solver.route import Route, split_at_turns
from solver.rules.book import ALL_STEPS

# How far to the side of the cells' middle the lines along one stretch lie, in the order of their coming.
LANES = (0, 2, -2, 4, -4, 1, -1, 3, -3)
# Past this many moves the lanes are too close to tell apart, and too slow to work out.
MOST_IN_LANES = 4000
MOST_SIGNS = 4000


def leg_lines(route: Route, most: int) -> list[list[tuple[list[int], int]]]:
    """For each leg its pieces, of about `most` cells: their corners as x, y, x, y..., and their length."""
    passes: dict[tuple[int, int, int], int] | None = {} if route.moves <= MOST_IN_LANES else None
    row, column = route.start
    legs = []
    for steps in route.steps:
        pieces, points, moves = [], [column * UNIT + UNIT // 2, row * UNIT + UNIT // 2], 0
        before = (0, 0)
        for run in split_at_turns(steps):
            if moves >= most:
                pieces.append((points, moves))
                points, moves = points[-2:], 0
            down, right = ALL_STEPS[run[0]]
            lane = 0 if passes is None else _lane(passes, row, column, run)
            across, along = (lane, 0) if down else (0, lane)
            x, y = column * UNIT + UNIT // 2 + across, row * UNIT + UNIT // 2 + along
            if before == (0, 0):
                points = [x, y]
            elif before[0] * before[1] == down * right == before[0] * down + before[1] * right == 0:
                # At a square corner the two lanes simply meet.
                points[-2 if down else -1] = x if down else y
            elif points[-2:] != [x, y]:
                points += [x, y]
            points += [x + right * len(run) * UNIT, y + down * len(run) * UNIT]
            row, column = row + down * len(run), column + right * len(run)
            before, moves = (down, right), moves + len(run)
        legs.append(pieces + [(points, moves)])
    return legs


def _lane(passes: dict[tuple[int, int, int], int], row: int, column: int, run: str) -> int:
    """The first that is free all along a run. `passes` has a bit for each lane used between two cells."""
    down, right = ALL_STEPS[run[0]]
    # The sum of a step's two cells names it from either end, but for which diagonal it is.
    steps = [(2 * row + down * at, 2 * column + right * at, down * right) for at in range(1, 2 * len(run), 2)]
    used = 0
    for step in steps:
        used |= passes.get(step, 0)
    number = 0
    while used >> number & 1:
        number += 1
    for step in steps:
        passes[step] = passes.get(step, 0) | 1 << number
    return LANES[number % len(LANES)]


def leg_ends(route: Route) -> list[tuple[int, int]]:
    row, column = route.start
    ends = []
    for steps in route.steps:
        for direction, (down, right) in ALL_STEPS.items():
            row, column = row + down * steps.count(direction), column + right * steps.count(direction)
        ends.append((row, column))
    return ends


def stop_dots(cells: list[tuple[int, int]]) -> str:
    """An SVG path with a disc on each cell."""
    return _signs(cells, "m0-1.9a1.9 1.9 0 1 0 .01 0z")


def cracks(cells: list[tuple[int, int]]) -> str:
    """An SVG path with a burst on each cell."""
    return _signs(
        cells,
        "m0-4.6l1.1 2.8 2.8-1.4-1.4 2.6 2.2 1.6-2.8.5.5 3-2.4-2-2.2 2.1.3-3-2.8-.7 2.3-1.5-1.4-2.7 2.7 1.4z",
    )


def _signs(cells: list[tuple[int, int]], outline: str) -> str:
    half = UNIT // 2
    return "".join(
        [f"M{column * UNIT + half} {row * UNIT + half}{outline}" for row, column in cells[:MOST_SIGNS]]
    )
