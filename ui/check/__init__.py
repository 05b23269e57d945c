"""The Check tab: runs the person's solution, and shows a maze on which it is wrong."""

from ui.check.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page


def mount(page: "Page") -> Panel:
    return Panel(page)
