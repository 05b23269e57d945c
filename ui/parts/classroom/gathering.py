"""Finds the files among what was dropped or chosen, also in folders, and reads them."""

import hashlib
from collections.abc import Callable
from typing import Any

import js

from solver.checker.marking.files import MOST_FILE_MEGABYTES, is_answer, is_clutter, place_in_table
from ui.engine.work import RefusalHandler
from ui.parts.check.dropping.dropped import is_folder
from ui.parts.classroom.rows import MOST_FILES, HandedIn
from ui.platform.memory import python_bytes

# Of the files and folders that are looked at, whether or not they are code.
MOST_ITEMS = 5000
MOST_MEGABYTES = 50


class Gathering:
    """Reads Files and dropped folders. `done` gets the files that count, and the names of the others.

    As on the command line, a file that is given by itself always counts, and one in a folder only if its
    name says that it is somebody's answer.
    """

    def __init__(
        self,
        items: list[Any],
        done: Callable[[list[HandedIn], list[str]], object],
        refused: RefusalHandler,
    ) -> None:
        self._done, self._refused = done, refused
        self._folders: list[tuple[str, Any]] = []  # Each with its reader.
        self._found: list[tuple[str, Any]] = []  # Each with its File, or its entry in a folder.
        self._passed_over: list[str] = []
        self._files: list[HandedIn] = []
        self._items = self._bytes = 0
        for item in items:
            self._look_at(getattr(item, "webkitRelativePath", "") or item.name, item)
        self._walk()

    def _look_at(self, path: str, item: Any) -> None:
        # A Mac writes Korean names letter by letter, which Windows shows taken apart.
        name = str(js.String.prototype.normalize.call(path, "NFC"))
        self._items += 1
        # A folder that was given is wanted, whatever its name.
        if is_clutter(name.partition("/")[2] or ("" if is_folder(item) else name)):
            return
        if is_folder(item):
            self._folders.append((name, item.createReader()))
        elif "/" not in name or is_answer(name):
            self._found.append((name, item))
        else:
            self._passed_over.append(name)

    def _walk(self) -> None:
        if self._items > MOST_ITEMS:
            refuse_items(self._refused)
        elif len(self._found) > MOST_FILES:
            self._refused({"error": "class.too_many", "values": {"limit": MOST_FILES}})
        elif self._folders:
            self._folders[0][1].readEntries(self._list, self._miss_folder)
        else:
            # The index keeps two files of one name in their order.
            order = sorted([(place_in_table(name), name, at) for at, (name, _) in enumerate(self._found)])
            self._found = [self._found[at] for _, _, at in order]
            self._read_next()

    def _list(self, entries: Any) -> None:
        """Take some of the first folder's entries. Its reader gives none once it has given all."""
        folder = self._folders[0][0]
        if not entries.length:
            self._folders.pop(0)
        for entry in entries:
            self._look_at(folder + "/" + entry.name, entry)
        self._walk()

    def _miss_folder(self, _: Any) -> None:
        self._passed_over.append(self._folders.pop(0)[0] + "/")
        self._walk()

    def _read_next(self) -> None:
        if self._bytes > MOST_MEGABYTES << 20:
            self._refused({"error": "class.too_large", "values": {"limit": MOST_MEGABYTES}})
        elif len(self._files) == len(self._found):
            self._done(self._files, self._passed_over)
        else:
            item = self._found[len(self._files)][1]
            if getattr(item, "isFile", False):
                item.file(self._read, self._miss_file)
            else:
                self._read(item)

    def _read(self, file: Any) -> None:
        most = MOST_FILE_MEGABYTES << 20
        # Not file.size, which would be cut to 32 bits.
        if file.slice(most, most + 1).size:
            js.setTimeout(lambda: self._add(None, "too big", True), 0)
        else:
            file.arrayBuffer().then(self._take, self._miss_file)

    def _take(self, buffer: Any) -> None:
        data = js.Uint8Array.new(buffer)
        self._bytes += data.length
        self._add(data, hashlib.sha256(python_bytes(data)).digest().hex(), False)

    def _miss_file(self, _: Any) -> None:
        self._add(None, "", False)

    def _add(self, data: Any, digest: str, is_too_big: bool) -> None:
        name = self._found[len(self._files)][0]
        self._files.append({"name": name, "data": data, "digest": digest, "is_too_big": is_too_big})
        self._read_next()


def refuse_items(refused: RefusalHandler) -> None:
    """Say that there are more files and folders than are looked at."""
    refused({"error": "class.too_many_items", "values": {"limit": MOST_ITEMS}})
