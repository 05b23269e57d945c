"""How requests and responses cross between the page and the engine.

They travel as one JSON text. Bytes and long strings travel beside it, because MicroPython's JSON goes
a character at a time.
"""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from solver.stand_ins import IS_MICROPYTHON

# `bytes` in the engine, and on the page a Uint8Array, which it hands on without looking inside.
# A `bytearray` is copied into Python on both sides.
RawBytes: TypeAlias = Any

_LONG_TEXT = 200
# MicroPython never escapes a letter, and would read an emoji's two escapes as two broken letters.
_UNESCAPED: dict[str, Any] = {} if IS_MICROPYTHON else {"ensure_ascii": False}


def pack(message: object, wrap: Callable[[Any], Any]) -> list[Any]:
    """Return a message as a list: its JSON, then each bulky value. `wrap` makes bytes ready to cross."""
    bulk, places = [], []

    def take_out_bulk(value: Any, path: list[Any]) -> Any:
        is_text = isinstance(value, str)
        if value is None or isinstance(value, (bool, int, float)) or (is_text and len(value) < _LONG_TEXT):
            return value
        if isinstance(value, dict):
            return {key: take_out_bulk(inner, path + [key]) for key, inner in value.items()}
        if isinstance(value, (list, tuple)):
            return [take_out_bulk(inner, path + [at]) for at, inner in enumerate(value)]
        if is_text:
            kind, value = "text", value.encode("utf-8", "replace")
        else:
            kind = "bytearray" if isinstance(value, bytearray) else "raw"
        places.append([kind, path])
        bulk.append(wrap(value))
        return None

    return [json.dumps([take_out_bulk(message, []), places], **_UNESCAPED)] + bulk


def unpack(packed: list[Any], copy: Callable[[Any], bytearray]) -> Any:
    """Return the message that `pack` made a list of. `copy` brings bytes that have crossed into Python."""
    message, places = json.loads(packed[0])
    for order, (kind, path) in enumerate(places, 1):
        holder, value = message, packed[order] if kind == "raw" else copy(packed[order])
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = value.decode("utf-8", "replace") if kind == "text" else value
    return message
