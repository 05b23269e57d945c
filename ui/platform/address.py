"""The page's address, and those of its files."""

import json

import js

from ui.platform import dom
from ui.platform.memory import python_bytes


def page_address() -> str:
    """Without the fragment, which may hold a megabyte of maze."""
    return str(js.location.origin + js.location.pathname)


def asset(path: str) -> str:
    """The address of a file of this build."""
    return str(js.URL.new(dom.root.getAttribute("data-assets") + path, page_address()).href)


def _escape_hashes(fragment: str) -> str:
    """A "#" that was typed into a title would pass for the fragment's beginning."""
    return fragment.replace("#", "%23") if "title=" in fragment else fragment


class Address:
    """The address bar, and what this entry of the tab's history remembers across a reload."""

    def fragment(self) -> str:
        return _escape_hashes(python_bytes(js.mazeBridge.fragment()).decode())

    def short_fragment(self) -> str:
        """For its parameters, which MicroPython would be slow to find beside a big maze."""
        return _escape_hashes(str(js.mazeBridge.shortFragment()))

    def remembered(self) -> list[str | None]:
        """The storage keys of this entry's maze and of the one to go back to, its tab, and any fog."""
        state = js.history.state
        known: list[str | None] = json.loads(state) if isinstance(state, str) else []
        return (known + [None] * 4)[:4]

    def remember(self, own: str | None, earlier: str | None, keep_fragment: bool) -> None:
        self._replace([own, earlier] + self.remembered()[2:], keep_fragment)

    def remember_tab(self, name: str) -> None:
        own, earlier, _, fog = self.remembered()
        self._replace([own, earlier, name, fog], keep_fragment=True)

    def has_fog(self) -> bool:
        return self.remembered()[3] is not None

    def remember_fog(self, is_on: bool) -> None:
        self._replace(self.remembered()[:3] + ["fog" if is_on else None], keep_fragment=True)

    def _replace(self, state: list[str | None], keep_fragment: bool) -> None:
        # Only on a change: Safari throws after a hundred calls in a few seconds.
        if self.remembered() != state or (not keep_fragment and self.fragment()):
            address = [] if keep_fragment else [js.location.pathname + js.location.search]
            dom.attempt("history.replaceState", json.dumps(state), "", *address)
