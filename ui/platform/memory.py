"""MicroPython's heap: collecting its garbage, and moving bytes into and out of it."""

import gc
from typing import Any

import js
import uctypes
from _pyscript import interpreter


def collect_less_often() -> None:
    """Collect garbage after each megabyte. By default it is every 16 kB, which is at every event."""
    gc.threshold(1 << 20)  # type: ignore[attr-defined]


def python_bytes(data: Any) -> bytearray:
    """Copy a Uint8Array into Python. A long text crosses five times sooner this way than as a string."""
    buffer = bytearray(data.length)
    js.mazeBridge.copyIn(interpreter._module, uctypes.addressof(buffer), data)
    return buffer


def js_bytes(data: Any) -> Any:
    """Copy Python's bytes into a Uint8Array, leaving no garbage here. Other values pass unchanged."""
    if not isinstance(data, (bytes, bytearray, memoryview)):
        return data
    return js.mazeBridge.copyOut(interpreter._module, uctypes.addressof(data), len(data))


def short_text(data: Any, most_bytes: int) -> str | None:
    """Return the text in a Uint8Array of UTF-8, or None if it is too long or cannot cross into Python."""
    # A zero byte would end the text early as it crosses.
    return None if data.length > most_bytes or data.includes(0) else str(js.TextDecoder.new().decode(data))


def beginning_of(data: Any, most_bytes: int = 1000) -> str:
    """Return the first bytes of a Uint8Array of UTF-8 as text. The default is enough to tell its kind."""
    return str(js.TextDecoder.new().decode(data.subarray(0, most_bytes)))
