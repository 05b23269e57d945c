"""Runs jobs on the page as the engine would: later, a slice at a time, and on copies of their values."""

from collections.abc import Callable
from typing import Any

import js

from ui.engine import wire
from ui.engine.runner import Runner
from ui.engine.work import Request, Response
from ui.platform.memory import js_bytes, python_bytes

# The page hears of no key or click during a slice.
SLICE_SECONDS = 0.02

_runner = Runner(SLICE_SECONDS)


def send_to_page(request: Request, receive: Callable[[Response], None]) -> None:
    """Answer a request in a task of its own. Both cross the wire, so that they look as the engine's do."""
    copy = wire.unpack(wire.pack(request, _as_bytes), bytearray)

    def answer() -> None:
        receive(wire.unpack(wire.pack(_runner.run(copy), js_bytes), python_bytes))

    js.setTimeout(answer, 0)


def _as_bytes(data: Any) -> bytes:
    return bytes(data if isinstance(data, (bytes, bytearray)) else python_bytes(data))
