"""What someone sees who comes with no maze: what this is, three ways in, and a cue to draw."""

from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.navigation import Navigation
from ui.platform import dom
from ui.platform.storage import Storage
from ui.shell.tabs import Tabs


class Welcome:
    def __init__(
        self, editor: Editor, documents: Documents, navigation: Navigation, tabs: Tabs, storage: Storage
    ) -> None:
        self._editor, self._documents, self._navigation, self._tabs = editor, documents, navigation, tabs
        self._has_drawn = storage.has(records.LATEST_DRAWN)
        editor.opened.connect(self._refresh)
        editor.committed.connect(self._drawn)

    def _drawn(self) -> None:
        self._has_drawn = True
        self._refresh()

    def _refresh(self) -> None:
        """The words stay while the example is drawn on, so that the board does not move under a hand."""
        is_example = self._documents.current is self._navigation.example
        dom.root.toggleAttribute("data-welcome", is_example)
        dom.root.toggleAttribute("data-cue", is_example and not self._has_drawn)
