"""The first screen, for someone who comes with no maze: what this is, three ways in, and a cue to draw."""

import js

from solver.rules.classic import EXIT
from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.navigation import Navigation
from ui.platform import dom
from ui.platform.layout import unless_on_phone
from ui.platform.storage import Storage
from ui.shell.new_maze import NewMaze
from ui.shell.tabs import Tabs


class Welcome:
    """Shows the first screen's words while the example is open.

    They stay while the example is drawn on, so that the board does not move under a hand. They speak of a
    start, a lever and an exit, and so go if the rules take those away.
    """

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        navigation: Navigation,
        new_maze: NewMaze,
        tabs: Tabs,
        storage: Storage,
    ) -> None:
        self._documents, self._navigation, self._new_maze, self._tabs = documents, navigation, new_maze, tabs
        self._editor = editor
        self._has_drawn = storage.has(records.LATEST_DRAWN)
        for name in ("ways", "pitch"):
            unless_on_phone(name, lambda element: dom.element("stage").prepend(element))
        dom.on_click(dom.element("way-map"), self._start_drawing)
        dom.on_click(dom.element("way-lesson"), lambda: js.location.assign("#lesson=resume"))
        dom.on_click(dom.element("way-check"), self._open_check)
        editor.opened.connect(self._show_words)
        editor.committed.connect(self._follow_edit)

    def _show_words(self) -> None:
        is_example = self._documents.current is self._navigation.example
        has_exit = EXIT in self._editor.maze.rulebook.pieces
        dom.root.toggleAttribute("data-welcome", is_example and has_exit)
        dom.element("cue").hidden = self._has_drawn or not is_example

    def _follow_edit(self) -> None:
        self._has_drawn = True
        self._show_words()

    def _start_drawing(self) -> None:
        self._new_maze.start()
        dom.element("cue").hidden = self._has_drawn

    def _open_check(self) -> None:
        self._tabs.select("check")
        dom.element("tab-check").focus()
