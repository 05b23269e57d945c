"""The Play tab: walk the maze yourself, with the answer hidden."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page
    from ui.play.tab import PlayTab


def mount(page: "Page") -> "PlayTab":
    # Here, because the engine imports this package too, and has no DOM.
    from ui.play.tab import PlayTab

    return PlayTab(page)
