"""Starts the page in short tasks. PyScript fetches this one file, and it fetches the rest as one.

PyScript can unpack an archive itself, but does it in Python, which blocks the page for 80 ms.
"""

import os

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def write_files(bundle: "Any") -> None:
    for path, source in bundle.files:
        try:
            os.mkdir(path.rsplit("/", 1)[0] if "/" in path else ".")
        except OSError:
            pass  # It is there already.
        with open(path, "w") as file:
            file.write(source)


async def load() -> None:
    response = await js.fetch(js.document.documentElement.getAttribute("data-assets") + "page.json")
    write_files(await response.json())
