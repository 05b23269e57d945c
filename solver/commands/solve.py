"""Print the fewest moves from the start to the lever to the exit, or -1."""

import argparse
import json

from solver.search import solve
from solver.source import add_source, note, read_source
from solver.strategies import STRATEGIES
from solver.strategies.run import Run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument(
        "--strategy", choices=STRATEGIES, metavar="NAME", help="search with one of: %(choices)s"
    )
    parser.add_argument("--json", action="store_true", help="print an object with maps, moves and cells")


def run(arguments: argparse.Namespace) -> int:
    strategy = STRATEGIES.get(arguments.strategy)
    for maze in read_source(arguments):
        route = solve(maze) if strategy is None else Run(strategy, maze).finish()
        if strategy is not None and not strategy.is_shortest:
            shortest = f" The shortest here is {solve(maze).moves}." if route.moves >= 0 else ""
            note(f"{arguments.strategy} finds a route, often not the shortest.{shortest}")
        if maze.lever is None:
            note("the maze has no lever, so the exit is open from the start.")
        if arguments.json:
            print(json.dumps({"maps": maze.rows(), "moves": route.moves, "cells": route.cells}))
        else:
            print(route.moves)
    return 0
