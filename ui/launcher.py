"""Starts Pyodide in a worker, connects it to the job queue, and notices when it fails."""

import js
from pyscript.ffi import to_js

from ui import browser, wire
from ui.engine import Engine
from ui.notices import Notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.engine import Listener, Send
    from ui.sheet import Fields

# After this the page says that the engine has not come. If it still does, it is used.
PATIENCE_MS = 90_000


class Worker:
    """Pyodide, running the jobs in `ui.jobs`. Calls to a stopped worker never return."""

    _count = 0

    def __init__(self, ready: "Callable[[Send], object]", failed: "Callable[[], object]") -> None:
        Worker._count += 1
        self._ready, self._failed = ready, failed
        self._stopped = False
        # What pyscript.create_named_worker does, but keeping the element, which is the way to stop it.
        self._script = browser.make("script", type="py", src=browser.asset("worker.py"), worker="")
        self._script.setAttribute("name", f"worker-{Worker._count}")
        js.mazeBridge.startWorker(self._script, browser.asset("engine.json")).then(self._connect, self._fail)

    def stop(self) -> None:
        self._stopped = True
        js.mazeBridge.stopWorker(self._script)

    def _connect(self, *_: "Any") -> None:
        if not self._stopped:
            self._ready(self._send)

    def _send(self, name: str, request: "Fields", listener: "Listener") -> None:
        def receive(reply: "Any") -> None:
            fields = wire.unpack(
                lambda key: getattr(reply, key), lambda data: browser.python_bytes(data).decode()
            )
            listener(fields)

        packed = to_js(wire.pack(request, browser.js_bytes))
        self._script.xworker.sync.run(name, packed).then(receive, self._fail)

    def _fail(self, error: "Any") -> None:
        if not self._stopped:
            js.console.warn("A Python worker failed:", error)
            self.stop()
            self._failed()


class Launcher:
    def __init__(self, engine: Engine, notices: Notices) -> None:
        self._engine = engine
        self._notices = notices
        self._worker: Worker | None = None
        self._is_possible = js.mazeBridge.hasModuleWorkers()
        self._watchdog = browser.Timer(lambda: engine.set_state("failed"))
        engine.needed.connect(self.start)
        engine.retry_wanted.connect(self._retry)
        engine.state_changed.connect(self._show_state)

    def start(self) -> None:
        if not self._is_possible:
            if self._engine.state != "failed":
                self._watchdog.start(0)  # It fails in a task of its own, as any other start does.
        elif self._worker is None:
            self._watchdog.start(PATIENCE_MS)
            self._worker = Worker(
                lambda send: self._engine.set_state("ready", send), lambda: self._engine.set_state("failed")
            )

    def _retry(self) -> None:
        if self._worker is not None:
            self._worker.stop()
        self._worker = None
        self._engine.set_state("loading")
        self.start()

    def _show_state(self) -> None:
        state = self._engine.state
        self._watchdog.stop()
        browser.root.setAttribute("data-engine", state)
        if state == "failed" and not self._is_possible:
            self._notices.show("engine", "engine.impossible")
        elif state == "failed":
            self._notices.show("engine", "engine.failed", action=("engine.retry", self._retry))
        else:
            self._notices.hide("engine")
