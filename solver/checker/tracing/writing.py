"""Recorded values as Python would write them, cut short."""

from collections.abc import Iterable
from typing import Any

from solver.checker.tracing.record import Record


def written(record: Record, value: Any, step: int, room: int = 120) -> str:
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
    parts, room = [], room - len(opening) - len(closing)
    for item in items:
        if room <= 0:
            parts.append("…")
            break
        label = "" if not sign else (item[0] if sign == "=" else written(record, item[0], step, room)) + sign
        parts.append(label + written(record, item[1] if sign else item, step, room - len(label)))
        room -= len(parts[-1]) + 2
    return opening + ", ".join(parts) + closing
