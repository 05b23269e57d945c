"""The keys of the browser's storage, and the record in which it holds a maze.

A record is a line of JSON, and then the maze's link. See docs/reference/stored-formats.md.
"""

import json
from typing import TypedDict

VERSION = 1
PREFIX = "maze-escape:"
DRAFT = PREFIX + "draft:"
SAVED = PREFIX + "saved:"
LATEST = PREFIX + "latest"  # The key of the maze that was open last, in any tab.
LATEST_DRAWN = PREFIX + "latest-drawn"
CHECK = PREFIX + "check:1:"  # Begins the keys of the person's code, and of the Check tab's settings.
CHECK_LANGUAGE, CHECK_RUNNING = CHECK_SETTINGS = (CHECK + "language", CHECK + "running")
STANDING = PREFIX + "standing:1:"
LESSON_STEP = PREFIX + "lesson:1"  # The number of the step to resume at.
LESSON_OPEN = LESSON_STEP + ":open"  # It is there until the person leaves the lesson, or finishes it.
LANGUAGE = PREFIX + "language"
THEME = PREFIX + "theme"
WALLS = PREFIX + "walls"

# How much a maze is the person's own: given by the page or a link, imported by them, or edited by them.
GIVEN, IMPORTED, DRAWN = KINDS = ("given", "imported", "drawn")


class MazeRecord(TypedDict, total=False):
    """A stored maze. A record that cannot be read has only `error`, a message key."""

    error: str
    link: str
    time: int  # In milliseconds since 1970.
    # New at every write. A tab that finds another stamp than the one it last saw saves under a new key, so
    # two tabs never write over each other.
    stamp: str
    kind: str  # One of `KINDS`.
    name: str  # Only a saved maze has one.
    saved: str  # In a draft, the saved maze that it came from: see `saved_as`.


def kind_of(record: MazeRecord) -> str:
    """Return one of `KINDS` for a record. The first release stored none, so its name decides."""
    if record.get("kind") in KINDS:
        return record["kind"]
    return IMPORTED if record.get("name") else DRAWN


def saved_as(key: str, link: str) -> str:
    """Return a text that identifies one version of a saved maze: its key, and its link's checksum."""
    return key + " " + link[-8:]


def write_record(link: str, time: int, **more: str) -> str:
    """Return the text to store for a maze. `more` holds further fields of `MazeRecord`."""
    return json.dumps(dict(more, version=VERSION, time=time)) + "\n" + link


def read_record(text: str) -> MazeRecord:
    """Parse a stored text. A damaged one, or one from a newer release, gives only an `error`."""
    line, _, link = text.partition("\n")
    try:
        header = json.loads(line)
    except ValueError:
        header = None
    if not isinstance(header, dict) or not isinstance(header.get("version"), int):
        return {"error": "store.damaged"}
    if header["version"] > VERSION:
        return {"error": "store.newer"}
    if (
        not link
        or not isinstance(header.get("time"), int)
        or not all(isinstance(header.get(name, ""), str) for name in ("name", "saved"))
    ):
        return {"error": "store.damaged"}
    header["link"] = link
    return header  # type: ignore[return-value]
