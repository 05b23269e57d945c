"""What was dropped on the page, taken from the event before the browser takes it away."""

from typing import Any

from pyscript.ffi import is_none


def dropped_items(transfer: Any) -> list[Any]:
    """Return a drop's files as Files, and its folders as FileSystemDirectoryEntries."""
    items = []
    for at in range(transfer.items.length):
        item = transfer.items[at]
        if item.kind == "file":
            entry = item.webkitGetAsEntry()
            items.append(entry if not is_none(entry) and entry.isDirectory else item.getAsFile())
    return [item for item in items if not is_none(item)]


def is_folder(item: Any) -> bool:
    return bool(getattr(item, "isDirectory", False))
