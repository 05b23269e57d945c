"""Parts: the tabs and dialogs that load when first wanted, so that they cost the first answer nothing."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

import js

from ui.platform import dom
from ui.platform.address import asset
from ui.platform.signals import Signal
from ui.platform.startup import install
from ui.platform.texts import texts
from ui.shell.notices import Notices

Mounted = TypeVar("Mounted")


class Tab(Protocol):
    """What a tab's part must offer. `parameters` are the fields of the link that opened it."""

    def show(self, parameters: dict[str, str], /) -> None: ...
    def hide(self) -> None: ...


class Dialog(Protocol):
    """What a dialog's part must offer."""

    def open(self) -> None: ...


MountedDialog = TypeVar("MountedDialog", bound=Dialog)


class Part(Generic[Mounted]):
    """Fetches a part's bundle on first use, and then holds the object that `mount` makes as `mounted`.

    The name of the function `mount` begins with that of the part's folder, as in `watch_tab`.
    """

    loading = 0  # How many parts are on their way.
    settled = Signal()  # One of those has arrived, or has failed to.

    def __init__(self, mount: Callable[[], Mounted], notices: Notices) -> None:
        self.name = mount.__name__.split("_")[0]
        self.mounted: Mounted | None = None
        self.failed = Signal()  # Its bundle could not be fetched. The next use tries again.
        self._mount, self._notices = mount, notices
        self._waiting: list[Callable[[Mounted], object]] = []
        self._has_failed = False

    def use(self, action: Callable[[Mounted], object]) -> None:
        """Call `action` with the mounted part: at once, or when it has loaded. If loading fails, never."""
        if self.mounted is not None:
            action(self.mounted)
            return
        if not self._waiting:
            Part.loading += 1
            fetching = js.fetch(asset(f"parts/{self.name}.json")).then(lambda response: response.json())
            getattr(fetching.then(self._install, self._fail), "finally")(_settle)
        self._waiting.append(action)

    def _fail(self, _: Any) -> None:
        self._waiting, self._has_failed = [], True
        self._notices.error("notice.part_failed")
        self.failed.emit()

    def _install(self, bundle: Any) -> None:
        if self._has_failed:
            self._notices.clear_error("notice.part_failed")
        install(bundle)
        js.document.head.append(dom.make("style", bundle.css))
        # The markup is the project's own. A tab's goes in its panel, and a dialog's in the body.
        markup = dom.make("template")
        markup.innerHTML = bundle.html
        texts.translate(markup.content)
        (dom.each("#panel-" + self.name) + [js.document.body])[0].append(markup.content)
        self.mounted = self._mount()
        while self._waiting:
            self._waiting.pop(0)(self.mounted)


def _settle() -> None:
    Part.loading -= 1
    Part.settled.emit()


def open_on_click(button: Any, part: Part[MountedDialog]) -> None:
    """Have a button load a dialog and open it."""
    dom.on_click(button, lambda: part.use(lambda dialog: dialog.open()))
