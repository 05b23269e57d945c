"""The `solve` command, which prints a maze's answer, or what a judge expects for it."""

import argparse
import json
from typing import TYPE_CHECKING

from solver.cli.source import add_source, read_source
from solver.cli.words import errors_naming_maze, note, say
from solver.goals.regions import Regions
from solver.goals.spreading import Spreading
from solver.maze import Maze
from solver.route import Route
from solver.search import solve
from solver.strategies import STRATEGIES
from solver.strategies.run import FloodResult, Run

if TYPE_CHECKING:  # Only a command that names a problem pays for loading them.
    from solver.problems import Problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--strategy", choices=STRATEGIES, metavar="NAME", help=say("help.strategy"))
    parser.add_argument("--json", action="store_true", help=say("help.solve_json"))


def run(arguments: argparse.Namespace) -> int:
    problem: Problem | None = arguments.problem
    mazes = read_source(arguments)
    for number, maze in enumerate(mazes, 1):
        with errors_naming_maze(number, len(mazes)):
            solution = _solution_of(maze, problem, arguments.strategy)
        if maze.lever is None and maze.rulebook.is_classic and not problem:
            note("no_lever")
        if arguments.json:
            fields = {"maps": maze.rows(), **_fields_of(solution), "cost": solution.cost, "rules": maze.rules}
            if problem:
                fields |= {"problem": problem.id, "answer": problem.scoring.value(maze, solution)}
            print(json.dumps(fields))
        else:
            print(_answer_text(maze, problem, solution))
    return 0


def _fields_of(solution: Route | Spreading | Regions) -> dict[str, object]:
    """Return what `--json` says of a solution besides its cost."""
    if isinstance(solution, Regions):
        return {"sizes": solution.sizes}
    if isinstance(solution, Spreading):
        times, width = list(solution.times), solution.width
        return {"times": [times[first : first + width] for first in range(0, len(times), width)]}
    fields: dict[str, object] = {"moves": solution.moves, "cells": solution.cells}
    if solution.way_off:
        fields["way_off"] = solution.way_off
    return fields


def _solution_of(
    maze: Maze, problem: "Problem | None", strategy_name: str | None
) -> Route | Spreading | Regions:
    """Return what the named strategy finds, with a note if that need not be the best route."""
    if problem and any(mark not in maze.cells for mark in problem.notation.marks.encode()):
        return problem.solution(maze)
    if strategy_name is None:
        return solve(maze)
    strategy = STRATEGIES[strategy_name]
    run = Run(strategy, maze)
    found = run.finish()
    if not run.strategy.is_shortest:
        key = (
            "not_shortest" if found.cost < 0 else "ignores_prices" if strategy.is_shortest else "shortest_is"
        )
        note(key, strategy=strategy_name, moves=_answer_text(maze, problem, solve(maze)))
    return solve(maze) if isinstance(found, FloodResult) else found


def _answer_text(maze: Maze, problem: "Problem | None", solution: Route | Spreading | Regions) -> str:
    return problem.answer_text(problem.scoring.value(maze, solution)) if problem else str(solution.cost)
