"""Print the rows of a new, solvable maze."""

import argparse
import random
import re

from solver.generators import DEFAULT_DENSITY, GENERATORS, generate
from solver.source import note


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", choices=GENERATORS, help="one of %(choices)s")
    parser.add_argument("--size", required=True, type=_size, metavar="ROWSxCOLS", help="such as 21x31")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    parser.add_argument(
        "--density", type=float, help=f"for random: the share of walls, 0 to 1 (default: {DEFAULT_DENSITY})"
    )


def run(arguments: argparse.Namespace) -> int:
    seed = random.randrange(1_000_000) if arguments.seed is None else arguments.seed
    height, width = arguments.size
    print("\n".join(generate(arguments.kind, height, width, seed, arguments.density).rows()))
    if arguments.seed is None:
        note(f"--seed {seed} makes this maze again.")
    return 0


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if match is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size, such as 21x31")
    return int(match[1]), int(match[2])
