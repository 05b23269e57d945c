"""The Explain tab: the fewest walls to remove, or the shortest routes and a heat map."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.explain.tab import ExplainTab
    from ui.page import Page

# The heat map's letters, from near to far. Each has its colour, --heat-0 and so on.
HEAT_BANDS = "0123456789ab"


def mount(page: "Page") -> "ExplainTab":
    # Here, because the engine imports this package too, and has no DOM.
    from ui.explain.tab import ExplainTab

    return ExplainTab(page)
