"""The rules, the tabs and the shortcuts. Those of the buttons that are always there are read off them."""

from ui.platform import dom
from ui.platform.texts import texts


class Help:
    def __init__(self) -> None:
        listed = dom.element("help-buttons")
        for button in dom.each(":is(#toolbar, #stage-bar, #panel-map) button[aria-keyshortcuts]"):
            keys = dom.make("kbd", button.getAttribute("aria-keyshortcuts").replace("Control", "Ctrl"))
            meaning = texts.say(dom.make("dd"), button.getAttribute("data-label"))
            listed.append(dom.make("div", dom.make("dt", keys), meaning))

    def open(self) -> None:
        dialog = dom.element("help-dialog")
        if not dialog.open:
            dialog.showModal()
