"""What the Explain tab shows: the count of routes, the walls to remove, other reasons, and the heat map."""

from collections.abc import Generator
from typing import Any, TypedDict

# The course and `explore` import these only under fire, so the page would lack them.
import solver.rules.fire
import solver.search.escape  # noqa: F401
from solver.explain import COUNTED_RULES, Explanation, explaining
from solver.explain.distances import least_times
from solver.explain.judged import asks_for_more, judges_wording
from solver.explain.remarks import Remark, leg_remarks
from solver.explain.walls import fewest_walls
from solver.explain.walls.three_arms import is_enough_to_join_marks
from solver.explain.walls.wall_moves import MOST_STEPS
from solver.explain.work import Outcome, Work
from solver.flood import NOT_WALL, UNREACHED, Flood
from solver.maze import Maze
from solver.problems import chosen_problem
from solver.route import Route, makeup
from solver.rules.book import Rulebook
from solver.rules.classic import MARKS, WALL
from solver.rules.course import indexes_of
from solver.stand_ins import AllDigits, translated, translation_table
from ui.editing.maze_data import MazeData, is_quick_to_search, maze_of
from ui.engine.wire import RawBytes
from ui.engine.work import on_page_until_engine
from ui.parts.explain import HEAT_BANDS
from ui.parts.explain.evidence import Areas, Evidence, areas_of, evidence_of

# A longer count is shown rounded, with its digits on request.
MOST_DIGITS = 15
_LEG_LETTERS = translation_table(b"\0\1\2\3", b".123")
_WITH_TWINS = ("explain.solved_way_out", "why.on_foot", "why.fire_to_blame", "why.fire_delays")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"


class AnswerReasons(TypedDict, total=False):
    """Why a maze has its answer, ready to be shown. Counts are texts, since they can be huge.

    Where routes are counted, a maze with a `failed_leg` has nothing else. Where they are not counted there
    are the `cost` with its `verdict`, `remarks` on how it comes about, the `evidence` for them, and any
    `areas`.
    """

    cost: int
    verdict: str  # A message's key, as is the footnote.
    footnote: str | None
    remarks: list[tuple[str, dict[str, Any]]]
    evidence: Evidence
    areas: Areas
    failed_leg: str | None
    routes: str
    is_rounded: bool
    leg_routes: list[str]
    digits: RawBytes  # The number of routes in full.
    cells: int  # How many cells lie on a shortest route.
    overlay: RawBytes  # "1", "2" or "3" on the cells of either leg or of both.


class WallsToRemove(TypedDict):
    """The indexes of the walls whose removal opens a way out. A `caveat` says if they are not the fewest."""

    walls: list[int]
    caveat: tuple[str, dict[str, Any]] | None


class HeatMap(TypedDict):
    """Each cell's distance from one mark."""

    farthest: int
    to_marks: list[int]  # The distances to the start, the lever and the exit, or -1.
    has_unreached: bool
    distances: RawBytes  # A 32-bit number for each cell.
    overlay: RawBytes  # For each cell, the letter of its band of colour.


class AreaPicture(TypedDict):
    """One region or pocket."""

    overlay: RawBytes  # "*" on its cells, and "." on the others.


@on_page_until_engine(is_quick_to_search)
def reasons(data: MazeData) -> Generator[float, None, AnswerReasons]:
    """Explain a maze's answer."""
    maze = maze_of(data)
    found = yield from _with_progress(explaining(maze), 3 * len(maze.cells))
    if maze.rulebook.rules_outside(COUNTED_RULES):
        return _in_sentences(maze, found, data["problem"])
    if found.failed_leg:
        return {"failed_leg": found.failed_leg}
    with AllDigits():
        digits = str(found.shortest_routes)
        counts = [_readable(str(routes)) for routes in found.leg_routes]
    return {
        "failed_leg": None,
        "routes": _readable(digits),
        "is_rounded": len(digits) > MOST_DIGITS,
        "leg_routes": counts,
        "digits": digits.encode(),
        "cells": found.cells_on_routes,
        "overlay": translated(found.on_routes, _LEG_LETTERS),
    }


def _in_sentences(maze: Maze, found: Explanation, problem_id: str) -> AnswerReasons:
    """Return the reasons for an answer under rules whose routes are not counted."""
    book, problem = maze.rulebook, chosen_problem(problem_id)
    remarks: list[Remark] = []
    footnote = None
    if (route := found.route) and not route.failed_leg:
        remarks, footnote = _makeup_of(route, book), "why.classic_routes"
    if judged := judges_wording(problem, found.cost):
        remarks.append(("problem.reckoning", {"reckoning": judged}))
    if asks_for_more(problem):
        footnote = "why.problem_asks_more"
    remarks += found.causes + found.remarks
    verdict = ("explain.failed_" if found.cost < 0 else "explain.solved_") + book.goal
    reply: AnswerReasons = {
        "failed_leg": found.failed_leg,
        "cost": found.cost,
        "verdict": _in_unit(verdict, book),
        "footnote": footnote,
        "remarks": [(_in_unit(key, book), values) for key, values in remarks],
        "evidence": evidence_of(maze, found),
    }
    if areas := areas_of(maze, found):
        reply["areas"] = areas
    return reply


