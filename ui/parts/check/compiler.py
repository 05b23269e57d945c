"""Has C++ compiled in a worker (compiler.js), which stays for the next time."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import to_js

from solver.checker.running.clang import Build
from ui.parts.check.sandbox import RUNTIME
from ui.platform.address import asset

# How many builds are remembered: the most that one piece of code takes.
MOST_KEPT = 4


class Compiler:
    """The page's end of the compiler's worker. It remembers the last few builds, so as not to repeat one."""

    def __init__(self) -> None:
        self.may_download = False
        self._worker: Any = None
        self._kept: list[tuple[Build, Any]] = []
        self._asked: tuple[Build, Callable[[Any], object]] | None = None

    def build(self, build: Build, tell: Callable[[Any], object]) -> None:
        """Compile some C++. `tell` gets each of the worker's reports, which compiler.js lists."""
        for known, report in self._kept:
            if known == build:
                tell(report)
                return
        self._asked = build, tell
        if self._worker is None:
            self._worker = js.Worker.new(asset("parts/check-compiler.js"), to_js({"type": "module"}))
            self._worker.onmessage = lambda event: self._receive(event.data)
            self._worker.onerror = lambda _: self._receive(to_js({"state": "unreachable"}))
        self._worker.postMessage(to_js(dict(build, runtime=RUNTIME, mayDownload=self.may_download)))

    def stop(self) -> None:
        """Call off a download or a build."""
        self.may_download = False
        if self._asked is not None:
            self.close()

    def close(self) -> None:
        """End the worker, which frees the compiler's memory. The next build starts another."""
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker = self._asked = None

    def _receive(self, report: Any) -> None:
        if self._asked is None:
            return
        build, tell = self._asked
        if report.state in ("built", "refused"):
            self._kept = self._kept[1 - MOST_KEPT :] + [(build, report)]
            self._asked = None
        elif report.state not in ("downloading", "compiling"):
            self.stop()
        tell(report)
