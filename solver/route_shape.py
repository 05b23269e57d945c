"""The geometry of a painted route: lines that keep right where the legs meet, and arrowheads along them.

Lengths are in tenths of a cell, so that every point is a pair of small integers.
"""

from solver.route import STEPS, Route, straight_runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

UNIT = 10
LANE = 2
# Past this many moves in view, lines are too slow to stroke and too close to tell apart.
DENSE = 20_000


def route_shape(route: Route, height: int, width: int) -> "dict[str, Any]":
    """The route in pieces, so that the page strokes only what is in view.

    `pieces` has [leg, left, top, right, bottom, moves before, moves] for each, and `lines` their
    points as "x y x y ...", a piece to a line. A dense route also has `overlay`: a byte for
    each cell, "1" or "2" on a leg.
    """
    legs = [straight_runs(steps) for steps in route.steps]
    origin = route.start[0] * width + route.start[1]
    visits = _visits(legs, origin, height, width)
    most = max(256, route.moves // 400)
    pieces, lines = [], []
    for leg, runs in enumerate(legs):
        xs, ys, lengths, origin = _corners(runs, origin, width, visits, most)
        first = before = moves = 0
        for last, length in enumerate(lengths, 1):
            moves += length
            if moves >= most or last == len(lengths):
                across, down = xs[first : last + 1], ys[first : last + 1]
                pieces.append([leg, min(across), min(down), max(across), max(down), before, moves])
                lines.append(" ".join([f"{xs[at]} {ys[at]}" for at in range(first, last + 1)]))
                first, before, moves = last, before + moves, 0
    shape: dict[str, Any] = {"pieces": pieces, "lines": "\n".join(lines)}
    if route.moves > DENSE:
        shape["overlay"] = bytes(visits).replace(b"\1", b"1").replace(b"\2", b"2").replace(b"\3", b"2")
    return shape


def _visits(legs: list[list[tuple[str, int]]], cell: int, height: int, width: int) -> bytearray:
    """For each cell, bit 0 if the first leg passes it and bit 1 if the second does."""
    visits = bytearray(height * width)
    for leg, runs in enumerate(legs):
        bit = 1 << leg
        visits[cell] |= bit
        for direction, length in runs:
            shift = STEPS[direction][0] * width + STEPS[direction][1]
            for _ in range(length):
                cell += shift
                visits[cell] |= bit
    return visits


def _corners(
    runs: list[tuple[str, int]], cell: int, width: int, visits: bytearray, most: int
) -> tuple[list[int], list[int], list[int], int]:
    """A leg's corner points, the moves between them, and the cell it ends on.

    Two shortest legs that share a stretch always walk it in opposite directions: one is nearing
    the lever and the other leaving it. So keeping right is enough to give each its own lane.
    """
    xs, ys = [cell % width * UNIT + UNIT // 2], [cell // width * UNIT + UNIT // 2]
    lengths = []
    for direction, length in runs:
        down, right = STEPS[direction]
        shift = down * width + right
        lane = 0
        for at in range(cell, cell + shift * length, shift):
            if visits[at] == 3 and visits[at + shift] == 3:
                lane = LANE
                break
        xs[-1] -= down * lane
        ys[-1] += right * lane
        while length:
            part = min(length, most)
            length -= part
            cell += shift * part
            xs.append(cell % width * UNIT + UNIT // 2 - down * lane)
            ys.append(cell // width * UNIT + UNIT // 2 + right * lane)
            lengths.append(part)
    return xs, ys, lengths, cell


def arrowheads(line: str, before: int, every: int, size: float) -> str:
    """An SVG path of triangles along a piece: one at the middle of every so many moves."""
    numbers = [int(number) for number in line.split()]
    half = size / 2
    heads = {
        (1, 0): f"m{half} 0l{-size} {half}v{-size}z",
        (-1, 0): f"m{-half} 0l{size} {half}v{-size}z",
        (0, 1): f"m0 {half}l{half} {-size}h{-size}z",
        (0, -1): f"m0 {-half}l{half} {size}h{-size}z",
    }
    path = []
    skip = (every // 2 - before) % every
    for at in range(0, len(numbers) - 2, 2):
        x, y = numbers[at], numbers[at + 1]
        across, down = numbers[at + 2] - x, numbers[at + 3] - y
        moves = (abs(across + down) + UNIT // 2) // UNIT
        while skip < moves:
            heading = (across > 0) - (across < 0), (down > 0) - (down < 0)
            reach = skip * UNIT + UNIT // 2
            path.append(f"M{x + heading[0] * reach} {y + heading[1] * reach}{heads[heading]}")
            skip += every
        skip -= moves
    return "".join(path)
