"""Parts of the page that load when first wanted, so that they cost the first answer nothing.

The part "create" is the package `ui.create`, with static/parts/create.html and .css and
static/messages/create.json; the build packs them as one file. Its `mount(page)` runs once.
"""

import json

import js

from ui import browser
from ui.startup import write_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page


class Parts:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._failed = ""
        self._mounted: dict[str, Any] = {}
        self._waiting: dict[str, list[Callable[[Any], object]]] = {}

    def load(self, name: str, use: "Callable[[Any], object]") -> None:
        """Call `use` with what the part's `mount` returned."""
        if name in self._mounted:
            use(self._mounted[name])
        elif name in self._waiting:
            self._waiting[name].append(use)
        else:
            self._waiting[name] = [use]
            fetching = js.fetch(browser.asset(f"parts/{name}.json")).then(lambda response: response.json())
            fetching.then(lambda bundle: self._mount(name, bundle), lambda _: self._fail(name))

    def _fail(self, name: str) -> None:
        del self._waiting[name]
        self._failed = name
        self._page.notices.error("notice.part_failed")

    def _mount(self, name: str, bundle: "Any") -> None:
        if name == self._failed:
            self._page.notices.clear_error("notice.part_failed")
        write_files(bundle)
        self._page.texts.extend(json.loads(bundle.messages))
        js.document.head.append(browser.make("style", bundle.css))
        # The markup is the project's own. A tab's goes in its panel, and any other part's in the body.
        markup = browser.make("template")
        markup.innerHTML = bundle.html
        self._page.texts.translate(markup.content)
        (browser.each("#panel-" + name) + [js.document.body])[0].append(markup.content)
        self._mounted[name] = __import__("ui." + name, None, None, ["mount"]).mount(self._page)
        for use in self._waiting.pop(name):
            use(self._mounted[name])
