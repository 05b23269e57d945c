"""The SOURCE argument that the commands share: a file, standard input or a share link."""

import argparse
import codecs
import os
import sys

from solver import link
from solver.errors import MazeError
from solver.maze import Maze
from solver.rows import read_rows

MAX_BYTES = 32 * 1024 * 1024


class SourceError(MazeError):
    messages = {  # noqa: RUF012
        "file_too_big": "The input is larger than {limit} MB, which is the most.",
        "not_text": "Byte {offset} of the input is not {encoding} text. Save the file as UTF-8.",
    }


def note(text: str) -> None:
    print(f"note: {text}", file=sys.stderr)


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a file, - for standard input, or a share link")
    for mark in ("start", "lever", "exit"):
        parser.add_argument(
            f"--{mark}", type=_position, metavar="R,C", help=f"put the {mark} at this row and column, from 0"
        )


def read_source(arguments: argparse.Namespace) -> list[Maze]:
    """The mazes that the arguments name, with their marks placed."""
    source: str = arguments.source
    text = source if link.is_link(source) and not os.path.exists(source) else _read_text(source)
    maze = link.decode(text) if link.is_link(text) else read_rows(text)
    return [maze.with_marks(arguments.start, arguments.lever, arguments.exit)]


def _position(text: str) -> tuple[int, int]:
    try:
        row, column = text.split(",")
        return int(row), int(column)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a row and a column, such as 0,4") from None


def _read_text(source: str) -> str:
    if source == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with open(source, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise SourceError("file_too_big", limit=MAX_BYTES >> 20)
    # Windows PowerShell's ">" writes UTF-16.
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise SourceError("not_text", offset=error.start, encoding="UTF-16" if utf16 else "UTF-8") from None
