"""Print the fewest moves from the start to the lever to the exit, or -1."""

import argparse
import json

from solver.cli.source import add_source, read_source
from solver.cli.words import note, say
from solver.search import solve
from solver.strategies import STRATEGIES
from solver.strategies.run import Run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--strategy", choices=STRATEGIES, metavar="NAME", help=say("help.strategy"))
    parser.add_argument("--json", action="store_true", help=say("help.solve_json"))


def run(arguments: argparse.Namespace) -> int:
    strategy = STRATEGIES.get(arguments.strategy)
    for maze in read_source(arguments):
        route = solve(maze) if strategy is None else Run(strategy, maze).finish()
        if strategy is not None and not strategy.is_shortest:
            key = "shortest_is" if route.moves >= 0 else "not_shortest"
            note(key, strategy=arguments.strategy, moves=solve(maze).moves)
        if maze.lever is None:
            note("no_lever")
        if arguments.json:
            print(json.dumps({"maps": maze.rows(), "moves": route.moves, "cells": route.cells}))
        else:
            print(route.moves)
    return 0
