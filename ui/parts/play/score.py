"""What Play says: the count of moves, what to do next, and at the end the walk against the best."""

from solver.rules.classic import EXIT, LEVER
from ui.editing.answers import Answers
from ui.editing.documents import Documents
from ui.editing.jobs import Answer
from ui.parts.play.game import Game
from ui.parts.play.walk import Walk
from ui.platform import dom
from ui.platform.texts import texts


class Score:
    def __init__(self, documents: Documents, answers: Answers, game: Game) -> None:
        self._documents, self._answers = documents, answers
        self._game = game
        self._said: object = None
        # It stands in for the hidden answer, which on a phone is above the board.
        self.element = dom.element("play-score")
        dom.element("result").after(self.element)

    def refresh(self) -> None:
        game, walk = self._game, self._game.walk
        moves = 0 if walk is None else len(walk.steps)
        count = dom.element("play-moves")
        count.hidden = walk is None
        texts.say(count, "play.moves_one" if moves == 1 else "play.moves_many", moves=moves)
        news = self._news()
        # Left alone when nothing is new, or a screen reader would repeat it at every move.
        if news != self._said:
            self._said = news
            texts.say(dom.element("play-news"), news[0], **news[1])
        for button in dom.each("#play-pad button"):
            button.classList.toggle("hinted", button.value == game.hint)
        if walk is not None and walk.is_out:
            self._compare(walk, self._answers.answer)

    def speak(self) -> None:
        """Tell a screen reader where the walker is, and which ways are open."""
        walk = self._game.walk
        if walk is not None:
            ways = ", ".join([texts("play." + way) for way in "UDLR" if walk.next_cell(way) is not None])
            row, column = walk.position
            key = "play.here" if ways else "play.walled_in"
            texts.say(dom.element("spoken"), key, row=row, column=column, ways=ways)

    def _news(self) -> tuple[str, dict[str, int]]:
        walk, answer = self._game.walk, self._answers.answer
        if walk is None:
            opening = self._documents.is_opening
            return "result.opening" if opening else "play.place_" + self._answers.missing_marks(), {}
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

    def _compare(self, walk: Walk, answer: Answer | None) -> None:
        dom.element("play-table").classList.toggle("one-leg", len(walk.legs) == 1)
        for name, legs in (("yours", walk.legs), ("best", answer["legs"] if answer else [])):
            figures = [legs[0], legs[-1], sum(legs)] if legs else ["…"] * 3
            for order, cell in enumerate(dom.each(f"#play-{name} td")):
                cell.textContent = str(figures[order])
        hints = dom.element("play-hints")
        hints.hidden = not walk.hints
        texts.say(hints, "play.hints_used", count=walk.hints)
