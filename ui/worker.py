"""The engine's entry point: Pyodide runs this in a worker."""

from collections.abc import Callable
from typing import Any

from pyscript.ffi import to_js

from ui import wire
from ui.jobs import core
from ui.jobs.practice import Practice
from ui.jobs.runner import Fields, Runner

_runner = Runner()
_practice = Practice()


def run(name: str, request: Any) -> Any:
    _practice.notice(name)
    return _answer(request, lambda fields: _runner.run(name, fields))


def _answer(request: Any, job: Callable[[Fields], Fields]) -> Any:
    def get(key: str) -> Any:
        value = getattr(request, key)
        return value if isinstance(value, str) else value.to_bytes()

    return _packed(job(wire.unpack(get, lambda data: data.decode(errors="replace"))))


def _packed(fields: Fields) -> Any:
    return to_js(wire.pack(fields, bytes))


# Apart from the page's maze, or the first edit would find the legs that were kept for it gone.
_made_up = core.Solving()
_practice.start(lambda request: _answer(_packed(request), _made_up.solve))

__export__ = ["run"]