def _makeup_of(route: Route, book: Rulebook) -> list[Remark]:
    """Return a route's legs and what its cost is made of, without what the verdict or a leg has said."""
    said = ("made.way_off", "made.moves") if book.counts_moves else ("made.way_off",)
    parts: list[Remark] = [(key, dict(values)) for key, values in makeup(route, book) if key not in said]
    is_one_plain_leg = book.counts_moves and len(route.steps) == 1 and not route.way_off
    return parts if is_one_plain_leg else leg_remarks(route) + parts


def _in_unit(key: str, book: Rulebook) -> str:
    """Return a message's key or, where every move costs one, that of its twin which speaks of moves."""
    return key + "_moves" if book.counts_moves and key in _WITH_TWINS else key


@on_page_until_engine(is_quick_to_search)
def walls_to_remove(data: MazeData) -> Generator[float, None, WallsToRemove]:
    """Find the fewest walls to remove from a maze that has no way out."""
    maze = maze_of(data)
    most_work = 3 * len(maze.cells) if is_enough_to_join_marks(maze.course()) else MOST_STEPS
    removal = yield from _with_progress(fewest_walls(maze), most_work)
    return {"walls": [row * maze.width + column for row, column in removal.walls], "caveat": removal.caveat()}


@on_page_until_engine(is_quick_to_search)
def area(data: MazeData, cell: int) -> AreaPicture:
    """Return the region or the pocket that holds a cell."""
    maze = maze_of(data)
    overlay = bytearray(b"." * len(maze.cells))
    names = maze.rulebook.names
    through = maze.cells[cell : cell + 1] if "colours" in names else NOT_WALL
    for layer in Flood(maze.cells, maze.width, through, "diagonal" in names).spread([cell]):
        for at in layer:
            overlay[at] = ord("*")
    return {"overlay": bytes(overlay)}


@on_page_until_engine(is_quick_to_search)
def heat(data: MazeData, origin: str) -> Generator[float, None, HeatMap]:
    """Measure the distances from the mark whose letter is `origin`."""
    maze = maze_of(data)
    course = maze.course()
    _, nothing_held = course.first
    first = maze.places(ord(origin))[0], nothing_held
    distance = yield from _with_progress(least_times(course, first), len(maze.cells))
    if maze.rulebook.breaks:
        # A wall that can be broken still shows as a wall.
        for index in indexes_of(WALL, maze.cells):
            distance[index] = UNREACHED
    farthest, overlay = max(distance), bytearray()
    last, span = len(HEAT_BANDS) - 1, max(1, farthest)
    letters = {far: ord(HEAT_BANDS[round(far * last / span)]) for far in set(distance) - {UNREACHED}}
    letters[UNREACHED] = ord(".")
    for at in range(0, len(distance), maze.width):
        overlay += bytes([letters[far] for far in distance[at : at + maze.width]])
        yield 1.0
    # Where there are several levers or exits, the nearest counts.
    reached = [[distance[at] for at in indexes_of(mark, maze.cells) if distance[at] >= 0] for mark in MARKS]
    return {
        "farthest": farthest,
        "to_marks": [min(found, default=UNREACHED) for found in reached],
        "has_unreached": overlay.count(b".") > maze.cells.count(bytes([WALL])),
        "distances": bytes(distance),
        "overlay": bytes(overlay),
    }


def _readable(digits: str) -> str:
    """Write a count with commas or, if it is long, as a power of ten.

    >>> _readable("48620"), _readable("9996" + "0" * 20)
    ('48,620', '1.00×10²⁴')
    """
    if len(digits) <= MOST_DIGITS:
        return f"{int(digits):,}"
    rounded = str((int(digits[:4]) + 5) // 10)  # It has a fourth digit if 9.995 became 10.00.
    power = "".join([_RAISED[int(digit)] for digit in str(len(digits) + len(rounded) - 4)])
    return f"{rounded[0]}.{rounded[1:3]}×10{power}"


def _with_progress(work: Work[Outcome], expected_cells: int) -> Generator[float, None, Outcome]:
    """Run some work, and yield its progress from 0 to 1 in place of its counts of cells."""
    done = 0
    try:
        while True:
            done += next(work)
            yield min(1.0, done / expected_cells)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
