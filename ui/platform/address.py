"""The page's address, its entry in the browser's history, and the addresses of its files."""

import json

import js

from ui.platform import dom
from ui.platform.memory import python_bytes

# What `history.state` lists, in this order: the storage keys of the open maze and of the one to go back to,
# the name of the open tab, "fog" while Play has fog on, and the number of the lesson's step.
REMEMBERED = ("maze", "way_back", "tab", "fog", "lesson")


def page_address() -> str:
    """Return the page's address without the fragment, which may hold a megabyte of maze."""
    return str(js.location.origin + js.location.pathname)


def asset(path: str) -> str:
    """Return the address of a file of this build."""
    return str(js.URL.new(dom.root.getAttribute("data-assets") + path, page_address()).href)


def _escape_hashes(fragment: str) -> str:
    """Escape any "#" that was typed into a title, which would pass for the fragment's beginning."""
    return fragment.replace("#", "%23") if "title=" in fragment else fragment


class Address:
    """The address bar, and what this entry of the tab's history remembers across a reload."""

    def fragment(self) -> str:
        """Return all that follows the address's "#"."""
        return _escape_hashes(python_bytes(js.mazeBridge.fragment()).decode())

    def short_fragment(self) -> str:
        """Return the fragment without its compact maze, beside which MicroPython is slow to parse."""
        return _escape_hashes(str(js.mazeBridge.shortFragment()))

    def remembered(self, name: str) -> str | None:
        """Return what this entry of the tab's history remembers under one of `REMEMBERED`."""
        return self._state()[REMEMBERED.index(name)]

    def remember(self, keep_fragment: bool = True, **values: str | None) -> None:
        """Have this entry of the tab's history remember some of `REMEMBERED`, and perhaps drop its link."""
        old = self._state()
        new = [values.get(name, old[at]) for at, name in enumerate(REMEMBERED)]
        # Only on a change: Safari throws after a hundred calls in a few seconds.
        if new != old or (not keep_fragment and self.fragment()):
            address = [] if keep_fragment else [js.location.pathname + js.location.search]
            dom.attempt("history.replaceState", json.dumps(new), "", *address)

    def replace_fragment(self, fragment: str) -> None:
        """Give this entry of the tab's history another link, without following it."""
        if fragment != self.fragment():
            dom.attempt("history.replaceState", json.dumps(self._state()), "", "#" + fragment)

    def has_fog(self) -> bool:
        return self.remembered("fog") is not None

    def remember_fog(self, is_on: bool) -> None:
        self.remember(fog="fog" if is_on else None)

    def _state(self) -> list[str | None]:
        state = js.history.state
        values: list[str | None] = json.loads(state) if isinstance(state, str) else []
        return (values + [None] * len(REMEMBERED))[: len(REMEMBERED)]
