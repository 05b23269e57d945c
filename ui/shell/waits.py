"""Shows that a request is waiting for the engine, and lets the person call it off.

A wait shows in a panel or a dialog, if one gives it a place that is in view, and otherwise in a notice.
"""

from collections.abc import Callable
from typing import Any

import js

from ui.engine.queue import Engine
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.shell.notices import Notices

# Work that ends sooner than this needs no notice.
GRACE_MS = 250


class Waits:
    """Shows the engine's loading bar, or that it is working, wherever someone is waiting for it."""

    def __init__(self, engine: Engine, notices: Notices) -> None:
        self._engine = engine
        self._notices = notices
        self._sources: list[tuple[Callable[[], bool], Callable[[], None]]] = []
        self._timer = Timer(self._show_notice)
        self._view_observer = js.IntersectionObserver.new(self._note_in_view)
        # In a task of its own, since one job often takes another's place.
        later = Timer(self._follow_queues)
        engine.queue_changed.connect(lambda: None if engine.state == "ready" else later.start(0))
        engine.progressed.connect(self._update_all)
        for listener in (self.refresh, self._update_all, self._tell_of_failure):
            engine.state_changed.connect(listener)

    @property
    def message(self) -> str:
        """The key of what to say about a job that is not done yet."""
        if self._engine.is_working:
            return "wait.working"
        if self._engine.state == "loading":
            return "wait.loading" if self._engine.percent_loaded < 100 else "wait.starting"
        return "wait.failed"

    def show_in(self, status: Any) -> None:
        """Show the wait inside the element `status`, until that is hidden or says something else."""
        wait = self._indicator_in(status)
        # It is taken to be in view until the browser, asked afresh, says otherwise.
        wait.setAttribute("data-in-view", "")
        self._view_observer.unobserve(wait)
        self._view_observer.observe(wait)
        self.refresh()

    def add(self, is_waiting: Callable[[], bool], cancel: Callable[[], None]) -> None:
        """Register work that the notice's Cancel button stops. Call `refresh` when `is_waiting` changes."""
        self._sources.append((is_waiting, cancel))

    def refresh(self) -> None:
        """Show the notice if something is waiting that no panel shows, and otherwise hide it."""
        is_awaited = self._engine.is_missed and self._engine.state == "loading"
        if not (is_awaited or self._can_cancel()) or dom.each(".wait[data-in-view]"):
            self._timer.stop()
            self._notices.hide("wait")
        elif not self._engine.is_working:
            self._show_notice()
        elif not self._timer.is_running:
            self._timer.start(GRACE_MS)

    def _follow_queues(self) -> None:
        self.refresh()
        self._update_all()

    def _note_in_view(self, entries: Any, _: Any) -> None:
        for entry in entries:
            entry.target.toggleAttribute("data-in-view", entry.isIntersecting)
        self.refresh()

    def _show_notice(self) -> None:
        can_cancel = self._can_cancel()
        action = ("wait.cancel", self._cancel) if can_cancel else None
        # A notice is made anew only when its values change.
        self._notices.show("wait", "wait.working", action, can_cancel=can_cancel)
        self._indicator_in(dom.each("[data-notice=wait] span")[0])

    def _indicator_in(self, status: Any) -> Any:
        """Return the words, bar and Retry button inside `status`, which are made if they are missing."""
        if not dom.each(".wait", status):
            bar = dom.make("progress", max=100, data_label="wait.bar")
            # A screen reader hears the words change, and reads the figure from the bar if it is asked to.
            figure = dom.make("span", aria_hidden="true")
            meter = dom.make("span", bar, figure, class_="wait-meter", aria_live="off")
            retry = dom.make("button", type="button", data_text="engine.retry")
            dom.on_click(retry, self._engine.retry_wanted.emit)
            texts.say(status, None).append(dom.make("span", dom.make("span"), meter, retry, class_="wait"))
            texts.translate(status)
            self._update(status.firstChild)
        return status.firstChild

    def _update_all(self) -> None:
        for wait in dom.each(".wait"):
            self._update(wait)

    def _update(self, wait: Any) -> None:
        engine = self._engine
        words, meter, retry = wait.children
        if dom.attribute(words, "data-text") != self.message:
            texts.say(words, self.message)
        meter.hidden = engine.state != "loading" or engine.is_working
        meter.firstChild.value = engine.percent_loaded
        meter.lastChild.textContent = f"{engine.percent_loaded}%"
        # The notice of the failure has this button too, but a dialog hides that.
        retry.hidden = not (self.message == "wait.failed" and engine.is_possible and wait.matches("dialog *"))

    def _tell_of_failure(self) -> None:
        engine = self._engine
        if engine.state != "failed":
            self._notices.hide("engine")
        elif engine.is_possible:
            self._notices.show("engine", "engine.failed", action=("engine.retry", engine.retry_wanted.emit))
        else:
            self._notices.show("engine", "engine.impossible")

    def _can_cancel(self) -> bool:
        return any(is_waiting() for is_waiting, _ in self._sources)

    def _cancel(self) -> None:
        for _, cancel in self._sources:
            cancel()
