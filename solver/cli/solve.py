"""Print the least time from the start to the lever to the exit, or -1."""

import argparse
import json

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
    for maze in read_source(arguments):
        route = solve(maze) if strategy is None else _by_strategy(strategy, arguments.strategy, maze)
        if maze.lever is None and not maze.rules:
            note("no_lever")
        if arguments.json:
            fields = {"maps": maze.rows(), "moves": route.moves, "cells": route.cells}
            print(json.dumps(fields | {"cost": route.cost, "rules": maze.rules}))
        else:
            print(route.cost)
    return 0


def _by_strategy(strategy: Strategy, name: str, maze: Maze) -> Route:
    run = Run(strategy, maze)
    route = run.finish()
    if not run.strategy.is_shortest:
        key = "not_shortest" if route.cost < 0 else "counts_moves" if strategy.is_shortest else "shortest_is"
        note(key, strategy=name, moves=solve(maze).cost)
    return route
