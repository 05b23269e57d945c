"""The geometry of a painted route: lines that keep right where the legs meet."""

from collections.abc import Sequence
from typing import TypedDict

from solver.drawing import ruled_shape
from solver.drawing.route_lines import UNIT
from solver.route import Route, split_at_turns
from solver.rules.classic import STEPS

LANE = 2
# Past this many moves in view, lines are too slow to stroke and too close to tell apart.
DENSE = 20_000
# Up to this many moves, a leg is quicker to stroke whole than in pieces.
SHORT = 4000
# Past this many moves, two legs keep right all the way: to find where they meet would be slow.
LONG = 500


class Piece(TypedDict):
    """A part of a leg, with the box around it in `UNIT`s, so that the page strokes only what is in view."""

    leg: int
    left: int
    top: int
    right: int
    bottom: int
    before: int  # The leg's moves up to here.
    moves: int


class RouteShape(TypedDict):
    pieces: list[Piece]
    lines: str  # The pieces' points as "x,y x,y ...", a piece to a line.
    overlay: bytes | None  # Of a dense route: a byte for each cell, "1" or "2" on a leg.
    # The rest is empty for a classic maze.
    ends: Sequence[tuple[int, int] | None]  # The cell of each leg's number, if it is shown.
    stops: str  # SVG paths, in `UNIT`s.
    cracks: str


def no_shape(overlay: bytes | None) -> RouteShape:
    return {"pieces": [], "lines": "", "overlay": overlay, "ends": [], "stops": "", "cracks": ""}


def route_shape(route: Route, height: int, width: int, has_rules: bool = False) -> RouteShape:
    most = max(256, route.moves // 400) if route.moves > SHORT else SHORT
    shape = no_shape(None)
    if has_rules:
        legs = ruled_shape.leg_lines(route, most)
        shape["ends"] = ruled_shape.leg_ends(route) if len(legs) > 1 else []
        shape["stops"], shape["cracks"] = ruled_shape.stop_dots(route.stops), ruled_shape.cracks(route.broken)
        shape["overlay"] = _cells_passed(route, height, width) if route.moves > DENSE else None
    else:
        legs, shape["overlay"] = _classic_lines(route, height, width, most)
    lines = []
    for leg, pieces in enumerate(legs):
        before = 0
        for corners, moves in pieces:
            across, down = corners[::2], corners[1::2]
            shape["pieces"].append(
                {
                    "leg": leg,
                    "left": min(across),
                    "top": min(down),
                    "right": max(across),
                    "bottom": max(down),
                    "before": before,
                    "moves": moves,
                }
            )
            lines.append(("%d,%d " * len(across) % tuple(corners))[:-1])
            before += moves
    shape["lines"] = "\n".join(lines)
    return shape


def _cells_passed(route: Route, height: int, width: int) -> bytes:
    letters = bytearray(height * width)
    for leg, cells in enumerate(route.legs):
        for row, column in cells:
            letters[row * width + column] = b"12"[leg % 2]
    return bytes(letters)


def _classic_lines(
    route: Route, height: int, width: int, most: int
) -> tuple[list[list[tuple[list[int], int]]], bytes | None]:
    is_dense, keeps_right = route.moves > DENSE, len(route.steps) == 2 and route.moves > LONG
    legs = [split_at_turns(steps) for steps in route.steps]
    row, column = route.start
    first_cell = row * width + column
    visits = bytes(_visits(legs, first_cell, height, width)) if is_dense or not keeps_right else b""
    lanes = [[LANE] * len(runs) for runs in legs] if keeps_right else _lanes(legs, first_cell, width, visits)
    lines: list[list[tuple[list[int], int]]] = []
    for leg in range(len(legs)):
        runs, leg_lanes = _cut_long_runs(legs[leg], lanes[leg], most)
        points = _corners(runs, leg_lanes, row, column)
        row, column = points[-1] // UNIT, points[-2] // UNIT
        first = 0
        lines.append([])
        for last, moves in _ends_of_pieces(runs, most):
            lines[-1].append((points[2 * first : 2 * last + 2], moves))
            first = last
    overlay = visits.replace(b"\1", b"1").replace(b"\2", b"2").replace(b"\3", b"2") if is_dense else None
    return lines, overlay


def _visits(legs: list[list[str]], cell: int, height: int, width: int) -> bytearray:
    """For each cell, bit 0 if the first leg passes it and bit 1 if the second does."""
    visits = bytearray(height * width)
    shifts = {"U": -width, "D": width, "L": -1, "R": 1}
    for leg, runs in enumerate(legs):
        bit = 1 << leg
        visits[cell] |= bit
        for run in runs:
            shift, length = shifts[run[0]], len(run)
            while length:
                length -= 1
                cell += shift
                visits[cell] |= bit
    return visits


def _lanes(legs: list[list[str]], cell: int, width: int, visits: bytes) -> list[list[int]]:
    """How far each run lies to the right of its cells' middle: a lane if the other leg is there too.

    Two shortest legs that share a stretch always walk it in opposite directions: one is nearing
    the lever and the other leaving it. So keeping right is enough to give each its own lane.
    """
    shifts = {"U": -width, "D": width, "L": -1, "R": 1}
    lanes: list[list[int]] = []
    for runs in legs:
        lanes.append([])
        for run in runs:
            shift = shifts[run[0]]
            at, cell = cell, cell + shift * len(run)
            while at != cell and not (visits[at] == 3 and visits[at + shift] == 3):
                at += shift
            lanes[-1].append(0 if at == cell else LANE)
    return lanes


def _cut_long_runs(runs: list[str], lanes: list[int], most: int) -> tuple[list[str], list[int]]:
    if max(map(len, runs)) <= most:
        return runs, lanes
    cuts = [(number, at) for number, run in enumerate(runs) for at in range(0, len(run), most)]
    return [runs[number][at : at + most] for number, at in cuts], [lanes[number] for number, _ in cuts]


def _corners(runs: list[str], lanes: list[int], row: int, column: int) -> list[int]:
    """A leg's corners as x, y, x, y... Each lies in the lanes of the runs before and after it."""
    vectors = {}
    for run in set(runs):
        down, right = STEPS[run[0]]
        vectors[run] = down, (down + right) * len(run) * UNIT, right - down
    x = lane_x = column * UNIT + UNIT // 2
    y = lane_y = row * UNIT + UNIT // 2
    points: list[int] = []
    for run, lane in zip(runs, lanes):  # noqa: B905, as MicroPython has no `strict`
        is_upright, length, side = vectors[run]
        if is_upright:
            lane_x = x + side * lane
            points.append(lane_x)
            points.append(lane_y)
            y = lane_y = y + length
        else:
            lane_y = y + side * lane
            points.append(lane_x)
            points.append(lane_y)
            x = lane_x = x + length
    points += (lane_x, lane_y)
    return points


def _ends_of_pieces(runs: list[str], most: int) -> list[tuple[int, int]]:
    """For each piece, how many runs there are up to its end, and its own moves."""
    ends = []
    moves = 0
    for last, run in enumerate(runs, 1):
        moves += len(run)
        if moves >= most or last == len(runs):
            ends.append((last, moves))
            moves = 0
    return ends
