"""Rehearses an edit while nobody is making one, so that the first strokes on a large maze are quick.

The browser optimises the page's interpreter only after it has run for a while, as it does the
engine's (see `ui.jobs.practice`). A round solves and paints the maze as it is, so nothing shows.
"""

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page
    from ui.sheet import Fields

ROUNDS = 25
# A smaller maze is quick enough from the first.
FEWEST_CELLS = 50 * 50
REST_MS, BETWEEN_MS = 300, 20


class Rehearsal:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._left = ROUNDS
        self._timer = browser.Timer(self._solve)
        for signal in (page.engine.state_changed, page.answers.changed):
            signal.connect(self._rest)

    def _rest(self) -> None:
        if self._left:
            self._timer.start(REST_MS)

    def _can_rehearse(self) -> bool:
        page, sheet = self._page, self._page.editor.sheet
        is_idle = page.engine.state == "ready" and page.answers.answer is not None
        return is_idle and page.tabs.current == "map" and sheet.is_small and len(sheet.cells) >= FEWEST_CELLS

    def _solve(self) -> None:
        if self._left and self._can_rehearse():
            self._left -= 1
            self._page.engine.submit(
                "core.rehearse", self._page.editor.sheet.fields, self._paint, self._paint
            )

    def _paint(self, _: "Fields") -> None:
        page = self._page
        # An edit in the meantime has set the timer, and brings its own paint.
        if self._can_rehearse() and not self._timer.is_running:
            page.route_layer.forget_paths()
            page.board.paint()
            self._timer.start(BETWEEN_MS)
