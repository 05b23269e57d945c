"""How requests and replies cross between the page and the engine.

Small values travel as one JSON text. Bytes and long strings travel beside it, as bytes, because
MicroPython's JSON goes a character at a time. What were bytes reach the page as a JavaScript
Uint8Array, which it hands on to the browser without looking inside.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.sheet import Fields

_LONG = 200
_PLAIN = (bool, int, float, list, tuple, dict, type(None))


def pack(fields: "Fields", wrap: "Callable[[bytes], Any]") -> "Fields":
    """`wrap` makes a text's bytes ready to cross."""
    packed, small, texts, others = {}, {}, [], []
    for name, value in fields.items():
        if isinstance(value, _PLAIN) or (isinstance(value, str) and len(value) < _LONG):
            small[name] = value
        elif isinstance(value, str):
            texts.append(name)
            packed["bulk_" + name] = wrap(value.encode("utf-8", "replace"))
        else:
            others.append(name)
            packed["bulk_" + name] = value
    packed["json"] = json.dumps([small, texts, others])
    return packed


def unpack(get: "Callable[[str], Any]", read: "Callable[[Any], str]") -> "Fields":
    """`read` makes a text again of the bytes that have crossed."""
    small, texts, others = json.loads(get("json"))
    for name in texts:
        small[name] = read(get("bulk_" + name))
    for name in others:
        small[name] = get("bulk_" + name)
    return dict(small)
