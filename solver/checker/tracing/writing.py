"""Recorded values as Python would write them, cut short."""

from collections.abc import Iterable
from typing import Any

from solver.checker.tracing.record import Record

ROOM, ROOM_FOR_LAST = 110, 24


def summarised(record: Record, value: Any, step: int) -> str:
    """What is cut short shows its length, and a list its last entry, since a stack works there."""
    text = written(record, value, step, ROOM)
    box = record.boxes[value] if type(value) is bytes else None
    head, cut, closing = text.rpartition(", …")
    if box is None or box.kind == "object" or not cut or closing not in ("]", "])", "}"):
        return text
    contents = box.at(step)
    last = ", " + written(record, contents[-1], step, ROOM_FOR_LAST) if box.kind == "sequence" else ""
    return f"{head}{cut}{last}{closing} len={len(contents)}"


def written(record: Record, value: Any, step: int, room: int) -> str:
    if value is ...:
        return "…"
    if type(value) is bytes:
        box = record.boxes[value]
        contents = box.at(step)
        if box.kind == "object":
            return _joined(record, box.title + "(", contents.items(), ")", step, room, "=")
        if box.kind == "dict":
            return _joined(record, "{", contents.items(), "}", step, room, ": ")
        if box.kind == "set":
            return _joined(record, "{", contents, "}", step, room) if contents else "set()"
        ends = ("[", "]") if box.title == "list" else (box.title + "([", "])")
        return _joined(record, ends[0], contents, ends[1], step, room)
    if type(value) is tuple:
        return _joined(record, "(", value, ",)" if len(value) == 1 else ")", step, room)
    if type(value) is list:
        return _joined(record, "[", value, "]", step, room)
    if type(value) is frozenset:
        return _joined(record, "frozenset({", value, "})", step, room) if value else "frozenset()"
    if type(value) is int and value.bit_length() > 256:
        return f"{value:#x}"[:40] + "…"  # Python refuses to write a very long number in decimal.
    if type(value) is str and len(value) > max(room, 12):
        return repr(value[: max(room, 12)]) + "…"
    return repr(value)


def _joined(
    record: Record, opening: str, items: Iterable[Any], closing: str, step: int, room: int, sign: str = ""
) -> str:
    parts, room = list[str](), room - len(opening) - len(closing)
    shortest = 4 if opening == "(" else 0  # Half a position would be no use.
    for item in items:
        if room <= 0 and (len(parts) >= shortest or room < -20):
            parts.append("…")
            break
        label = "" if not sign else (item[0] if sign == "=" else written(record, item[0], step, room)) + sign
        parts.append(label + written(record, item[1] if sign else item, step, room - len(label)))
        room -= len(parts[-1]) + 2
    return opening + ", ".join(parts) + closing
