"""Shows that a request is waiting for the engine, and lets the person call it off."""

from ui import browser
from ui.engine import Engine
from ui.notices import Notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Work that ends sooner than this needs no notice.
GRACE_MS = 250


class Waits:
    def __init__(self, engine: Engine, notices: Notices) -> None:
        self._engine = engine
        self._notices = notices
        self._sources: list[tuple[Callable[[], bool], Callable[[], None]]] = []
        self._timer = browser.Timer(self._show)
        engine.state_changed.connect(self.refresh)

    def add(self, is_waiting: "Callable[[], bool]", cancel: "Callable[[], None]") -> None:
        """Watch another source of requests. Call `refresh` when its answer changes."""
        self._sources.append((is_waiting, cancel))

    def refresh(self) -> None:
        if not any(is_waiting() for is_waiting, _ in self._sources):
            self._timer.stop()
            self._notices.hide("wait")
        elif self._engine.state != "ready":
            self._show()
        elif not self._timer.is_running:
            self._timer.start(GRACE_MS)

    def _show(self) -> None:
        key = "wait.working" if self._engine.state == "ready" else "wait.engine"
        self._notices.show("wait", key, action=("wait.cancel", self._cancel))

    def _cancel(self) -> None:
        for _, cancel in self._sources:
            cancel()
