"""The ways in which files come to the dialog: its two buttons, and a drop on it."""

from collections.abc import Callable
from typing import Any

from solver.checker.marking.files import MOST_FILE_MEGABYTES
from ui.engine.work import RefusalHandler
from ui.parts.check.dropping.dropped import dropped_items
from ui.parts.classroom.gathering import MOST_ITEMS, Gathering, refuse_items
from ui.parts.classroom.rows import MOST_FILES, HandedIn
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer

# A browser repeats "dragover" at least this often, and does not always say when a drag has left.
DRAG_MS = 600


class FileInputs:
    """Has whatever is chosen or dropped gathered. `done` and `refused` are those of a `Gathering`."""

    def __init__(
        self, dialog: Any, done: Callable[[list[HandedIn], list[str]], object], refused: RefusalHandler
    ) -> None:
        self._dialog, self._done, self._refused = dialog, done, refused
        self._drag_timer = Timer(lambda: dialog.removeAttribute("data-dragging"))
        for kind in ("files", "folder"):
            self._connect(dom.element("class-add-" + kind), dom.element("class-" + kind))
        texts.say(
            dom.element("class-limits"), "class.limits", files=MOST_FILES, megabytes=MOST_FILE_MEGABYTES
        )
        dom.on(dialog, "dragover", self._on_drag)
        dom.on(dialog, "drop", self._on_drop)

    def gather(self, items: list[Any]) -> None:
        Gathering(items, self._done, self._refused)

    def _connect(self, button: Any, chooser: Any) -> None:
        def take(_: Any) -> None:
            count = chooser.files.length
            if count > MOST_ITEMS:
                refuse_items(self._refused)
            elif count:
                self.gather([chooser.files.item(at) for at in range(count)])
            chooser.value = ""  # Or the same files could not be chosen twice.

        dom.on_click(button, lambda: chooser.click())
        dom.on(chooser, "change", take)

    def _on_drag(self, event: Any) -> None:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()
            self._dialog.setAttribute("data-dragging", "")
            self._drag_timer.start(DRAG_MS)

    def _on_drop(self, event: Any) -> None:
        if items := dropped_items(event.dataTransfer):
            event.preventDefault()
            self._dialog.removeAttribute("data-dragging")
            self.gather(items)
