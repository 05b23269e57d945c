"""Where a route's lines run. Passes along one stretch lie side by side, in lanes.

This is the slow part of drawing a route, and is the same at every size. So it is done beside the search,
and its result is plain data that the engine can send to the page.
"""

from collections.abc import Sequence
from typing import TypedDict

from solver.drawing.maze_shapes import lettered_ground
from solver.drawing.route_lines import LEG_COLOURS, UNIT
from solver.maze import Position
from solver.route import JUMP, Route, split_at_turns
from solver.rules.book import ALL_STEPS, Rulebook

# A lane lies so many `UNIT`s to the right of the cells' middles, or below them if it is level. A pass takes
# the first that is free. These are as seen by the walker,
LANES_KEEPING_RIGHT = (2, -2, 0, 4, -4, 1, -1, 3, -3)
# and these as seen on the board, for cells that have a letter in their top left corner.
LANES_CLEAR_OF_LETTERS = (0, 2, -2, 4, -4, 1, -1, 3, -3)
# Past this many moves in view, lines are too slow to stroke and too close to tell apart.
CROWDED_MOVES = 20_000
# Up to this many moves, a leg is quicker to stroke whole than in pieces, and lanes are quick to work out.
SHORT_MOVES = 4000
# Past this many moves, a route of one or two legs does without the search for lanes.
LONG_MOVES = 500
MOST_SIGNS = 4000
_BURST = "m0-4.6l1.1 2.8 2.8-1.4-1.4 2.6 2.2 1.6-2.8.5.5 3-2.4-2-2.2 2.1.3-3-2.8-.7 2.3-1.5-1.4-2.7 2.7 1.4z"


class LinePiece(TypedDict):
    """A part of a leg, with the box around it in `UNIT`s, so that the page strokes only what is in view."""

    leg: int
    is_jump: bool  # Whether it jumps from each of its points to the next.
    repeat: int  # How often the route has made the same jumps before.
    way_off: str  # The direction of its last step, if that leaves the board.
    left: int
    top: int
    right: int
    bottom: int
    before: int  # The leg's moves up to here.
    moves: int


class RouteGeometry(TypedDict):
    """The lines of a route, and the places of its signs."""

    pieces: list[LinePiece]
    lines: str  # The pieces' points as "x,y x,y ...", a piece to a line.
    overlay: bytes | None  # A letter for each cell, to colour it by when there are no lines or too many.
    ends: Sequence[Position | None]  # The cell of each leg's number, if it is shown.
    stops: str  # Where slides end, as a path in `UNIT`s,
    cracks: str  # and where walls are broken.


class _Section:
    """A part of a leg: straight `runs` of steps from its one cell, or else jumps between its `cells`."""

    def __init__(self, leg: int, cells: list[Position], runs: list[str]) -> None:
        self.leg, self.cells, self.runs = leg, cells, runs
        self.lanes: list[int] = []  # One for each run.
        self.repeat = 0  # For jumps, as in `LinePiece`.


def overlay_geometry(overlay: bytes | None) -> RouteGeometry:
    """Return a geometry with no lines, which only colours cells: "*" for reached, or a leg's digit."""
    return {"pieces": [], "lines": "", "overlay": overlay, "ends": [], "stops": "", "cracks": ""}


