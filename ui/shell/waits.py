"""Shows that a request is waiting for the engine, and lets the person call it off."""

from collections.abc import Callable
from typing import Any

from ui.engine.queue import Engine
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.shell.notices import Notices

# Work that ends sooner than this needs no notice.
GRACE_MS = 250


class Waits:
    def __init__(self, engine: Engine, notices: Notices) -> None:
        self._engine = engine
        self._notices = notices
        self._sources: list[tuple[Callable[[], bool], Callable[[], None]]] = []
        self._timer = Timer(self._show)
        self._label = dom.make("span", class_="wait")
        self._retry = dom.make("button", type="button")
        dom.on_click(self._retry, engine.retry_wanted.emit)
        for listener in (self.refresh, self._word_label, self._tell_of_failure):
            engine.state_changed.connect(listener)

    @property
    def message(self) -> str:
        """The key of what to say about a job that is not done yet."""
        return {"ready": "wait.working", "loading": "wait.engine", "failed": "wait.failed"}[
            self._engine.state
        ]

    def show_in(self, status: Any) -> None:
        """Tell of a wait inside a dialog, which hides the page's notices, until `status` says more."""
        texts.say(status, None).append(self._label)
        self._word_label()

    def _word_label(self) -> None:
        self._label.replaceChildren(texts.say(dom.make("span"), self.message))
        if self._engine.state == "failed":
            self._label.append(texts.say(self._retry, "engine.retry"))

    def _tell_of_failure(self) -> None:
        engine = self._engine
        if engine.state != "failed":
            self._notices.hide("engine")
        elif engine.is_possible:
            self._notices.show("engine", "engine.failed", action=("engine.retry", engine.retry_wanted.emit))
        else:
            self._notices.show("engine", "engine.impossible")

    def add(self, is_waiting: Callable[[], bool], cancel: Callable[[], None]) -> None:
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
        self._notices.show("wait", self.message, action=("wait.cancel", self._cancel))

    def _cancel(self) -> None:
        for _, cancel in self._sources:
            cancel()
