"""The line with a round's score, which a pupil copies to hand in."""

from ui.editing.editor import Editor
from ui.parts.watch.round import QuizRound
from ui.platform import dom
from ui.platform.clipboard import copy_text
from ui.platform.progress import fingerprint
from ui.platform.texts import texts
from ui.shell.notices import Notices

# So many letters of its fingerprint tell a maze with no title from another of its size.
CODE_LETTERS = 4


class QuizScore:
    """Shows the line once a round is over, and copies it."""

    def __init__(self, editor: Editor, notices: Notices) -> None:
        self._editor, self._notices = editor, notices
        self._section, self._line = dom.element("quiz-hand-in"), dom.element("quiz-score")
        dom.on_click(dom.element("quiz-copy"), self._copy)

    def show(self, played: QuizRound, strategy: str) -> None:
        maze = self._editor.maze
        code = fingerprint(maze.data)[:CODE_LETTERS]
        self._line.textContent = texts(
            "quiz.score",
            maze=maze.title or texts("quiz.untitled", rows=maze.height, columns=maze.width, code=code),
            strategy=strategy,
            step=played.tries[0][0],
            right=played.counts()["right"],
            asked=len(played.tries),
        )
        self._section.hidden = False

    def hide(self) -> None:
        self._section.hidden = True

    def _copy(self) -> None:
        copy_text(
            self._line.textContent,
            lambda done: self._notices.flash("map.copied" if done else "quiz.not_copied"),
        )
