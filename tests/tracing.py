"""Records a solution in this process, as the page's worker does in its own."""

import os
import sys
from random import Random

from solver.checker.languages.harness.tracer import MOST_STEPS, Tracer
from solver.checker.starters import call_of
from solver.checker.tracing.findings import findings_of
from solver.checker.tracing.painter import Painter
from solver.checker.tracing.record import Record
from solver.checker.tracing.survey import survey_of
from solver.checker.tracing.truth import truth_from
from solver.problems.cases import random_case
from solver.rules.book import ALL_STEPS
from solver.search import solve


def finished(job):
    try:
        while True:
            next(job)
    except StopIteration as end:
        return end.value


def in_this_process(run, line):
    """A harness takes over standard input, the main module and the limit on recursion."""
    kept = os.dup(0), sys.modules["__main__"], sys.getrecursionlimit()
    try:
        return run(line)
    finally:
        os.dup2(kept[0], 0)
        os.close(kept[0])
        sys.modules["__main__"] = kept[1]
        sys.setrecursionlimit(kept[2])


def recorded_bytes(problem, code, maze, most_steps=MOST_STEPS):
    pieces = []
    tracer = Tracer(
        code, call_of("python", problem.signature), lambda piece, _: pieces.append(piece), most_steps
    )
    in_this_process(tracer.record, problem.write(maze).replace("\n", "|"))
    return b"".join(pieces)


def recorded(problem, code, maze, most_steps=MOST_STEPS):
    record = Record()
    finished(record.read(recorded_bytes(problem, code, maze, most_steps)))
    return record


def surveyed(problem, code, maze, most_steps=MOST_STEPS):
    return finished(survey_of(recorded(problem, code, maze, most_steps), maze, code))


def findings(problem, survey):
    return finished(findings_of(survey, problem))


def long_mazes(problem, count):
    """Seeded random mazes of 7 to 12 cells a side, whose route has six moves or more."""
    chance, mazes = Random(problem.id), []
    while len(mazes) < count:
        maze = random_case(problem, chance, chance.randint(7, 12), chance.randint(7, 12))
        if problem.is_walk(maze) and solve(maze).moves >= 6:
            mazes.append(maze)
    return mazes


def shows_the_search(survey):
    """With no choice made, the painted cells grow step by step, and join the start to an exit.

    Nine in ten are cells that can be reached, or walls beside them.
    """
    maze, last, painter = survey.ground.maze, survey.record.last, Painter(survey)
    painted, growths = set(), 0
    for step in [*range(0, last, 1 + last // 400), last]:
        painting = painter.paint(step)
        cells = painting.picture.marks | painting.picture.frontier
        growths += not cells <= painted
        painted |= cells
    truth = finished(truth_from(maze, maze.start))
    ends = {maze.start, *maze.places(ord("E"))}
    joined = [maze.start]
    for cell in joined:
        beside = [to for to in painted | ends if cell in {at for at, _ in truth.ways_in.get(to, ())}]
        joined += [to for to in beside if to not in joined]
    near = {
        (row + down, column + right) for row, column in truth.distances for down, right in ALL_STEPS.values()
    }
    strays = [
        cell for cell in painted - set(truth.distances) if survey.ground.is_floor(cell) or cell not in near
    ]
    return growths >= 4 and len(ends.intersection(joined)) > 1 and 10 * len(strays) <= len(painted)
