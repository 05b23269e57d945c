"""Print the least time from the start to the lever to the exit, or -1."""

import argparse
import json
from collections.abc import Callable

from solver.cli.source import add_source, read_source
from solver.cli.words import note, say
from solver.maze import Maze
from solver.route import Route
from solver.search import solve
from solver.strategies import STRATEGIES, Strategy
from solver.strategies.run import Run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--strategy", choices=STRATEGIES, metavar="NAME", help=say("help.strategy"))
    parser.add_argument("--json", action="store_true", help=say("help.solve_json"))


def run(arguments: argparse.Namespace) -> int:
    strategy = STRATEGIES.get(arguments.strategy)
    problem = arguments.problem
    count: Callable[[int], int] = problem.count if problem else int
    for maze in read_source(arguments):
        if problem and any(mark not in maze.cells for mark in problem.marks.encode()):
            route = Route((0, 0), [""]) if problem.cost(maze) == 0 else Route((0, 0), [], "exit")
        else:
            route = (
                solve(maze) if strategy is None else _by_strategy(strategy, arguments.strategy, maze, count)
            )
        if maze.lever is None and not maze.rules and not problem:
            note("no_lever")
        if arguments.json:
            fields = {"maps": maze.rows(), "moves": route.moves, "cells": route.cells}
            judged = {"problem": problem.id, "answer": count(route.cost)} if problem else {}
            print(json.dumps(fields | {"cost": route.cost, "rules": maze.rules} | judged))
        else:
            print(count(route.cost))
    return 0


def _by_strategy(strategy: Strategy, name: str, maze: Maze, count: Callable[[int], int]) -> Route:
    run = Run(strategy, maze)
    route = run.finish()
    if not run.strategy.is_shortest:
        key = "not_shortest" if route.cost < 0 else "counts_moves" if strategy.is_shortest else "shortest_is"
        note(key, strategy=name, moves=count(solve(maze).cost))
    return route
