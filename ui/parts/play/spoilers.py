"""Asks before anything shows the solution of a challenge."""

from collections.abc import Callable

from ui.editing.documents import Documents
from ui.editing.history import Document
from ui.parts.play.game import Game
from ui.platform import dom
from ui.shell.link_fields import link_fields


class SpoilerGuard:
    """Holds an action back while the person is on a challenge that they have not finished or given up.

    A challenge is a maze that came by a link to Play, or from Next maze. Any other was seen solved before.
    """

    def __init__(self, documents: Documents, game: Game) -> None:
        self._documents, self._game = documents, game
        self._dialog = dom.element("play-spoiler")
        self._made: Document | None = None  # The last one from Next maze.
        self._revealed: Document | None = None
        self._action: Callable[[], object] = lambda: None
        dom.on_click(dom.element("play-reveal"), self._reveal)
        game.changed.connect(lambda: self._note_revealed() if game.has_escaped else None)

    def note_next_maze(self) -> None:
        """Take the open maze for a challenge."""
        self._made = self._documents.current

    def _note_revealed(self) -> None:
        """Ask no more about the open maze, whose solution has been shown."""
        self._revealed = self._documents.current
        self._dialog.close()

    def ask_before(self, action: Callable[[], object]) -> None:
        """Do something that shows the solution: at once, or in a challenge if the person agrees."""
        current = self._documents.current
        is_challenge = current is self._made or bool(link_fields(self._documents, "play"))
        if not is_challenge or current is self._revealed or self._game.walk is None:
            action()
        elif not self._dialog.open:
            self._action = action
            self._dialog.showModal()

    def _reveal(self) -> None:
        self._note_revealed()
        self._action()
