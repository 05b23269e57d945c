"""The dialog that lists the shortcuts. Those of the buttons that are always there are read off them."""

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page


class Help:
    def __init__(self, page: "Page") -> None:
        listed = browser.element("help-buttons")
        for button in browser.each(":is(#toolbar, #stage-bar, #panel-map) button[aria-keyshortcuts]"):
            keys = browser.make("kbd", button.getAttribute("aria-keyshortcuts").replace("Control", "Ctrl"))
            meaning = page.texts.say(browser.make("dd"), button.getAttribute("data-label"))
            listed.append(browser.make("div", browser.make("dt", keys), meaning))

    def open(self) -> None:
        dialog = browser.element("help-dialog")
        if not dialog.open:
            dialog.showModal()


def mount(page: "Page") -> Help:
    return Help(page)
