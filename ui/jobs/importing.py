"""Jobs for the importer: the full reader, and what the page shows of its reading."""

from collections.abc import Generator
from functools import lru_cache
from typing import Any

from solver import formats, solve
from solver.formats.reading import Found, Reading
from solver.pictures import check_picture, is_picture, read_own_png, read_pixels
from ui.jobs import create, fields_of

Fields = dict[str, Any]
PREVIEWS_AT_ONCE = 24


def read(request: Fields) -> Fields:
    """One of the mazes in `data`. A picture that is not our own is left for the browser to decode."""
    data, wall = request["data"], request["wall"]
    if is_picture(data):
        check_picture(data)
        own = read_own_png(data)
        return {"is_picture": True} | (_describe(own, 0) if own else {})
    reading = _read_text(data, wall)
    return _describe(reading, request["number"]) | {"wall": reading.guessed_wall if wall is None else wall}


def read_decoded(request: Fields) -> Fields:
    return _describe(read_pixels(request["width"], request["height"], request["rgba"]), 0)


def previews(request: Fields) -> Generator[float, None, Fields]:
    """Thumbnails of the mazes from `first` on. Their cells travel together, outside the JSON."""
    batch = _read_text(request["data"], request["wall"]).mazes[request["first"] :][:PREVIEWS_AT_ONCE]
    entries: list[Fields] = []
    cells = bytearray()
    for found in batch:
        small = create.shrink(found.maze)
        start = len(cells)
        cells += small.pop("cells").encode()
        size = found.maze.height, found.maze.width
        entries.append(small | {"from": start, "to": len(cells), "size": size, "verdict": _verdict(found)})
        yield len(entries) / len(batch)
    return {"previews": entries, "cells": bytes(cells)}


# The picker comes back to the same text for each maze that is chosen.
@lru_cache(maxsize=1)
def _read_text(data: bytes, wall: int | None) -> Reading:
    return formats.read(data, wall)


def _describe(reading: Reading, number: int) -> Fields:
    number = min(number, len(reading.mazes) - 1)
    found = reading.mazes[number]
    return fields_of(found.maze) | {
        "number": number,
        "count": len(reading.mazes),
        "verdict": _verdict(found),
        "notes": [["note." + note.key, note.values] for note in reading.notes],
    }


def _verdict(found: Found) -> Fields | None:
    """Whether the answer that stood beside a maze is right, if there was one and the maze can be solved."""
    if found.answer is None or found.maze.start is None or found.maze.exit is None:
        return None
    moves = solve(found.maze).moves
    outcome = "agrees" if moves == found.answer else "differs"
    return {"outcome": outcome, "answer": found.answer, "moves": moves}
