"""The browser's storage as a dict, for tests that have no browser."""

import itertools

from solver import link
from ui.editing import records


class FakeStorage(dict):
    """A dict with the methods of `ui.platform.storage.Storage`. While `is_full`, it refuses every write."""

    is_available = True
    has = dict.__contains__
    is_full = False
    _clock = itertools.count(1000)

    def put(self, key, value):
        if not self.is_full:
            self[key] = value
        return not self.is_full

    def remove(self, key):
        self.pop(key, None)

    def keys(self, prefix=""):
        return [key for key in self if key.startswith(prefix)]

    def keys_ending_in(self, prefix, tail):
        return [key for key in self if key.startswith(prefix) and self[key].endswith(tail)]

    def now(self):
        return next(self._clock)

    def new_id(self):
        return str(self.now())

    def drafts(self):
        """Return the maze of each stored draft, as text."""
        stored = [self[key] for key in self if key.startswith(records.DRAFT)]
        return ["\n".join(link.decode(records.read_record(record)["link"]).rows()) for record in stored]
