"""The importer's jobs in the engine: reading any text or picture, and describing what was read."""

from collections.abc import Generator, Sequence
from functools import lru_cache
from typing import TypedDict

from solver import formats
from solver.errors import MazeError
from solver.formats.decoding import decode
from solver.formats.problem_inputs import read_problem_inputs
from solver.pictures import read_pixels
from solver.pictures.own import read_own_png
from solver.pictures.signatures import is_picture, refuse_svg
from solver.problems import chosen_problem, problem_named
from solver.reading import Found, Meaning, Reading
from solver.search import find_route, solve
from ui.editing.maze_data import MazeData, data_of, data_of_case, thumbnail_of, with_others
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal, refusal_of
from ui.parts.importer.imported import AnswerComparison, ImportedMaze, ImportNotes, ReadingChoices
from ui.parts.importer.ordinary import place_marks

SUMMARIES_AT_ONCE = 24


class PictureMaze(TypedDict):
    """The maze in a picture. `preview` has "*" along its route."""

    maze: MazeData
    notes: ImportNotes
    preview: MazeData
    is_thin: bool  # Whether it was exported with thin walls.


class ReadingQuestion(TypedDict):
    """What the person must say before a text can be read: its legend, or what its blank cells are."""

    refusal: Refusal
    legend: Sequence[Meaning]
    rules: str  # They say which letters the legend may give.
    place: str | None  # Where the blank cells are, in a question about them.
    is_error: bool  # A mark stands twice, or an odd symbol is a slip among the contest's letters.


class MazeSummary(TypedDict):
    """One of a text's several mazes, as the chooser lists it."""

    thumbnail: MazeData
    height: int
    width: int
    comparison: AnswerComparison | None


class InputContents(TypedDict, total=False):
    """What a file or a text turned out to hold: exactly one of a maze, a question or a picture."""

    imported: ImportedMaze
    question: ReadingQuestion
    picture: PictureMaze | None  # None unless we exported it: the browser decodes the others.


def read(data: RawBytes, choices: ReadingChoices, number: int) -> InputContents:
    """Read a file or a text with the person's choices, and return its maze with this number."""
    if is_picture(data):
        refuse_svg(data)
        own = read_own_png(data)
        return {"picture": _picture_maze(own) if own else None}
    try:
        reading = _reading_of(data, choices)
    except formats.BlanksQuestion as question:
        return _asking(question, [], str(question.details["place"]), is_error=False)
    except formats.LegendQuestion as question:
        legend = question.legend
        is_slip = not any(map(_is_replaced, legend)) and any(each.letter in ("O", "X") for each in legend)
        return _asking(question, legend, None, is_error=is_slip or question.key.startswith("two_"))
    imported = _imported(reading, number)
    legend, cells = reading.mazes[imported["number"]].legend, imported["maze"]["cells"]
    if any(map(_is_replaced, legend)) or choices["legend"]:
        imported["legend"], imported["is_guess"] = legend, reading.guessed_wall is not None
        imported["notes"] = [note for note in imported["notes"] if note[0] != "note.replaced"]
    place_marks(cells, choices["marks"])
    return {"imported": imported}


def _asking(error: MazeError, legend: Sequence[Meaning], place: str | None, is_error: bool) -> InputContents:
    rules = error.rules if isinstance(error, formats.LegendQuestion) else ""
    return {
        "question": {
            "refusal": refusal_of(error),
            "legend": legend,
            "rules": rules,
            "place": place,
            "is_error": is_error,
        }
    }


def _is_replaced(meaning: Meaning) -> bool:
    """Return whether a symbol stands for a letter other than itself."""
    return meaning.letter not in (None, meaning.symbol.upper()) and meaning.symbol != ""


def read_decoded(width: int, height: int, rgba: RawBytes) -> PictureMaze:
    """Find the maze in the pixels of a picture that the browser has decoded."""
    return _picture_maze(read_pixels(width, height, rgba))


def _picture_maze(reading: Reading) -> PictureMaze:
    maze, imported = reading.mazes[0].maze, _imported(reading)
    preview = data_of(maze)
    # Under rules a search may be slow or refused, which must not hold up the picture.
    if maze.start and maze.exit and maze.rulebook.is_classic:
        for row, column in find_route(maze).cells:
            if preview["cells"][row * maze.width + column] == ord("O"):
                preview["cells"][row * maze.width + column] = ord("*")
    return {
        "maze": imported["maze"],
        "notes": imported["notes"],
        "preview": preview,
        "is_thin": reading.mazes[0].is_thin,
    }


def summaries(
    data: RawBytes, choices: ReadingChoices, first: int
) -> Generator[float, None, list[MazeSummary]]:
    """Return the next batch of a text's mazes for the chooser, from the one numbered `first`."""
    batch = _reading_of(data, choices).mazes[first:][:SUMMARIES_AT_ONCE]
    made: list[MazeSummary] = []
    for found in batch:
        maze, comparison = found.maze, _compare_answer(found)
        made.append(
            {
                "thumbnail": thumbnail_of(maze),
                "height": maze.height,
                "width": maze.width,
                "comparison": comparison,
            }
        )
        yield len(made) / len(batch)
    return made


def _reading_of(data: bytes, choices: ReadingChoices) -> Reading:
    legend, blanks = tuple(choices["legend"].items()), tuple(choices["blanks"].items())
    return _read_text(data, legend, blanks, choices["problem"])


# The chooser comes back to the same text for each maze that is chosen.
@lru_cache(maxsize=1)
def _read_text(
    data: bytes, legend: tuple[tuple[str, str]], blanks: tuple[tuple[str, bool]], problem: str
) -> Reading:
    if problem:
        return read_problem_inputs(decode(data), problem_named(problem))
    return formats.read(data, None, dict(legend), dict(blanks))


def _imported(reading: Reading, number: int = 0) -> ImportedMaze:
    number = min(number, len(reading.mazes) - 1)
    found = reading.mazes[number]
    maze = data_of(found.maze, found.problem, found.title)
    if found.case:
        maze = with_others(maze, data_of_case(found.case, found.problem, found.place))
    return {
        "maze": maze,
        "notes": [("note." + note.key, note.values) for note in reading.notes],
        "count": len(reading.mazes),
        "number": number,
        "comparison": _compare_answer(found),
    }


def _compare_answer(found: Found) -> AnswerComparison | None:
    if found.answer is None:
        return None
    try:
        problem = chosen_problem(found.problem)
        moves = problem.answer(found.maze) if problem else solve(found.maze).cost
    except MazeError:
        return None  # It lacks a mark, say, which the board will tell.
    if not isinstance(moves, int):
        return None
    return {
        "outcome": "agrees" if moves == found.answer else "differs",
        "answer": found.answer,
        "moves": moves,
    }
