"""Write the maze in another form."""

import argparse
import sys
from pathlib import Path

from solver.errors import MazeError
from solver.export import WRITERS, route_to_show
from solver.source import add_source, note, read_source


class ConvertError(MazeError):
    messages = {  # noqa: RUF012
        "no_route_in_format": "{format} cannot show a route. --route goes with {formats}.",
        "one_maze_only": "The input has {count} mazes, and {format} holds one. Choose it with --pick N.",
        "no_such_maze": "--pick {pick} names no maze: the input has {count}, counted from 1.",
        "cannot_write": "Cannot write {file}: {cause}.",
        "picture_in_terminal": "A PNG cannot be shown in a terminal. Name a file with -o.",
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--to", required=True, choices=WRITERS, metavar="FORMAT", help="one of %(choices)s")
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help="instead of standard output")
    parser.add_argument("--route", action="store_true", help="for svg and png: draw the shortest route too")
    parser.add_argument("--pick", type=int, metavar="N", help="of several mazes, write the Nth, from 1")


def run(arguments: argparse.Namespace) -> int:
    name, pick = arguments.to, arguments.pick
    writer = WRITERS[name]
    if arguments.route and not writer.can_show_route:
        able = " and ".join(other for other in WRITERS if WRITERS[other].can_show_route)
        raise ConvertError("no_route_in_format", format=name, formats=able)
    if name == "png" and arguments.output == "-" and sys.stdout.isatty():
        raise ConvertError("picture_in_terminal")
    mazes = read_source(arguments)
    if pick is not None:
        if not 1 <= pick <= len(mazes):
            raise ConvertError("no_such_maze", pick=pick, count=len(mazes))
        mazes = [mazes[pick - 1]]
    if len(mazes) == 1:
        data = writer.write(mazes[0], arguments.route)
    elif writer.write_several:
        data = writer.write_several(mazes)
    else:
        raise ConvertError("one_maze_only", count=len(mazes), format=name)
    # Only now is the file opened, so that a refusal leaves it as it was.
    if arguments.output == "-":
        sys.stdout.buffer.write(data)
    else:
        try:
            Path(arguments.output).write_bytes(data)
        except OSError as error:
            raise ConvertError("cannot_write", file=arguments.output, cause=error.strerror) from None
    if arguments.route and route_to_show(mazes[0]) is None:
        note("no route is drawn: the maze has none, or lacks its start or its exit.")
    if name == "movingai" and mazes[0].marks():
        places = " ".join(
            f"--{mark} {place[0]},{place[1]}"
            for mark in ("start", "lever", "exit")
            if (place := getattr(mazes[0], mark))
        )
        note(f"movingai has no marks. {places} puts them back.")
    return 0
