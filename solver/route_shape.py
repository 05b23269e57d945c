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
# Up to this many moves, a leg is quicker to stroke whole than in pieces.
SHORT = 4000


def route_shape(route: Route, height: int, width: int) -> "dict[str, Any]":
    """The route in pieces, so that the page strokes only what is in view.

    `pieces` has [leg, left, top, right, bottom, moves before, moves] for each, and `lines` their
    points as "x y x y ...", a piece to a line. A dense route also has `overlay`: a byte for
    each cell, "1" or "2" on a leg.
    """
    legs = [straight_runs(steps) for steps in route.steps]
    origin = route.start[0] * width + route.start[1]
    visits = _visits(legs, origin, height, width)
    most = max(256, route.moves // 400) if route.moves > SHORT else SHORT
    pieces, lines = [], []
    for leg, runs in enumerate(legs):
        points, lengths, origin = _corners(runs, origin, width, visits, most)
        first = before = moves = 0
        for last, length in enumerate(lengths, 1):
            moves += length
            if moves >= most or last == len(lengths):
                piece = points[2 * first : 2 * last + 2]
                across, down = piece[::2], piece[1::2]
                pieces.append([leg, min(across), min(down), max(across), max(down), before, moves])
                lines.append(" ".join(map(str, piece)))
                first, before, moves = last, before + moves, 0
    shape: dict[str, Any] = {"pieces": pieces, "lines": "\n".join(lines)}
    if route.moves > DENSE:
        shape["overlay"] = bytes(visits).replace(b"\1", b"1").replace(b"\2", b"2").replace(b"\3", b"2")
    return shape


def _visits(legs: list[list[tuple[str, int]]], cell: int, height: int, width: int) -> bytearray:
    """For each cell, bit 0 if the first leg passes it and bit 1 if the second does."""
    visits = bytearray(height * width)
    shifts = {"U": -width, "D": width, "L": -1, "R": 1}
    for leg, runs in enumerate(legs):
        bit = 1 << leg
        visits[cell] |= bit
        for direction, length in runs:
            shift = shifts[direction]
            while length:
                length -= 1
                cell += shift
                visits[cell] |= bit
    return visits


def _corners(
    runs: list[tuple[str, int]], cell: int, width: int, visits: bytearray, most: int
) -> tuple[list[int], list[int], int]:
    """A leg's corners as x, y, x, y..., the moves between them, and the cell it ends on.

    Two shortest legs that share a stretch always walk it in opposite directions: one is nearing
    the lever and the other leaving it. So keeping right is enough to give each its own lane.
    """
    x, y = cell % width * UNIT + UNIT // 2, cell // width * UNIT + UNIT // 2
    points, lengths = [x, y], []
    for direction, length in runs:
        down, right = STEPS[direction]
        shift = down * width + right
        at, cell = cell, cell + shift * length
        while at != cell and not (visits[at] == 3 and visits[at + shift] == 3):
            at += shift
        lane_x = lane_y = 0
        if at != cell:
            lane_x, lane_y = -down * LANE, right * LANE
            points[-2] += lane_x
            points[-1] += lane_y
        while length:
            part = length if length < most else most
            length -= part
            x += right * part * UNIT
            y += down * part * UNIT
            points += (x + lane_x, y + lane_y)
            lengths.append(part)
    return points, lengths, cell


def arrowheads(line: str, before: int, every: int, size: float, moves: int = 0) -> str:
    """An SVG path of triangles along a piece: one at the middle of every so many moves.

    Told the piece's `moves`, it saves time on a twisty one by marking every so many runs instead.
    """
    # Bytes, because MicroPython looks each new string up among all the names it knows.
    numbers = line.encode().split()
    half = size / 2
    heads = {
        (1, 0): f"m{half} 0l{-size} {half}v{-size}z",
        (-1, 0): f"m{-half} 0l{size} {half}v{-size}z",
        (0, 1): f"m0 {half}l{half} {-size}h{-size}z",
        (0, -1): f"m0 {-half}l{half} {size}h{-size}z",
    }
    runs = len(numbers) // 2 - 1
    stride = max(1, every * runs // moves) if moves else 1
    path = []
    skip = (every // 2 - before) % every
    for run in range(stride // 2, runs, stride):
        x, y = int(numbers[2 * run]), int(numbers[2 * run + 1])
        across, down = int(numbers[2 * run + 2]) - x, int(numbers[2 * run + 3]) - y
        length = (abs(across + down) + UNIT // 2) // UNIT
        if stride > 1:
            skip = min(length, every) // 2
        while skip < length:
            heading = (across > 0) - (across < 0), (down > 0) - (down < 0)
            reach = skip * UNIT + UNIT // 2
            path.append(f"M{x + heading[0] * reach} {y + heading[1] * reach}{heads[heading]}")
            skip += every
        skip -= length
    return "".join(path)
