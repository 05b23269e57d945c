"""The full reader, and what the page shows of its reading."""

from collections.abc import Generator
from functools import lru_cache
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from solver import formats
from solver.pictures import check_picture, is_picture, read_own_png, read_pixels
from solver.reading import Found, Reading
from solver.search import solve
from ui.editing.maze_data import MazeData, data_of, thumbnail_of
from ui.engine.wire import RawBytes

PREVIEWS_AT_ONCE = 24
# Message keys, with their values.
Remarks: TypeAlias = list[tuple[str, dict[str, Any]]]


class Comparison(TypedDict):
    """Of the `answer` that stood beside a maze with the right one."""

    outcome: Literal["agrees", "differs"]
    answer: int
    moves: int


class Imported(TypedDict):
    """The maze with this `number`, of the `count` in an input."""

    maze: MazeData
    notes: Remarks
    count: int
    number: NotRequired[int]
    comparison: NotRequired[Comparison | None]
    wall: NotRequired[int | None]  # The digit that was read as one.


class Preview(TypedDict):
    thumbnail: MazeData
    height: int
    width: int
    comparison: Comparison | None


class Contents(TypedDict):
    is_picture: bool
    imported: Imported | None  # None for a picture that is not our own, which the browser has to decode.


def read(data: RawBytes, wall: int | None, number: int) -> Contents:
    if is_picture(data):
        check_picture(data)
        own = read_own_png(data)
        return {"is_picture": True, "imported": _describe(own) if own else None}
    reading = _read_text(data, wall)
    imported = _describe(reading, number)
    imported["wall"] = reading.guessed_wall if wall is None else wall
    return {"is_picture": False, "imported": imported}


def read_decoded(width: int, height: int, rgba: RawBytes) -> Imported:
    return _describe(read_pixels(width, height, rgba))


def previews(data: RawBytes, wall: int | None, first: int) -> Generator[float, None, list[Preview]]:
    batch = _read_text(data, wall).mazes[first:][:PREVIEWS_AT_ONCE]
    made: list[Preview] = []
    for found in batch:
        maze, comparison = found.maze, _compare(found)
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


# The picker comes back to the same text for each maze that is chosen.
@lru_cache(maxsize=1)
def _read_text(data: bytes, wall: int | None) -> Reading:
    return formats.read(data, wall)


def _describe(reading: Reading, number: int = 0) -> Imported:
    number = min(number, len(reading.mazes) - 1)
    found = reading.mazes[number]
    return {
        "maze": data_of(found.maze),
        "notes": [("note." + note.key, note.values) for note in reading.notes],
        "count": len(reading.mazes),
        "number": number,
        "comparison": _compare(found),
    }


def _compare(found: Found) -> Comparison | None:
    if found.answer is None or found.maze.start is None or found.maze.exit is None:
        return None
    moves = solve(found.maze).moves
    return {
        "outcome": "agrees" if moves == found.answer else "differs",
        "answer": found.answer,
        "moves": moves,
    }
