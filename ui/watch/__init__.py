"""The Watch tab: step through a search. The traces stay in the engine, and the page shows frames."""

from ui.watch.tab import WatchTab

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page


def mount(page: "Page") -> WatchTab:
    return WatchTab(page)
