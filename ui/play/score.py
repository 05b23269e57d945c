"""What Play says: the count of moves, what to do next, and at the end the walk against the best."""

from solver.maze import EXIT, LEVER
from ui import browser
from ui.play.game import Game
from ui.play.walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page
    from ui.sheet import Fields


class Score:
    def __init__(self, page: "Page", game: Game) -> None:
        self._page = page
        self._game = game
        self._said: object = None
        # It stands in for the hidden answer, which on a phone is above the board.
        self.element = browser.element("play-score")
        browser.element("result").after(self.element)

    def refresh(self) -> None:
        page, game, walk = self._page, self._game, self._game.walk
        moves = 0 if walk is None else len(walk.steps)
        count = browser.element("play-moves")
        count.hidden = walk is None
        page.texts.say(count, "play.moves_one" if moves == 1 else "play.moves_many", moves=moves)
        news = self._news()
        # Left alone when nothing is new, or a screen reader would repeat it at every move.
        if news != self._said:
            self._said = news
            page.texts.say(browser.element("play-news"), news[0], **news[1])
        for button in browser.each("#play-pad button"):
            button.classList.toggle("hinted", button.value == game.hint)
        if walk is not None and walk.is_out:
            self._compare(walk, page.answers.answer)

    def speak(self) -> None:
        """Tell a screen reader where the walker is, and which ways are open."""
        texts, walk = self._page.texts, self._game.walk
        if walk is not None:
            ways = ", ".join([texts("play." + way) for way in "UDLR" if walk.next_cell(way) is not None])
            row, column = walk.position
            key = "play.here" if ways else "play.walled_in"
            texts.say(browser.element("spoken"), key, row=row, column=column, ways=ways)

    def _news(self) -> "tuple[str, Fields]":
        page, walk, answer = self._page, self._game.walk, self._page.answers.answer
        if walk is None:
            opening = page.documents.is_opening
            return "result.opening" if opening else "play.place_" + page.answers.missing_marks(), {}
        if self._game.hint is not None:
            return "play.hint_" + self._game.hint, {}
        if self._game.has_no_way_out:
            return "play.no_way", {}
        if not walk.is_exit_open:
            return "play.goal_shut" if walk.at == walk.sheet.marks[EXIT] else "play.goal_lever", {}
        if not walk.is_out:
            return "play.goal_exit" if LEVER in walk.sheet.marks else "play.goal_open", {}
        if answer is None:
            return "play.out", {}
        best = answer["moves"]
        return "play.out_best" if len(walk.steps) == best else "play.out_longer", {"best": best}

    def _compare(self, walk: Walk, answer: "Fields | None") -> None:
        browser.element("play-table").classList.toggle("one-leg", len(walk.legs) == 1)
        for name, legs in (("yours", walk.legs), ("best", answer["legs"] if answer else [])):
            figures = [legs[0], legs[-1], sum(legs)] if legs else ["…"] * 3
            for order, cell in enumerate(browser.each(f"#play-{name} td")):
                cell.textContent = str(figures[order])
        hints = browser.element("play-hints")
        hints.hidden = not walk.hints
        self._page.texts.say(hints, "play.hints_used", count=walk.hints)
