"""Print the rows of a new, solvable maze."""

import argparse
import random
import re

from solver.cli.source import add_rules
from solver.cli.words import note, say
from solver.generators import DEFAULT_DENSITY, GENERATORS, generate
from solver.rows import with_rules_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", choices=GENERATORS, help=say("help.choices"))
    parser.add_argument("--size", required=True, type=_size, metavar="ROWSxCOLS", help=say("help.size"))
    parser.add_argument("--seed", type=int, metavar="N", help=say("help.seed"))
    parser.add_argument("--density", type=float, help=say("help.density", default=DEFAULT_DENSITY))
    add_rules(parser)


def run(arguments: argparse.Namespace) -> int:
    seed = random.randrange(1_000_000) if arguments.seed is None else arguments.seed
    height, width = arguments.size
    maze = generate(arguments.kind, height, width, seed, arguments.density, arguments.rules or "")
    print(with_rules_line(maze.rules, "\n".join(maze.rows())))
    if arguments.seed is None:
        note("seed", seed=seed)
    return 0


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if match is None:
        raise argparse.ArgumentTypeError(say("usage.bad_size", text=repr(text)))
    return int(match[1]), int(match[2])
