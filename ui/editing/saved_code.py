"""The person's code as the browser stores it. See docs/reference/stored-formats.md.

Each problem and language has a key, which holds the code that was edited last. Code that would have been
written over unseen, such as another tab's, lies beside it as a further version.
"""

from typing import TYPE_CHECKING

from ui.editing import records

if TYPE_CHECKING:
    from ui.platform.storage import Storage

# This problem's keys do not name it, as the first release had no other.
FIRST_PROBLEM = "programmers-159993"
# This stands for a problem's id where the code is for one that is not listed.
UNLISTED = "unlisted"


def key_of(problem: str, language: str) -> str:
    """Return the storage key of the code for a problem in a language."""
    return records.CHECK + ("" if problem == FIRST_PROBLEM else problem + ":") + language


def problem_and_language(key: str) -> tuple[str, str]:
    """Return the ids of the problem and the language that a storage key is for."""
    problem, _, language = key[len(records.CHECK) :].rpartition(":")
    return problem or FIRST_PROBLEM, language


class SavedCode:
    """Reads and writes the versions of the person's code, and never writes over one unseen."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage

    def used_keys(self) -> list[str]:
        """Return the key of each problem and language that has any code."""
        stored = {key.partition("#")[0] for key in self._storage.keys(records.CHECK)}
        return sorted([key for key in stored if key not in records.CHECK_SETTINGS])

    def versions(self, key: str) -> list[str]:
        """Return the texts stored for a key: the one that was edited last, and then any others."""
        texts = [self._storage.get(version_key) for version_key in self._version_keys(key)]
        return [text for at, text in enumerate(texts) if text and text.strip() and text not in texts[:at]]

    def keep(self, key: str, text: str) -> bool:
        """Store a text beside any other versions, and return whether it is stored."""
        versions = self.versions(key)
        return text in versions or self._storage.put(self._new_version_key(key) if versions else key, text)

    def edit(self, key: str, old: str, new: str) -> bool:
        """Replace the version `old` by `new`, and return whether that worked. Either may be empty."""
        storage = self._storage
        latest = storage.get(key) or ""
        is_in_the_way = new and latest.strip() and latest not in (old, new)
        aside = self._new_version_key(key) if is_in_the_way else None
        if aside and not storage.put(aside, latest):
            return False
        if new and not storage.put(key, new):
            if aside:
                storage.remove(aside)
            return False
        for version_key in self._version_keys(key):
            if not (new and version_key == key) and storage.get(version_key) in (old, new):
                storage.remove(version_key)
        return True

    def _version_keys(self, key: str) -> list[str]:
        return [key] + sorted(self._storage.keys(key + "#"))

    def _new_version_key(self, key: str) -> str:
        return key + "#" + self._storage.new_id()
