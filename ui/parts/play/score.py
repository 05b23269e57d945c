"""What Play says: the count of moves, and what to do next."""

from typing import TypeAlias

from solver.rules.book import KNIGHT_STEPS
from solver.rules.classic import EXIT
from ui.editing.answers import Answers
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.parts.play.game import Game
from ui.parts.play.pockets import Pockets
from ui.parts.play.walk import Walk
from ui.platform import dom
from ui.platform.texts import texts

# A message's key, and the values that fill it.
News: TypeAlias = tuple[str, dict[str, object]]


class ScoreLine:
    """Shows the walk's cost so far and what to do next, in the place of the hidden answer."""

    def __init__(self, editor: Editor, documents: Documents, answers: Answers, game: Game) -> None:
        self._editor, self._documents, self._answers = editor, documents, answers
        self._game = game
        self._said: object = None
        self._pockets = Pockets()
        # It stands in for the hidden answer, which on a phone is above the board.
        self.element = dom.element("play-score")
        dom.element("result").after(self.element)

    def refresh(self) -> None:
        walk = self._game.walk
        count = dom.element("play-moves")
        count.hidden = walk is None
        if walk is not None:
            texts.say(
                count,
                "result.solved_moves" if walk.course.rules.counts_moves else "result.solved",
                moves=walk.cost,
            )
        dom.element("play-tally").classList.toggle(
            "ruled", walk is not None and not walk.course.rules.counts_moves
        )
        self._pockets.show(walk)
        news = self._news()
        # Left alone when nothing is new, or a screen reader would repeat it at every move.
        if news != self._said:
            self._said = news
            texts.say(dom.element("play-news"), news[0], **news[1])
        self.element.classList.toggle("out", walk is not None and walk.is_out)
        self.element.classList.toggle("caught", walk is not None and walk.is_caught)

    def _news(self) -> News:
        game, walk = self._game, self._game.walk
        if walk is None:
            return self._why_no_walk(), {}
        if game.is_replay:
            return "play.replayed" if walk.is_out else "play.replaying", {}
        if walk.is_out:
            return self._outcome(walk)
        if game.long_side:
            return "play.aimed_" + game.long_side, {}
        if game.hinted_undos:
            return "play.hint_undo", {"count": game.hinted_undos}
        if game.hint in KNIGHT_STEPS:
            return "play.hint_jump", {"way": game.hint}
        if game.hint is not None:
            return "play.hint_" + game.hint, {}
        if game.has_no_way_out:
            return "play.no_way", {}
        if walk.is_caught:
            return "play.caught", {}
        if walk.has_lost_a_goal:
            return "play.cut_off", {}
        if game.is_stranded:
            return "play.stranded_inside" if walk.course.rules.leaves_by_edge else "play.stranded", {}
        return self._goal(walk)

    def _why_no_walk(self) -> str:
        if self._answers.missing_marks() and not self._documents.is_opening:
            return self._answers.missing_marks_message("play")
        return "result.opening"

    def _goal(self, walk: Walk) -> News:
        """Return what to do next. It is put briefly where the board's signs need a word too."""
        book, levers = walk.course.rules, len(walk.course.levers)
        if not walk.is_exit_open and walk.letter == EXIT:
            return "play.goal_shut", {}
        way_out = "edge" if book.leaves_by_edge else "exit"
        stage = "open" if walk.is_exit_open else "lever" if levers == 1 else "levers"
        if book.has_fire:
            return "play.goal_in_fire", {"goal": f"{way_out}_{stage}"}
        if any(way in KNIGHT_STEPS for way in walk.special_ways()):
            return "play.goal_by_jumps", {"goal": f"{way_out}_{stage}"}
        if book.leaves_by_edge:
            return "play.brief_edge_" + stage, {}
        if not walk.is_exit_open:
            return "play.goal_" + stage, {}
        if levers:
            return "play.goal_exit" if levers == 1 else "play.goal_all_pulled", {}
        return "play.goal_plain", {}

    def _outcome(self, walk: Walk) -> News:
        answer = self._answers.answer
        if answer is None:
            return "play.out", {}
        worse = "play.out_longer" if walk.course.rules.counts_moves else "play.out_slower"
        return "play.out_best" if walk.cost == answer["cost"] else worse, {"best": answer["cost"]}
