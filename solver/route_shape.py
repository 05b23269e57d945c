"""The geometry of a painted route: lines that keep right where the legs meet."""

from solver.route import STEPS, Route, split_at_turns
from solver.route_lines import UNIT, arrowheads, corners_of

__all__ = ["DENSE", "LONG", "UNIT", "arrowheads", "corners_of", "route_shape"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    # A leg's pieces, their lines, and where it ends.
    Shaped: TypeAlias = tuple[list[list[int]], list[str], tuple[int, int]]
    # By their steps and where those begin.
    Stretches: TypeAlias = dict[tuple[str, int, int], Shaped]

LANE = 2
# Past this many moves in view, lines are too slow to stroke and too close to tell apart.
DENSE = 20_000
# Up to this many moves, a leg is quicker to stroke whole than in pieces.
SHORT = 4000
# Past this many moves, two legs keep right all the way: to find where they meet would be slow.
LONG = 500
# A leg that keeps right is shaped in stretches, cut before each of these: a twisty one has it every 80 moves.
# Cuts that go by the steps, and not by a count, stay put, so an edit reshapes only what it changes.
CUT = "RRDDRR"
MOST_STRETCHES = 400


def route_shape(
    route: Route, height: int, width: int, kept: "dict[int, Any] | None" = None
) -> "dict[str, Any]":
    """The route in pieces, so that the page strokes only what is in view.

    `pieces` has [leg, left, top, right, bottom, moves before, moves] for each, and `lines` their
    points as "x,y x,y ...", a piece to a line. A dense route also has `overlay`: a byte for
    each cell, "1" or "2" on a leg. Given the same `kept` each time, it reuses what has not changed.
    """
    is_dense, keeps_right = route.moves > DENSE, len(route.steps) == 2 and route.moves > LONG
    legs = [split_at_turns(steps) for steps in route.steps] if is_dense or not keeps_right else []
    row, column = route.start
    visits = bytes(_visits(legs, row * width + column, height, width)) if legs else b""
    lanes = None if keeps_right else _lanes(legs, row * width + column, width, visits)
    most = max(256, route.moves // 400) if route.moves > SHORT else SHORT
    kept = {} if kept is None else kept
    pieces, lines = [], []
    for leg, steps in enumerate(route.steps):
        plan = (steps, lanes[leg] if lanes else None, row, column, most)
        old_plan, shaped, stretches = kept.get(leg, (None, None, {}))
        if plan != old_plan:
            if keeps_right and len(steps) <= most:
                shaped = _shape_by_stretches(steps, row, column, stretches)
            else:
                shaped = _shape_of_leg(legs[leg] if legs else split_at_turns(steps), *plan[1:])
            kept[leg] = plan, shaped, stretches
        bounds, leg_lines, (row, column) = shaped
        pieces += [[leg] + piece for piece in bounds]
        lines += leg_lines
    shape: dict[str, Any] = {"pieces": pieces, "lines": "\n".join(lines)}
    if is_dense:
        shape["overlay"] = visits.replace(b"\1", b"1").replace(b"\2", b"2").replace(b"\3", b"2")
    return shape


def _shape_of_leg(runs: list[str], lanes: list[int] | None, row: int, column: int, most: int) -> "Shaped":
    """With no `lanes`, it keeps right."""
    length = sum(map(len, runs))
    runs, lanes = _cut_long_runs(runs, lanes or [LANE] * len(runs), most)
    points = _corners(runs, lanes, row, column)
    pieces, lines = [], []
    first = before = 0
    for last, moves in _ends_of_pieces(runs, most) if length > most else [(len(runs), length)]:
        piece = points[2 * first : 2 * last + 2]
        across, down = piece[::2], piece[1::2]
        pieces.append([min(across), min(down), max(across), max(down), before, moves])
        lines.append(("%d,%d " * len(across) % tuple(piece))[:-1])
        first, before = last, before + moves
    return pieces, lines, (points[-1] // UNIT, points[-2] // UNIT)


def _shape_by_stretches(steps: str, row: int, column: int, known: "Stretches") -> "Shaped":
    """A leg that keeps right, as one piece."""
    if len(known) > MOST_STRETCHES:
        known.clear()
    boxes = []
    line = ""
    down, right = STEPS[CUT[0]]
    # Each has the first move of the next as well, to have the corner between the two.
    for stretch in steps.replace(CUT, CUT[0] + " " + CUT).split():
        key = stretch, row, column
        if key not in known:
            known[key] = _shape_of_leg(split_at_turns(stretch), None, row, column, len(stretch))
        (box,), (part,), end = known[key]
        row, column = end[0] - down, end[1] - right
        boxes.append(box)
        # Where two stretches overlap, neither one's end is a corner.
        line = line[: line.rfind(" ")] + part[part.find(" ") :] if line else part
    edges = list(zip(*boxes))  # noqa: B905
    piece = [min(edges[0]), min(edges[1]), max(edges[2]), max(edges[3]), 0, len(steps)]
    return [piece], [line], end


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
