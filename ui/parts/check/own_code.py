"""Keeps this browser tab's own code for each problem and language, which another tab never changes."""

from typing import TYPE_CHECKING

from ui.editing.saved_code import SavedCode

if TYPE_CHECKING:
    from ui.platform.storage import Storage
    from ui.platform.tab_storage import TabStorage


class OwnCode:
    """This browser tab's code, by its key in storage. An empty text stands for no code.

    `unsaved` has, by their keys, the texts that storage refused.
    """

    def __init__(self, storage: "Storage", tab_storage: "TabStorage", unsaved: dict[str, str]) -> None:
        self.unsaved = unsaved
        self._saved, self._tab_storage = SavedCode(storage), tab_storage
        self._stored: dict[str, str] = {}  # What this tab last read or wrote.

    def text(self, key: str) -> str:
        """Return the code that this tab has, or had before a reload, or else what any tab edited last."""
        if key in self.unsaved:
            return self.unsaved[key]
        if not self._stored.get(key):
            self.turn_to(key, self._tab_storage.get(key) or (self._saved.versions(key) + [""])[0])
        return self._stored[key]

    def others(self, key: str) -> list[str]:
        """Return the other versions, beginning with the one after this tab's."""
        versions, own = self._saved.versions(key), self._stored.get(key)
        at = versions.index(own) if own in versions else 0
        return [text for text in versions[at:] + versions[:at] if text != own]

    def write(self, key: str, text: str) -> None:
        """Store an edit of this tab's code, in place of the version before."""
        if self._saved.edit(key, self._stored.get(key, ""), text):
            self._take_up(key, text)
        else:
            self.unsaved[key] = text
            self._tab_storage.put(key, text)

    def turn_to(self, key: str, text: str) -> None:
        """Make this text the tab's code, and leave the one before in storage as another version."""
        self._take_up(key, text)
        self.protect(key)

    def keep(self, key: str, text: str) -> bool:
        """Store a text as another version, and return whether it is stored."""
        return self._saved.keep(key, text)

    def protect(self, key: str) -> None:
        """Store this tab's code again, if another tab has edited or deleted it there."""
        text = self._stored.get(key)
        if text and key not in self.unsaved and not self._saved.keep(key, text):
            self.unsaved[key] = text

    def _take_up(self, key: str, text: str) -> None:
        self.unsaved.pop(key, None)
        self._stored[key] = text
        self._tab_storage.put(key, text)