def route_geometry(
    route: Route, height: int, width: int, book: Rulebook, legs: Sequence[int] | None = None
) -> RouteGeometry:
    """Work out a route's lines. With `legs`, only those are kept, in the lanes that they have among all."""
    shown = range(len(route.steps)) if legs is None else legs
    moves = sum([len(steps) for steps in route.steps])
    ends = _leg_ends(route)
    sections = _sections(route, ends)
    orders = _lane_orders(book)
    if moves <= (LONG_MOVES if len(ends) <= 2 else SHORT_MOVES):
        _choose_lanes(sections, width, orders)
    else:
        # Keeping right is enough for two shortest legs. They share a stretch only in opposite directions,
        # since one is nearing the lever and the other is leaving it.
        for section in sections:
            section.lanes = [orders[run[0]][0] if len(ends) > 1 else 0 for run in section.runs]
    sections = [section for section in sections if section.leg in shown]

    geometry = overlay_geometry(_overlay(sections, height, width) if moves > CROWDED_MOVES else None)
    leaves = route.way_off and len(ends) - 1 in shown
    if leaves:
        _add_step(sections, len(ends) - 1, ends[-1], route.way_off)
    _add_lines(geometry, sections, max(256, moves // 400) if moves > SHORT_MOVES else SHORT_MOVES)
    if leaves:
        geometry["pieces"][-1]["way_off"] = route.way_off
    if not book.is_classic and len(ends) > 1:
        geometry["ends"] = [cell if leg in shown else None for leg, cell in enumerate(ends)]
    stops, broken = route.stops, route.broken
    if len(shown) < len(route.steps):
        passed = {cell for leg in shown for cell in route.legs[leg]}
        stops, broken = [[cell for cell in cells if cell in passed] for cells in (stops, broken)]
    geometry["stops"], geometry["cracks"] = _signs(stops, "h.01"), cracks(broken)
    return geometry


def route_overlay(route: Route, height: int, width: int) -> bytes:
    """Return a letter for each cell: the digit of the last leg's colour there, or else a zero byte."""
    return _overlay(_sections(route, _leg_ends(route)), height, width)


def cracks(cells: list[Position]) -> str:
    """Return a path, in `UNIT`s, with a burst on each cell."""
    return _signs(cells, _BURST)


def _signs(cells: list[Position], outline: str) -> str:
    return "".join(["M%d %d" % middle_of(cell) + outline for cell in cells[:MOST_SIGNS]])  # noqa: UP031


def middle_of(cell: Position) -> tuple[int, int]:
    """Return the x and y of a cell's middle, in `UNIT`s."""
    return cell[1] * UNIT + UNIT // 2, cell[0] * UNIT + UNIT // 2


def _leg_ends(route: Route) -> list[Position]:
    """Return the last cell of each leg. Counting its steps is far quicker than listing its cells."""
    if any(JUMP in steps for steps in route.steps):
        return [cells[-1] for cells in route.legs]
    row, column = route.start
    ends = []
    for steps in route.steps:
        for direction, (down, right) in ALL_STEPS.items():
            count = steps.count(direction)
            row, column = row + down * count, column + right * count
        ends.append((row, column))
    return ends


def _sections(route: Route, ends: list[Position]) -> list[_Section]:
    sections = []
    jumps_made: dict[bytes, int] = {}
    for leg, steps in enumerate(route.steps):
        runs = split_at_turns(steps)
        if JUMP not in steps:
            sections.append(_Section(leg, [ends[leg - 1] if leg else route.start], runs))
            continue
        cells, at = route.legs[leg], 0
        for run in runs:
            if run[0] == JUMP:
                sections += _jump_sections(leg, cells[at : at + len(run) + 1], jumps_made)
            elif at and sections[-1].runs:
                sections[-1].runs.append(run)
            else:
                sections.append(_Section(leg, [cells[at]], [run]))
            at += len(run)
    return sections


def _jump_sections(leg: int, cells: list[Position], made: dict[bytes, int]) -> list[_Section]:
    """Return the jumps between these cells, split by how often each was `made` before, and count them."""
    sections: list[_Section] = []
    for at in range(1, len(cells)):
        jump = b"%d %d %d %d" % (cells[at - 1] + cells[at])  # MicroPython hashes tuples of numbers badly.
        repeat = made.get(jump, 0)
        made[jump] = repeat + 1
        if not sections or sections[-1].repeat != repeat:
            sections.append(_Section(leg, [cells[at - 1]], []))
            sections[-1].repeat = repeat
        sections[-1].cells.append(cells[at])
    return sections


def _add_step(sections: list[_Section], leg: int, cell: Position, direction: str) -> None:
    """Lengthen the last leg, which ends on this cell, by one step."""
    if not sections[-1].runs:
        sections.append(_Section(leg, [cell], []))
    last = sections[-1]
    if last.runs and last.runs[-1][0] == direction:
        last.runs[-1] += direction
    else:
        last.runs.append(direction)
        last.lanes.append(0)


def _shifts(width: int) -> dict[str, int]:
    """Return how far a step in each direction changes a cell's index."""
    return {direction: down * width + right for direction, (down, right) in ALL_STEPS.items()}


def _overlay(sections: list[_Section], height: int, width: int) -> bytes:
    letters, shifts = bytearray(height * width), _shifts(width)
    for section in sections:
        digit = ord("1") + section.leg % LEG_COLOURS
        for row, column in section.cells:
            cell = row * width + column
            letters[cell] = digit
        for run in section.runs:
            shift, length = shifts[run[0]], len(run)
            while length:
                length -= 1
                cell += shift
                letters[cell] = digit
    return bytes(letters)


def _lane_orders(book: Rulebook) -> dict[str, list[int]]:
    """Return the lanes that a pass in each direction tries in turn."""
    if lettered_ground(book):
        return {direction: list(LANES_CLEAR_OF_LETTERS) for direction in ALL_STEPS}
    to_right = {direction: -down or right for direction, (down, right) in ALL_STEPS.items()}
    return {direction: [side * lane for lane in LANES_KEEPING_RIGHT] for direction, side in to_right.items()}


def _choose_lanes(sections: list[_Section], width: int, orders: dict[str, list[int]]) -> None:
    """Give each run a lane of its own where another pass shares its way, and the middle where none does."""
    shifts = _shifts(width)
    # By the size of a shift and then by lane, the steps taken there. A step goes by its lower cell.
    taken: dict[int, dict[int, set[int]]] = {abs(shift): {} for shift in shifts.values()}
    passes = []
    for section in sections:
        cell = section.cells[0][0] * width + section.cells[0][1]
        for run in section.runs:
            shift = shifts[run[0]]
            end = cell + shift * len(run)
            steps, lanes = range(min(cell, end), max(cell, end), abs(shift)), taken[abs(shift)]
            for lane in orders[run[0]]:
                if lanes.setdefault(lane, set()).isdisjoint(steps):
                    break
            lanes[lane].update(steps)
            passes.append((section, lane, steps, lanes))
            cell = end
    for section, lane, steps, lanes in passes:
        others = [other for other in lanes if other != lane and not lanes[other].isdisjoint(steps)]
        section.lanes.append(lane if others else 0)


def _add_lines(geometry: RouteGeometry, sections: list[_Section], most: int) -> None:
    """Add the sections' lines, in pieces of about `most` moves."""
    lines = []
    leg = before = 0
    for section in sections:
        if section.leg != leg:
            leg, before = section.leg, 0
        pieces = _step_pieces(section, most) if section.runs else _jump_pieces(section, most)
        for points, moves in pieces:
            across, down = points[::2], points[1::2]
            geometry["pieces"].append(
                {
                    "leg": leg,
                    "is_jump": not section.runs,
                    "repeat": section.repeat,
                    "way_off": "",
                    "left": min(across),
                    "top": min(down),
                    "right": max(across),
                    "bottom": max(down),
                    "before": before,
                    "moves": moves,
                }
            )
            lines.append(("%d,%d " * len(across) % tuple(points))[:-1])
            before += moves
    geometry["lines"] = "\n".join(lines)


def _jump_pieces(section: _Section, most: int) -> list[tuple[list[int], int]]:
    parts = [section.cells[at : at + most + 1] for at in range(0, len(section.cells) - 1, most)]
    return [([number for cell in cells for number in middle_of(cell)], len(cells) - 1) for cells in parts]


def _step_pieces(section: _Section, most: int) -> list[tuple[list[int], int]]:
    """Return each piece's corners, as x, y, x, y..., and its number of moves."""
    runs, lanes = _cut_long_runs(section.runs, section.lanes, most)
    x, y = middle_of(section.cells[0])
    turns: dict[tuple[str, int, str, int], list[tuple[int, int]]] = {}  # The same few come again and again.
    pieces = []
    points: list[int] = []
    moves, last_direction, last_lane = 0, runs[0][0], lanes[0]
    for run, lane in zip(runs, lanes, strict=False):
        direction, length = run[0], len(run)
        turn = (last_direction, last_lane, direction, lane)
        if turn not in turns:
            turns[turn] = _turning_points(*turn)
        for aside_x, aside_y in turns[turn]:
            points.append(x + aside_x)
            points.append(y + aside_y)
        if moves >= most:
            pieces.append((points, moves))
            points, moves = points[-2:], 0
        down, right = ALL_STEPS[direction]
        x += right * length * UNIT
        y += down * length * UNIT
        moves += length
        last_direction, last_lane = direction, lane
    aside_x, aside_y = _aside(last_direction, last_lane)
    return pieces + [(points + [x + aside_x, y + aside_y], moves)]


def _aside(direction: str, lane: int) -> tuple[int, int]:
    """Return the x and y of a lane, from the middle of a cell."""
    return (lane, 0) if ALL_STEPS[direction][0] else (0, lane)


def _turning_points(direction: str, lane: int, next_direction: str, next_lane: int) -> list[tuple[int, int]]:
    """Return where a line passes from one lane to the next, from the cell's middle.

    That is the point at which they cross, if it lies in the cell, and otherwise a point on each.
    """
    (down, right), (next_down, next_right) = ALL_STEPS[direction], ALL_STEPS[next_direction]
    leaves, enters = _aside(direction, lane), _aside(next_direction, next_lane)
    cross = right * next_down - down * next_right
    if abs(cross) == 1:
        ahead = cross * ((enters[0] - leaves[0]) * next_down - (enters[1] - leaves[1]) * next_right)
        x, y = leaves[0] + ahead * right, leaves[1] + ahead * down
        if max(abs(x), abs(y)) < UNIT // 2:
            return [(x, y)]
    return [leaves] if leaves == enters else [leaves, enters]


def _cut_long_runs(runs: list[str], lanes: list[int], most: int) -> tuple[list[str], list[int]]:
    if max(map(len, runs)) <= most:
        return runs, lanes
    cuts = [(number, at) for number, run in enumerate(runs) for at in range(0, len(run), most)]
    return [runs[number][at : at + most] for number, at in cuts], [lanes[number] for number, _ in cuts]
