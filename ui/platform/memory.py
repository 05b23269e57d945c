"""MicroPython's heap: collecting its garbage, and moving bytes into and out of it."""

import gc
from typing import Any

import js
import uctypes
from _pyscript import interpreter

_room = 0


def collect_less_often() -> None:
    """MicroPython collects after every 16 kB, which is at every event, and scans the whole board."""
    gc.threshold(1 << 20)  # type: ignore[attr-defined]


def make_room(size: int) -> None:
    """Grow MicroPython's heap before a big string arrives: the first try to grow that far can fail."""
    global _room
    while _room < size:
        try:
            _room = len(bytearray(size + size // 8))
        except MemoryError:
            _room += size // 4 + 1  # So that a heap that is truly full ends the loop.


def python_bytes(data: Any) -> bytearray:
    """A copy of a Uint8Array. A long text crosses five times sooner this way than as a string."""
    make_room(2 * data.length)
    buffer = bytearray(data.length)
    js.mazeBridge.copyIn(interpreter._module, uctypes.addressof(buffer), data)
    return buffer


def js_bytes(data: Any) -> Any:
    """Python's bytes as a Uint8Array, which leaves no garbage on this side. Anything else stays as it is."""
    if not isinstance(data, (bytes, bytearray, memoryview)):
        return data
    return js.mazeBridge.copyOut(interpreter._module, uctypes.addressof(data), len(data))
