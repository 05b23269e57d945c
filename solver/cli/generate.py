"""The `generate` command, which prints the rows of a new, solvable maze."""

import argparse
import os
import random
import re

from solver.cli.source import add_problem, add_rules
from solver.cli.words import CommandError, note, say
from solver.explain.work import finish
from solver.generators import DEFAULT_DENSITY, generate
from solver.generators.kinds import GENERATORS
from solver.generators.lost_detail import lost_detail
from solver.generators.shapes import SHAPES, shape_named, unwritable
from solver.generators.silhouette import Silhouette
from solver.generators.tracing import traced
from solver.generators.variants import DIFFICULTIES
from solver.limits import MAX_BYTES
from solver.rows import with_rules_line
from solver.rules import rulebook


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", choices=GENERATORS, help=say("help.choices"))
    parser.add_argument("--size", required=True, type=_size, metavar="ROWSxCOLS", help=say("help.size"))
    parser.add_argument("--seed", type=int, metavar="N", help=say("help.seed"))
    parser.add_argument("--density", type=float, help=say("help.density", default=DEFAULT_DENSITY))
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help=say("help.difficulty"))
    parser.add_argument("--shape", metavar="NAME|PICTURE", help=say("help.shape", names=", ".join(SHAPES)))
    parser.add_argument("--no-lever", dest="lever", action="store_false", help=say("help.no_lever"))
    parser.add_argument("--ends", choices=["rim"], help=say("help.ends"))
    add_rules(parser)
    add_problem(parser)


def run(arguments: argparse.Namespace) -> int:
    seed = random.randrange(1_000_000) if arguments.seed is None else arguments.seed
    print(_problem_input(arguments, seed) if arguments.problem else _rows(arguments, seed))
    if arguments.seed is None:
        note("seed", seed=seed)
    return 0


def _problem_input(arguments: argparse.Namespace, seed: int) -> str:
    """Return a new input of the problem, as its judge writes it. --rules may only give its number k."""
    from solver.generators.problem_inputs import generate_input  # Only a command that names one pays.

    problem, rules = arguments.problem, rulebook(arguments.rules or "").text
    own_rules = problem.notation.rules_with(problem.notation.number_in(rules))
    for flag, is_given in (
        ("shape", arguments.shape is not None),
        ("no-lever", not arguments.lever),
        ("ends", arguments.ends is not None),
        ("rules", rules not in ("", own_rules)),
    ):
        if is_given:
            raise CommandError("problem_decides", flag=flag)
    height, width = arguments.size
    density, difficulty = arguments.density, arguments.difficulty
    maze = finish(generate_input(problem, arguments.kind, height, width, seed, density, rules, difficulty))
    if broken := problem.broken_limit(maze):
        note("problem_limit", text=say(broken[0], **broken[1]))
    return str(problem.write(maze)).rstrip("\n")


def _rows(arguments: argparse.Namespace, seed: int) -> str:
    height, width = arguments.size
    shape = None if arguments.shape is None else _shape(arguments.shape)
    maze = generate(
        arguments.kind,
        height,
        width,
        seed,
        arguments.density,
        arguments.rules or "",
        arguments.difficulty,
        shape,
        arguments.lever,
        arguments.ends,
    )
    if shape is not None and (lost := lost_detail(arguments.kind, height, width, maze.rules, shape)):
        note("lost_detail", text=say(lost[0], **lost[1]))
    return with_rules_line(maze.rules, "\n".join(maze.rows()))


def _shape(text: str) -> str | Silhouette:
    """Return what --shape stands for: a shape's name, a word, or the silhouette in a picture file.

    What looks like a file's name is never taken for a word.
    """
    if shape_named(text):
        return text
    if re.search(r"[./\\]", text) or os.path.isfile(text):
        return _silhouette_in(text)
    if not text.isupper() and not unwritable(text):
        note("shape_is_word", word=text, names=", ".join(SHAPES))
    return text


def _silhouette_in(path: str) -> Silhouette:
    from solver.pictures.decoding import decode  # Only a command that names a picture pays for these.
    from solver.pictures.signatures import is_picture

    with open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES or not is_picture(data):
        raise CommandError("shape_not_picture", file=path, limit=MAX_BYTES >> 20)
    return traced(*decode(data))


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if match is None:
        raise argparse.ArgumentTypeError(say("usage.bad_size", text=repr(text)))
    return int(match[1]), int(match[2])
