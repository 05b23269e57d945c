"""Writes a maze in another format. A format is one function and one line in `WRITERS`.

>>> WRITERS["csv"].write(Maze.from_rows(["SOL", "XXE"]), False)
b'S,O,L\\nX,X,E\\n'
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from solver import link
from solver.drawing.drawings import png_drawing, svg_drawing
from solver.drawing.flood_values import FloodValues
from solver.drawing.shown_answer import answer_to_show
from solver.drawing.wall_look import BLOCKS, WallLook
from solver.errors import MazeError
from solver.export import text
from solver.export.png import write_png
from solver.export.svg import write_svg
from solver.export.testcases import SUFFIXES
from solver.maze import Maze
from solver.messages import load_messages
from solver.problems import Problem
from solver.route import Route

# In cells. A line has to stay within the cells of its wall.
FINEST_LINE, BOLDEST_LINE = 0.05, 0.8


class ExportError(MazeError):
    """The error for a choice with which a maze cannot be written."""

    messages = load_messages(__file__)


def _checked(look: WallLook) -> WallLook:
    """Return a look, or raise an `ExportError` if it cannot be drawn."""
    if look.colour is not None and not re.fullmatch("#[0-9a-fA-F]{6}", look.colour):
        raise ExportError("bad_wall_colour", colour=look.colour[:20])
    if look.line_width is not None and not look.is_thin:
        raise ExportError("line_width_of_blocks")
    if look.line_width is not None and not FINEST_LINE <= look.line_width <= BOLDEST_LINE:
        raise ExportError("bad_line_width", width=look.line_width, least=FINEST_LINE, most=BOLDEST_LINE)
    return look


def _svg_of(maze: Maze, route: Route | None, look: WallLook, flood: FloodValues | None) -> bytes:
    return write_svg(svg_drawing(maze, route, look, flood))


def _png_of(maze: Maze, route: Route | None, look: WallLook, flood: FloodValues | None) -> bytes:
    return write_png(png_drawing(maze, route, look, flood), link.encode(maze))


PICTURES = {"svg": ("image/svg+xml", _svg_of), "png": ("image/png", _png_of)}


class Writer(NamedTuple):
    """How to write one format, and what its files are called."""

    suffix: str  # Without its dot.
    media_type: str
    can_show_route: bool
    write: Callable[[Maze, bool], bytes]  # A maze, and whether to show its answer.
    write_several: Callable[[Sequence[Maze]], bytes] | None = None


def _text(suffix: str, media_type: str, write: Callable[[Sequence[Maze]], str]) -> Writer:
    return Writer(
        suffix, media_type, False, lambda maze, _: write([maze]).encode(), lambda mazes: write(mazes).encode()
    )


def _picture(suffix: str, look: WallLook) -> Writer:
    media_type, draw = PICTURES[suffix]

    def write(maze: Maze, with_answer: bool) -> bytes:
        route, flood = answer_to_show(maze) if with_answer else (None, None)
        return draw(maze, route, look, flood)

    return Writer(suffix, media_type, True, write)


WRITERS = {
    "rows": _text("txt", "text/plain", text.write_rows),
    "json": _text("json", "application/json", text.write_json),
    "csv": _text("csv", "text/csv", text.write_csv),
    "movingai": Writer("map", "text/plain", False, lambda maze, _: text.write_movingai(maze).encode()),
    **{
        language: _text(suffix, "text/plain", partial(text.write_test_cases, language))
        for language, suffix in SUFFIXES.items()
    },
    **{suffix: _picture(suffix, BLOCKS) for suffix in PICTURES},
}


def writer_for(
    name: str,
    problem: Problem | None,
    speech: str = "en",
    thin: bool = False,
    wall_colour: str | None = None,
    line_width: float | None = None,
) -> Writer:
    """Return a format's writer. Test cases follow `problem`, and report in `speech`.

    The other choices are those of a picture's `WallLook`.
    """
    if name in PICTURES:
        return _picture(name, _checked(WallLook(thin, wall_colour, line_width)))
    if name not in SUFFIXES:
        return WRITERS[name]
    return _text(
        SUFFIXES[name], "text/plain", partial(text.write_test_cases, name, problem=problem, speech=speech)
    )
