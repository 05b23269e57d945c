"""The `convert` command, which writes a maze in another format."""

import argparse
import sys
from pathlib import Path

from solver.cli.source import add_source, read_source
from solver.cli.words import CommandError, language, note, say, system_cause
from solver.drawing.shown_answer import answer_to_show
from solver.export import PICTURES, WRITERS, writer_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--to", required=True, choices=WRITERS, metavar="FORMAT", help=say("help.choices"))
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help=say("help.output"))
    parser.add_argument("--route", action="store_true", help=say("help.route"))
    parser.add_argument("--walls", choices=("blocks", "thin"), default="blocks", help=say("help.walls"))
    parser.add_argument("--wall-colour", metavar="#RRGGBB", help=say("help.wall_colour"))
    parser.add_argument("--line-width", type=float, metavar="CELLS", help=say("help.line_width"))
    parser.add_argument("--pick", type=int, metavar="N", help=say("help.pick"))


def run(arguments: argparse.Namespace) -> int:
    name, pick, thin = arguments.to, arguments.pick, arguments.walls == "thin"
    colour, line_width = arguments.wall_colour, arguments.line_width
    writer = writer_for(name, arguments.problem, language(), thin, colour, line_width)
    has_look = thin or colour is not None or line_width is not None
    if (arguments.route or has_look) and name not in PICTURES:
        cause = "no_route_in_format" if arguments.route else "no_walls_in_format"
        raise CommandError(cause, format=name, formats=say("cli.and").join(PICTURES))
    if name == "png" and arguments.output == "-" and sys.stdout.isatty():
        raise CommandError("picture_in_terminal")
    mazes = read_source(arguments)
    if pick is not None:
        if not 1 <= pick <= len(mazes):
            raise CommandError("no_such_maze", pick=pick, count=len(mazes))
        mazes = [mazes[pick - 1]]
    if len(mazes) == 1:
        data = writer.write(mazes[0], arguments.route)
    elif writer.write_several:
        data = writer.write_several(mazes)
    else:
        raise CommandError("one_maze_only", count=len(mazes), format=name)
    # Only now is the file opened, so that a refusal leaves it as it was.
    if arguments.output == "-":
        sys.stdout.buffer.write(data)
    else:
        try:
            Path(arguments.output).write_bytes(data)
        except OSError as error:
            raise CommandError("cannot_write", file=arguments.output, cause=system_cause(error)) from None
    if arguments.route and mazes[0].rulebook.goal == "way_out" and answer_to_show(mazes[0])[0] is None:
        note("no_route_drawn")
    if name == "movingai" and mazes[0].marks():
        places = " ".join(
            f"--{mark} {place[0]},{place[1]}"
            for mark in ("start", "lever", "exit")
            if (place := getattr(mazes[0], mark))
        )
        note("marks_dropped", places=places)
    return 0
