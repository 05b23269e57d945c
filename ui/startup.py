"""Starts the page in short tasks. PyScript fetches this one file, and it fetches the rest as one.

PyScript can unpack an archive itself, but does it in Python, which blocks the page for 80 ms.
"""

import os

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.board import Board

# Compiling all the modules in one task would block the page, so a task begins no other after this long.
TASK_MS = 6


def write_files(bundle: "Any") -> None:
    for path, source in bundle.files:
        try:
            os.mkdir(path.rsplit("/", 1)[0] if "/" in path else ".")
        except OSError:
            pass  # It is there already.
        with open(path, "w") as file:
            file.write(source)


async def pause() -> None:
    """Let the browser paint and take input."""
    await js.mazeBridge.nextTask()


async def load() -> None:
    await pause()
    response = await js.fetch(js.document.documentElement.getAttribute("data-assets") + "page.json")
    bundle = await response.json()
    write_files(bundle)
    deadline = 0.0
    for module in bundle.modules.split():
        if js.performance.now() > deadline:
            await pause()
            deadline = js.performance.now() + TASK_MS
        __import__(module)
    await pause()


async def lay_out(app: "Any", panels: "list[Any]") -> None:
    """Show the page a panel at a time, since a first layout waits on the browser for each font."""
    for panel in panels:
        panel.hidden = True
    app.hidden = False
    for panel in panels:
        await pause()
        panel.hidden = False
        panel.getBoundingClientRect()
    await pause()


async def warm_up(board: "Board") -> None:
    """Paint a layer at a time, since a first paint loads fonts and compiles much of the interpreter."""
    for layer in board.layers:
        await pause()
        board.paint_layer(layer)
