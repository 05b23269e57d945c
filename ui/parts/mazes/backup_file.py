"""The backup file. The browser reads and writes its JSON: MicroPython's is quadratic in a long string."""

import json
from typing import Any

import js
from pyscript.ffi import is_none, to_js

from solver.backups import BACKUP_FORMAT
from solver.errors import MazeError
from ui.parts.mazes.backups import BACKUP_VERSION, Backup
from ui.platform import dom

# Browsers store about 5 MB for a site, and a backup holds little more than that.
MOST_BYTES = 16 * 1024 * 1024
# MicroPython's dicts have no order, and a pasted backup is known by its beginning.
_FIELDS = "format version mazes unread code standings name kind time link problem language text standing"


def backup_text(backup: Backup) -> str:
    """Return a backup as the text of its file."""
    for maze in backup["mazes"]:
        maze["time"] = float(maze["time"])  # As a whole number it would be cut to 32 bits.
    return str(js.JSON.stringify(to_js(backup), to_js(_FIELDS.split()), 2))


def read_backup(text: str) -> Backup:
    """Parse a backup file, or raise MazeError if it is none. Single entries may still be damaged.

    Words before and after its JSON are ignored, since a copied backup travels by chat or by mail.
    """
    data = dom.attempt("JSON.parse", text[text.find("{") : text.rfind("}") + 1])[1]
    version = _field_of(data, "version")
    if _field_of(data, "format") != BACKUP_FORMAT or not isinstance(version, int):
        raise MazeError("not_a_backup")
    if version > BACKUP_VERSION:
        raise MazeError("backup_newer")
    mazes, unread, code = _field_of(data, "mazes"), _field_of(data, "unread"), _field_of(data, "code")
    if not js.Array.isArray(mazes) or (version > 1 and not js.Array.isArray(code)):
        raise MazeError("not_a_backup")
    return {
        "format": BACKUP_FORMAT,
        "version": version,
        "mazes": [
            {
                "name": _field_of(maze, "name"),
                "kind": _field_of(maze, "kind"),
                "time": _time_of(maze),
                "link": _field_of(maze, "link"),
            }
            for maze in mazes
        ],
        "unread": [record for record in _list_of(unread) if isinstance(record, str)],
        "code": [
            {
                "problem": _field_of(each, "problem"),
                "language": _field_of(each, "language"),
                "text": _field_of(each, "text"),
            }
            for each in _list_of(code)
        ],
        "standings": [
            {"problem": _field_of(each, "problem"), "standing": _field_of(each, "standing")}
            for each in _list_of(_field_of(data, "standings"))
        ],
    }


def _list_of(value: Any) -> Any:
    return value if value is not None and js.Array.isArray(value) else []


def _field_of(value: Any, name: str) -> Any:
    """Return a field of a JavaScript value, or None if it lacks that or is no object."""
    is_object = value is not None and not isinstance(value, (str, int, float)) and not is_none(value)
    return getattr(value, name, None) if is_object else None


def _time_of(maze: Any) -> Any:
    # By way of text, because a whole number is cut to 32 bits as it crosses.
    if _field_of(maze, "time") is None:
        return None
    return json.loads(js.JSON.stringify(maze, to_js(["time"]))).get("time")
