"""A tab or a dialog that loads when first wanted, so that it costs the first answer nothing."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

import js

from ui.platform import dom
from ui.platform.address import asset
from ui.platform.startup import install
from ui.platform.texts import texts
from ui.shell.notices import Notices

Mounted = TypeVar("Mounted")


class Tab(Protocol):
    def show(self, parameters: dict[str, str], /) -> None: ...
    def hide(self) -> None: ...


class Dialog(Protocol):
    def open(self) -> None: ...


class Part(Generic[Mounted]):
    """`mount`, whose name begins with that of the part's folder, runs once the part has arrived."""

    def __init__(self, mount: Callable[[], Mounted], notices: Notices) -> None:
        self.name = mount.__name__.split("_")[0]
        self.mounted: Mounted | None = None
        self._mount, self._notices = mount, notices
        self._waiting: list[Callable[[Mounted], object]] = []
        self._has_failed = False

    def use(self, action: Callable[[Mounted], object]) -> None:
        if self.mounted is not None:
            action(self.mounted)
            return
        if not self._waiting:
            fetching = js.fetch(asset(f"parts/{self.name}.json")).then(lambda response: response.json())
            fetching.then(self._install, self._fail)
        self._waiting.append(action)

    def _fail(self, _: Any) -> None:
        self._waiting, self._has_failed = [], True
        self._notices.error("notice.part_failed")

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


def open_on_click(button: Any, part: Part[Dialog]) -> None:
    dom.on_click(button, lambda: part.use(lambda dialog: dialog.open()))
