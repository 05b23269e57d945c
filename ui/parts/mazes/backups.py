"""The backup file. The browser reads and writes its JSON: MicroPython's is quadratic in a long string."""

import json
from typing import Any

import js
from pyscript.ffi import is_none, to_js

from solver.errors import MazeError
from ui.parts.mazes.library import BACKUP_FORMAT, BACKUP_VERSION, Library
from ui.platform import dom

# Browsers store about 5 MB for a site, so nothing larger can be a backup of it.
MOST_BYTES = 16 * 1024 * 1024


def backup_text(library: Library) -> str:
    backup = library.backup()
    for maze in backup["mazes"]:
        maze["time"] = float(maze["time"])  # As a whole number it would be cut to 32 bits.
    return str(js.JSON.stringify(to_js(backup), None, 2))


def restore_backup(library: Library, text: str) -> tuple[int, int, list[int]]:
    data = dom.attempt("JSON.parse", text)[1]
    version = _get(data, "version")
    if _get(data, "format") != BACKUP_FORMAT or not isinstance(version, int):
        raise MazeError("not_a_backup")
    if version > BACKUP_VERSION:
        raise MazeError("backup_newer")
    mazes, unread = _get(data, "mazes"), _get(data, "unread")
    if not js.Array.isArray(mazes):
        raise MazeError("not_a_backup")
    return library.restore(
        [{"name": _get(maze, "name"), "time": _time(maze), "link": _get(maze, "link")} for maze in mazes],
        [record for record in unread if isinstance(record, str)] if js.Array.isArray(unread) else [],
    )


def _get(value: Any, name: str) -> Any:
    is_object = value is not None and not isinstance(value, (str, int, float)) and not is_none(value)
    return getattr(value, name, None) if is_object else None


def _time(maze: Any) -> Any:
    # By way of text, because a whole number is cut to 32 bits as it crosses.
    if _get(maze, "time") is None:
        return None
    return json.loads(js.JSON.stringify(maze, to_js(["time"]))).get("time")
