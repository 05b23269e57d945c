"""Installs the service worker, once the engine's files are in the browser's cache for it to copy."""

import js
from pyscript.ffi import to_js

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page

# Copying twelve megabytes keeps the processor busy, so it waits until the maze is open and solved.
REST_MS = 500


def keep_for_offline(page: "Page") -> None:
    # Neither is there on a page served over plain HTTP, and neither works where storage is blocked.
    if not (js.isSecureContext and page.storage.is_available and js.Reflect.has(js.navigator, "locks")):
        return
    scope = js.URL.new(".", browser.page_address()).href
    version = browser.root.getAttribute("data-assets").split("/")[1]
    # Held for as long as the page is open, to tell a newer service worker that this build is in use.
    js.navigator.locks.request(
        f"maze-escape {scope} {version}", to_js({"mode": "shared"}), lambda _: js.Promise.race(js.Array.new())
    )

    def register() -> None:
        if page.documents.is_opening or page.answers.is_pending:
            timer.start(REST_MS)
        else:
            js.navigator.serviceWorker.register("service-worker.js").catch(js.console.warn)

    def begin() -> None:
        if page.engine.state == "ready" and js.Reflect.has(js.navigator, "serviceWorker"):
            timer.start(REST_MS)

    timer = browser.Timer(register)
    page.engine.state_changed.connect(begin)
