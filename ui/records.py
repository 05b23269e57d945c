"""A maze as the browser stores it: a line of JSON, then the maze's link. See docs/formats.md."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.sheet import Fields

VERSION = 1
PREFIX = "maze-escape:"
DRAFT = PREFIX + "draft:"
LATEST = PREFIX + "latest"
CHECK = PREFIX + "check:1:"
CHECK_RUNNING = CHECK + "running"
LANGUAGE = PREFIX + "language"


def write_record(link: str, time: int, **more: str) -> str:
    return json.dumps(dict(more, version=VERSION, time=time)) + "\n" + link


def read_record(record: str) -> "Fields":
    """The record's header, with its `link`. Or just `error`, a message key, if it cannot be read."""
    line, _, link = record.partition("\n")
    try:
        header = json.loads(line)
    except ValueError:
        header = None
    if not isinstance(header, dict) or not isinstance(header.get("version"), int):
        return {"error": "store.damaged"}
    if header["version"] > VERSION:
        return {"error": "store.newer"}
    if not link or not isinstance(header.get("time"), int) or not isinstance(header.get("name", ""), str):
        return {"error": "store.damaged"}
    return header | {"link": link}
