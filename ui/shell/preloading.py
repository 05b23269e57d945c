"""Decides when the engine is downloaded before any job needs it."""

from solver import link
from solver.errors import MazeError
from ui.engine.launcher import Launcher
from ui.platform.address import Address
from ui.shell.part import Part
from ui.shell.tabs import Tabs


def preload_engine(launcher: Launcher, tabs: Tabs, address: Address) -> None:
    """Start the engine once the parts that are on their way have arrived.

    Someone who came to play or to take a quiz is spared it. For them a job that needs it starts it, and so
    does the Check tab, which can do nothing without.
    """
    is_spared = tabs.current == "play" or (tabs.current == "watch" and _is_link_to_quiz(address))

    def start_if_due() -> None:
        if not Part.loading and (not is_spared or tabs.current == "check"):
            launcher.start()

    Part.settled.connect(start_if_due)
    tabs.changed.connect(start_if_due)
    start_if_due()


def _is_link_to_quiz(address: Address) -> bool:
    try:
        return link.parameters(address.short_fragment()).get("quiz") == "1"
    except MazeError:
        return False
