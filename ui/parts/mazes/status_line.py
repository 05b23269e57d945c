"""The one message of the My mazes dialog, with the buttons that belong to it and go when it does."""

from collections.abc import Callable

from solver.errors import MazeError
from ui.parts.mazes.library import StorageFullError
from ui.platform import dom
from ui.platform.texts import texts

BUTTONS = ("undo", "replace", "both")


class StatusLine:
    """Shows the message, and runs changes to what is stored. `changed` is called after each attempt."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self.element = dom.element("mazes-status")
        self._more = dom.element("mazes-more")
        self._changed = changed
        self._actions: dict[str, Callable[[], object]] = {}
        for button in BUTTONS:
            self._connect(button)

    def _connect(self, button: str) -> None:
        def press() -> None:
            self.attempt(self._actions[button])
            if dom.element("mazes-" + button).hidden:
                dom.element("mazes-name").focus()

        dom.on_click(dom.element("mazes-" + button), press)

    def say(self, key: str | None, **values: object) -> None:
        """Replace the message, or with None clear it, and take away its buttons."""
        texts.say(self.element, key, **values)
        self._more.replaceChildren()
        self._actions = {}
        for button in BUTTONS:
            dom.element("mazes-" + button).hidden = True

    def add(self, key: str, **values: object) -> None:
        """Put a further sentence after the message."""
        self._more.append(texts.say(dom.make("span"), key, **values), " ")

    def offer(self, button: str, key: str, action: Callable[[], object], **values: object) -> None:
        """Show one of `BUTTONS` beside the message, worded by the message `key`."""
        self._actions[button] = action
        texts.say(dom.element("mazes-" + button), key, **values).hidden = False

    def say_undoable(self, key: str, undo: Callable[[], object], **values: object) -> None:
        """Show a message with an Undo button, which is worded by the message `key` + "_undo"."""

        def take_back() -> None:
            undo()
            self.say("mazes.undone")

        self.say(key, **values)
        self.offer("undo", key + "_undo", take_back, **values)

    def attempt(self, action: Callable[[], object]) -> None:
        """Change what is stored, and if that fails, say why."""
        try:
            action()
        except StorageFullError:
            self.say("mazes.full")
        except MazeError as error:
            self.say("mazes." + error.key)
        self._changed()
