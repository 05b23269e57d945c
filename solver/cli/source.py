"""The SOURCE argument that the commands share: a file, standard input or a share link."""

import argparse
import os
import sys

from solver import formats, link
from solver.cli.words import CommandError, note, say
from solver.limits import MAX_BYTES
from solver.maze import Maze


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=say("help.source"))
    for mark in ("start", "lever", "exit"):
        parser.add_argument(f"--{mark}", type=_position, metavar="R,C", help=say("help." + mark))
    parser.add_argument("--wall", type=int, choices=(0, 1), help=say("help.wall"))


def read_source(arguments: argparse.Namespace) -> list[Maze]:
    """The mazes that the arguments name, with their marks placed."""
    source: str = arguments.source
    data = source if link.is_link(source) and not os.path.exists(source) else _bytes_of(source)
    reading = formats.read(data, arguments.wall)
    if reading.guessed_wall is not None:
        raise CommandError("which_wall", likely=reading.guessed_wall)
    mazes = [
        found.maze.with_marks(arguments.start, arguments.lever, arguments.exit) for found in reading.mazes
    ]
    for remark in reading.notes:
        note(remark.key, **remark.values)
    return mazes


def _position(text: str) -> tuple[int, int]:
    try:
        row, column = text.split(",")
        return int(row), int(column)
    except ValueError:
        raise argparse.ArgumentTypeError(say("usage.bad_position", text=repr(text))) from None


def _bytes_of(source: str) -> bytes:
    """At most one byte more than the limit, which is enough to be refused."""
    try:
        if source == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with open(source, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        error.filename = "input" if source == "-" else source
        raise
