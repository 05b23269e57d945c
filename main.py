"""Builds the parts of the page and connects them."""

# PyScript runs this file as a coroutine, and the modules below are there only after the first await.
# mypy: disable-error-code="top-level-await"
# ruff: noqa: E402, F704

import js

from ui import startup

await startup.load()

from ui import browser
from ui.keeping import Keeping
from ui.keyboard import Keyboard
from ui.launcher import Launcher
from ui.map_panel import MapPanel
from ui.offline import keep_for_offline
from ui.page import Page
from ui.pointer import Pointer
from ui.result import Directions, Result
from ui.size_fields import SizeFields
from ui.toolbar import Toolbar

browser.collect_less_often()
page = Page()
launcher = Launcher(page.engine, page.notices)
for part in (Result, Directions, MapPanel, SizeFields, Toolbar, Pointer, Keyboard, Keeping):
    part(page)
browser.on_click(browser.element("language"), page.texts.switch)
browser.on_click(browser.element("my-mazes"), lambda: page.parts.load("mazes", lambda mazes: mazes.open()))
browser.on_click(browser.element("help"), lambda: page.parts.load("help", lambda dialog: dialog.open()))

page.texts.translate()
browser.element("app").hidden = False
page.board.measure()  # A tab in the background has no frames to tell it.
page.tabs.start()
page.documents.start()
js.mazeBoot.finish()
if js.mazeBoot.isOld:
    page.notices.show("old", "boot.old")

# An embed starts the engine only if it shows Watch, or its maze is too big for the page.
if not page.is_embed:
    keep_for_offline(page)
    # The engine's six megabytes wait until the first answer is on the screen.
    js.requestAnimationFrame(lambda _: js.setTimeout(launcher.start, 0))
