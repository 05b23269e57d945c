"""The engine's entry point: Pyodide runs this in a worker."""

from typing import Any

from pyscript.ffi import to_js

from ui import wire
from ui.jobs.runner import Runner

_runner = Runner()


def run(name: str, request: Any) -> Any:
    def get(key: str) -> Any:
        value = getattr(request, key)
        return value if isinstance(value, str) else value.to_bytes()

    return to_js(
        wire.pack(_runner.run(name, wire.unpack(get, lambda data: data.decode(errors="replace"))), bytes)
    )


__export__ = ["run"]
