"""The geometry of a painted route: lines that keep right where the legs meet, and arrowheads along them.

Lengths are in tenths of a cell, so that every point is a pair of small integers.
"""

from solver.route import STEPS, Route, split_at_turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    # A leg's pieces, their lines, and where it ends.
    Shaped: TypeAlias = tuple[list[list[int]], list[str], tuple[int, int]]
    # By their steps and where those begin.
    Stretches: TypeAlias = dict[tuple[str, int, int], Shaped]

UNIT = 10
LANE = 2
# Past this many moves in view, lines are too slow to stroke and too close to tell apart.
DENSE = 20_000
# Up to this many moves, a leg is quicker to stroke whole than in pieces.
SHORT = 4000
# Past this many moves, two legs keep right all the way: to find where they meet would be slow.
LONG = 500
# A leg that keeps right is shaped this many moves at a time, so that an edit reshapes only some of it.
STRETCH = 100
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
                shaped = _shape_by_stretches(steps, row, column, leg, stretches)
            else:
                shaped = _shape_of_leg(*plan)
            kept[leg] = plan, shaped, stretches
        bounds, leg_lines, (row, column) = shaped
        pieces += [[leg] + piece for piece in bounds]
        lines += leg_lines
    shape: dict[str, Any] = {"pieces": pieces, "lines": "\n".join(lines)}
    if is_dense:
        shape["overlay"] = visits.replace(b"\1", b"1").replace(b"\2", b"2").replace(b"\3", b"2")
    return shape


def _shape_of_leg(steps: str, lanes: list[int] | None, row: int, column: int, most: int) -> "Shaped":
    """With no `lanes`, it keeps right."""
    runs = split_at_turns(steps)
    runs, lanes = _cut_long_runs(runs, lanes or [LANE] * len(runs), most)
    points = _corners(runs, lanes, row, column)
    pieces, lines = [], []
    first = before = 0
    for last, moves in _ends_of_pieces(runs, most) if len(steps) > most else [(len(runs), len(steps))]:
        piece = points[2 * first : 2 * last + 2]
        across, down = piece[::2], piece[1::2]
        pieces.append([min(across), min(down), max(across), max(down), before, moves])
        lines.append(("%d,%d " * len(across) % tuple(piece))[:-1])
        first, before = last, before + moves
    return pieces, lines, (points[-1] // UNIT, points[-2] // UNIT)


def _shape_by_stretches(steps: str, row: int, column: int, leg: int, known: "Stretches") -> "Shaped":
    """A leg that keeps right, as one piece. The stretches are counted from the lever, which seldom moves."""
    if len(known) > MOST_STRETCHES:
        known.clear()
    boxes = []
    line = ""
    for first in range(0 if leg else (len(steps) - 1) % STRETCH + 1 - STRETCH, len(steps), STRETCH):
        # With the move before it, to have the corner between the two.
        stretch = steps[max(0, first - 1) : first + STRETCH]
        if first > 0:
            row, column = row - STEPS[stretch[0]][0], column - STEPS[stretch[0]][1]
        key = stretch, row, column
        if key not in known:
            known[key] = _shape_of_leg(stretch, None, row, column, len(stretch))
        (box,), (part,), (row, column) = known[key]
        boxes.append(box)
        # Where two stretches overlap, neither one's end is a corner.
        line = line[: line.rfind(" ")] + part[part.find(" ") :] if line else part
    edges = list(zip(*boxes))  # noqa: B905
    piece = [min(edges[0]), min(edges[1]), max(edges[2]), max(edges[3]), 0, len(steps)]
    return [piece], [line], (row, column)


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


def corners_of(line: str) -> list[tuple[int, int]]:
    """The points of one of a shape's lines.

    >>> corners_of("5,5 25,5")
    [(5, 5), (25, 5)]
    """
    # Bytes, because MicroPython looks each new string up among all the names it knows.
    numbers = list(map(int, line.encode().replace(b",", b" ").split()))
    return [(numbers[at], numbers[at + 1]) for at in range(0, len(numbers), 2)]


def arrowheads(line: str, before: int, every: int, size: float, moves: int = 0) -> str:
    """An SVG path of triangles along a piece: one at the middle of every so many moves.

    Told the piece's `moves`, it saves time on a twisty one by reading only a run here and there.
    """
    # A point takes eight letters or so.
    is_twisty = 0 < 12 * moves <= every * len(line)
    if is_twisty:
        return _some_runs(line, len(line) * every // moves, _heads(size)).decode()
    return _some_moves(line, before, every, _heads(size)).decode()


def _heads(size: float) -> dict[tuple[int, int], bytes]:
    """By its heading, the path of a triangle at the middle of a move, from where the move begins."""
    half = size / 2
    tip = UNIT // 2 + half
    return {
        (1, 0): b"m%g 0l-%g %gv-%gz" % (tip, size, half, size),
        (-1, 0): b"m-%g 0l%g %gv-%gz" % (tip, size, half, size),
        (0, 1): b"m0 %gl%g -%gh-%gz" % (tip, half, size, size),
        (0, -1): b"m0 -%gl%g %gh-%gz" % (tip, half, size, size),
    }


def _some_moves(line: str, before: int, every: int, heads: dict[tuple[int, int], bytes]) -> bytes:
    corners = corners_of(line)
    x, y = corners[0]
    found = []
    skip = (every // 2 - before) % every
    for to_x, to_y in corners[1:]:
        length = (abs(to_x - x + to_y - y) + UNIT // 2) // UNIT
        while skip < length:
            right, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
            found.append(b"M%d,%d" % (x + right * skip * UNIT, y + down * skip * UNIT) + heads[right, down])
            skip += every
        skip -= length
        x, y = to_x, to_y
    return b"".join(found)


def _some_runs(line: str, stride: int, heads: dict[tuple[int, int], bytes]) -> bytes:
    """The first move of the run that follows every so many letters."""
    written = line.encode()
    found = []
    for at in range(stride // 2, len(written), stride):
        # The end of one point, and two whole ones.
        points = written[at : at + 36].split(b" ")
        if len(points) > 2:
            x, y, to_x, to_y = map(int, (points[1] + b"," + points[2]).split(b","))
            found.append(b"M" + points[1] + heads[(to_x > x) - (to_x < x), (to_y > y) - (to_y < y)])
    return b"".join(found)
