"""The Help dialog, which explains the rules, the tabs and the shortcuts."""

from ui.platform import dom
from ui.platform.texts import texts


class Help:
    """Opens the Help dialog. It reads the shortcuts of the page's fixed buttons off those buttons."""

    def __init__(self) -> None:
        dom.on_click(dom.each("#help-lesson a")[0], lambda: dom.element("help-dialog").close())

    def open(self) -> None:
        rows = []
        # They are read each time, since they depend on the rules.
        for button in dom.each(
            ":is(header, #toolbar, #stage-bar, #panel-map) button[aria-keyshortcuts]:not([hidden])"
        ):
            keys = dom.make("kbd", button.getAttribute("aria-keyshortcuts").replace("Control", "Ctrl"))
            meaning = texts.say(dom.make("dd"), button.getAttribute("data-label"))
            rows.append(dom.make("div", dom.make("dt", keys), meaning))
        dom.element("help-buttons").replaceChildren(*rows)
        dialog = dom.element("help-dialog")
        if not dialog.open:
            dialog.showModal()
