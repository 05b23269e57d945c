"""The lesson's steps, as data. There is no DOM in here.

A step's number is in people's links, so the order never changes. Its words are the messages
lesson.NAME_title, lesson.NAME_task and lesson.NAME_learned.
"""

from solver.link import PUNCTUATION
from ui.editing.maze_data import MazeData, data_of_rows
from ui.parts.watch.playback import WatchFrame
from ui.parts.watch.round import QuizRound

RESUME = "resume"  # In a link, it stands for the step that was open last.
CELLS_TO_GUESS = 5


class LessonStep:
    """One step: a maze, the fields of a link to the tab that shows it, and what the person is asked to do.

    `action` is "step" or "play", which are done at the end of Watch's searches; "guess", which is done after
    `CELLS_TO_GUESS` answers in the quiz; or "solve", which is done by a pass in Check.
    """

    def __init__(
        self, name: str, action: str, rows: str, fields: dict[str, str], rules: str = "", problem: str = ""
    ) -> None:
        self.name, self.action, self.fields = name, action, fields
        self.rows, self.rules, self.problem = rows.split(), rules, problem
        self.tab = "check" if action == "solve" else "watch"
        self.strategies = [fields[field] for field in ("strategy", "compare") if field in fields]

    def maze(self) -> MazeData:
        data = data_of_rows(self.rows, self.rules)
        data["problem"] = self.problem
        return data

    def suits(self, maze: MazeData) -> bool:
        """Return whether the step can go on with this maze. A problem's counter-examples belong to it."""
        return maze["problem"] == self.problem if self.problem else maze == self.maze()

    def is_in(self, frame: WatchFrame, quiz: QuizRound | None) -> bool:
        """Return whether Watch shows this step's searches, with the quiz on only if the step has it."""
        names = [run["name"] for run in frame["runs"]]
        return names == self.strategies and (quiz is not None) == (self.action == "guess")

    def is_done_at(self, frame: WatchFrame, quiz: QuizRound | None) -> bool:
        """Return whether the step is done, where Watch has come this far in it."""
        if quiz is not None:
            return quiz.solved >= CELLS_TO_GUESS
        return frame["is_recorded"] and frame["step"] == frame["last"]


STEPS = [
    LessonStep("queue", "step", "OSOO XOXO XOXE", {"strategy": "bfs"}),
    LessonStep("guess", "guess", "OOOXE OSOOO OOXOO", {"strategy": "bfs", "quiz": "1"}),
    LessonStep("visited", "play", "SOOO OOOO OOOE", {"strategy": "bfs", "compare": "late-bfs"}),
    LessonStep("dfs", "play", "SOOO OXXO OEOO", {"strategy": "bfs", "compare": "dfs"}),
    LessonStep("sources", "step", "SOOXO OXOOS", {"strategy": "flood"}, rules="spread"),
    LessonStep("write", "solve", "SXOOOO OXOXOX OXOXOO OOOXOE", {}, problem="boj-2178"),
]


def number_in(text: str | None) -> int | None:
    """Return the step's number, from 1, that a link's field or a stored text has, or None if it has none."""
    numbers = [str(number) for number in range(1, len(STEPS) + 1)]
    text = (text or "").rstrip(PUNCTUATION)
    return int(text) if text in numbers else None
