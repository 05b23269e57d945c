"""The jobs that write a maze in a format, and a set of mazes as pictures."""

import io
import zipfile
from collections.abc import Generator
from typing import TypedDict

from solver.export import Writer, writer_for
from solver.problems import chosen_problem
from ui.editing.maze_data import MazeData, case_of, maze_of
from ui.engine.wire import RawBytes


class ExportChoices(TypedDict):
    """What the dialog says of how to write a maze."""

    format: str
    with_answer: bool
    speech: str  # The language in which a test file reports.
    wall_colour: str
    line_width: float  # It counts only for thin walls.


class ExportedFile(TypedDict):
    """An exported file, as the engine sends it to the page."""

    suffix: str
    media_type: str
    data: RawBytes


def write(maze: MazeData, thin: bool, choices: ExportChoices) -> ExportedFile:
    """Return the maze as a file.

    A format that can hold several mazes gets all those of the input. A picture is of the one that shows.
    """
    writer = _writer(maze, thin, choices)
    if "others" in maze and writer.write_several:
        data = writer.write_several(case_of(maze))
    else:
        data = writer.write(maze_of(maze), choices["with_answer"] and writer.can_show_route)
    return {"suffix": writer.suffix, "media_type": writer.media_type, "data": data}


def write_set(
    mazes: list[tuple[MazeData, bool]], choices: ExportChoices
) -> Generator[float, None, ExportedFile]:
    """Return a ZIP file with a picture of each maze, and perhaps of its key.

    Each maze comes with whether its walls are thin.
    """
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for number, (data, thin) in enumerate(mazes, 1):
            yield (number - 1) / len(mazes)
            maze, writer = maze_of(data), _writer(data, thin, choices)
            files.writestr(f"maze-{number:02}.{writer.suffix}", writer.write(maze, False))
            if choices["with_answer"] and maze.has_needed_marks():
                files.writestr(f"maze-{number:02}-key.{writer.suffix}", writer.write(maze, True))
    return {"suffix": "zip", "media_type": "application/zip", "data": archive.getvalue()}


def _writer(maze: MazeData, thin: bool, choices: ExportChoices) -> Writer:
    problem, line_width = chosen_problem(maze["problem"]), choices["line_width"] if thin else None
    return writer_for(choices["format"], problem, choices["speech"], thin, choices["wall_colour"], line_width)
