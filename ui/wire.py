"""How requests and replies cross between the page and the engine.

Small values travel as one JSON text. Bytes and long strings travel beside it, untouched, because
MicroPython's JSON goes a character at a time. Bytes reach the page as a JavaScript Uint8Array,
which it hands on to the browser without looking inside.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.sheet import Fields

_LONG = 200
_PLAIN = (bool, int, float, list, tuple, dict, type(None))


def pack(fields: "Fields") -> "Fields":
    packed, small = {}, {}
    longest = 0
    for name, value in fields.items():
        length = len(value) if isinstance(value, str) else None
        if isinstance(value, _PLAIN) or (length is not None and length < _LONG):
            small[name] = value
        else:
            packed["bulk_" + name] = value
            longest = max(longest, length or 0)
    packed["json"] = json.dumps([small, [name for name in fields if name not in small], longest])
    return packed


def unpack(get: "Callable[[str], Any]", make_room: "Callable[[int], None] | None" = None) -> "Fields":
    small, names, longest = json.loads(get("json"))
    if make_room:
        make_room(longest)
    return dict(small) | {name: get("bulk_" + name) for name in names}
