"""Builds the parts of the page and connects them."""

import js

from ui import browser
from ui.keeping import Keeping
from ui.keyboard import Keyboard
from ui.launcher import Launcher
from ui.map_panel import MapPanel
from ui.page import Page
from ui.pointer import Pointer
from ui.result import Directions, Result
from ui.toolbar import Toolbar

page = Page()
launcher = Launcher(page.engine, page.notices)
for part in (Result, Directions, MapPanel, Toolbar, Pointer, Keyboard, Keeping):
    part(page)
browser.on_click(browser.element("language"), page.texts.switch)

page.texts.translate()
page.tabs.follow_address()
page.documents.start()
js.mazeBoot.finish()

# The engine's six megabytes wait until the first answer is on the screen.
js.requestAnimationFrame(lambda _: js.setTimeout(launcher.start, 0))
