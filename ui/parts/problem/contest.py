"""The chosen problem: choosing it, its card, and what the rest of the page asks of it."""

from collections.abc import Callable
from typing import Any

from solver.errors import MazeError
from solver.maze import Maze
from solver.problems import Problem, chosen_problem, problem_named
from solver.problems.limits import BrokenLimit
from ui.board.board import Board
from ui.board.scene import Scene
from ui.editing import records
from ui.editing.answers import Answers
from ui.editing.board_edits import BoardEdits
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.jobs import Answer
from ui.editing.maze_data import case_of, cells_in_all, data_of, data_of_case, maze_of, place_of
from ui.engine.queue import Call, Engine, Job
from ui.engine.wire import RawBytes
from ui.engine.work import refusal_of
from ui.parts.map.strings import MOST_SHOWN, MapStrings
from ui.parts.problem import jobs
from ui.parts.problem.case_bar import CaseBar
from ui.parts.problem.fitting import ProblemFitting
from ui.parts.problem.judge_answer import judged, needs_judging, unanswered
from ui.parts.problem.judging import Judging
from ui.parts.problem.look import first_tool, show_symbols_of, tool_letters
from ui.parts.problem.output_box import OutputBox
from ui.parts.problem.reader import InputReader
from ui.parts.problem.symbols import has_walls
from ui.parts.problem.views import AnswerViews
from ui.platform import dom
from ui.platform.signals import Signal
from ui.platform.texts import texts
from ui.shell.notices import Notices
from ui.shell.picker import Judged
from ui.shell.waits import Waits

# An input with no walls is a few numbers however big its boards are, but the page has to decode those.
MOST_SHOWN_WITHOUT_WALLS = 1000 * 1000


class ChosenProblem:
    """The Problem part: it chooses a problem, shows its card, and reads and writes its input."""

    def __init__(
        self,
        strings: MapStrings,
        editor: Editor,
        edits: BoardEdits,
        documents: Documents,
        answers: Answers,
        engine: Engine,
        board: Board,
        scene: Scene,
        notices: Notices,
        waits: Waits,
        list_inputs: Callable[[RawBytes, str], None],
        judgement_changed: Signal,
    ) -> None:
        self._editor, self._documents, self._answers = editor, documents, answers
        self._engine, self._board, self._notices = engine, board, notices
        self._fitting = ProblemFitting(editor)
        self._reader = InputReader(strings, editor, engine, waits, list_inputs)
        self._judging = Judging(editor, answers, engine, self._fitting)
        self._judging.changed.connect(judgement_changed.emit)
        self._output = OutputBox(editor, engine, notices)
        AnswerViews(editor, board, scene, self._fitting, self._judging)
        CaseBar(editor, edits)
        dom.element("stage").prepend(dom.element("problem-bar"))
        self._shown: Problem | None = None
        self._limit_job: Job | None = None
        # The mazes of the input as they were last decoded, and the "others" that they were decoded from.
        self._decoded: tuple[object, list[Maze]] = None, []
        self._card = dom.element("problem-card")
        dom.element("map-shape").before(self._card)
        dom.on(dom.element("problem-examples"), "click", self._open_example)
        self._fitting.refused.connect(self._explain_refused_mark)
        editor.opened.connect(lambda: self._say_broken_limit(None))
        answers.changed.connect(self._show_broken_limit)
        editor.committed.connect(self._show_broken_limit)
        for signal in (editor.committed, editor.opened):
            signal.connect(self._output.refresh)
        self._judging.changed.connect(self._offer_output)

    def choose(self, name: str) -> None:
        """Choose the problem with this id, or none for "".

        The person's own maze stays if the judge could give it. Otherwise the problem's first example opens.
        """
        try:
            problem = chosen_problem(name)
        except MazeError as error:
            self._notices.report(refusal_of(error))
            return
        self._editor.commit()
        maze, kind = maze_of(self._editor.maze.data), self._documents.current.kind
        title = self._editor.maze.title
        if problem is None:
            self._shown = None  # So that nothing is said of leaving it.
            self._documents.open_maze(data_of(maze, "", title), kind)
        elif problem is self._fitting.problem:
            return
        elif (
            kind != records.GIVEN
            and problem.notation.can_express(maze)
            and problem.is_legal(problem.notation.fitted(maze))
        ):
            self._documents.open_maze(data_of(problem.notation.fitted(maze), problem.id, title), kind)
        else:
            self._bring_example(problem, 0)

    def open_example(self, name: str) -> None:
        """Choose the problem with this id, and open its first example. The maze that was open is kept."""
        try:
            self._bring_example(problem_named(name), 0)
        except MazeError as error:
            self._notices.report(refusal_of(error))

    def follow(self) -> None:
        """Bring the page up to date after another maze has opened, or the open one has another problem."""
        named = self._editor.maze.problem
        if named:
            self._fitting.adopt()
        problem = self._fitting.problem
        if problem is None and (named or self._shown):
            self._notices.flash("contest.left")
        self._shown = problem
        self._show_card(problem)
        self._show_broken_limit()
        self._judging.follow()
        self._offer_output()

    def is_text_long(self) -> bool:
        """Tell whether the open input is too much to show as text."""
        problem = self._fitting.problem
        most = MOST_SHOWN_WITHOUT_WALLS if problem and not has_walls(problem.notation) else MOST_SHOWN
        return cells_in_all(self._editor.maze.data) > most

    def text(self) -> str:
        """Return the open input as the judge writes it, with a line for each row."""
        problem, data = self._fitting.problem, self._editor.maze.data
        if self._decoded[0] != data.get("others", {}):
            self._decoded = data.get("others", {}), list(case_of(data))
        mazes = self._decoded[1]
        mazes[place_of(data)] = maze_of(data)
        return problem.form.write(tuple(mazes), "\n ") if problem else ""

    def input_text_job(self) -> Call[RawBytes]:
        """Return the job that writes the open input exactly as the judge would give it."""
        return self._engine.call(jobs.write, self._editor.maze.data)

    def judged(self, answer: Answer | None) -> Judged | None:
        """Return what the result line says under the problem, or None if that is to come or is the usual."""
        problem, (judgement, refusal) = self._fitting.problem, self._judging.outcome
        if problem is None:
            return None
        told = judged(problem, self._editor.maze, None if needs_judging(problem) else answer, judgement)
        return told or (unanswered(refusal["error"], refusal["values"]) if refusal else None)

    def read(self, data: RawBytes, typed: bool, by_key: bool, otherwise: Callable[[], object]) -> None:
        """Read a text in the problem's input form, or call `otherwise` if it is not meant as that."""
        problem = self._fitting.problem
        if problem is None:
            otherwise()
        else:
            self._reader.read(problem, data, typed, by_key, otherwise)

    def offer(self, data: RawBytes) -> None:
        """Offer the problems whose input a text may be, while none is chosen."""
        self._reader.offer(data)

    def stop(self) -> None:
        """Stop any reading, and withdraw any offer."""
        self._reader.stop()

    def _show_card(self, problem: Problem | None) -> None:
        if (dom.attribute(dom.root, "data-problem") or "") == (problem.id if problem else ""):
            return
        self._card.hidden = problem is None
        show_symbols_of(self._board, problem)
        if problem is None:
            return
        editor, notation = self._editor, problem.notation
        tool = first_tool(notation, editor.maze.rulebook)
        can_stay = editor.tool == "erase" and tool == "wall" and "erase" in tool_letters(notation)
        if editor.tool != "pan" and not can_stay and (editor.tool != tool or editor.shape_tool):
            editor.choose_tool(tool)
        texts.say(dom.element("problem-about"), "about." + problem.id)
        dom.element("problem-judge").href = problem.address
        buttons = [
            dom.make("button", str(at + 1), type="button", value=at)
            for at in range(len(problem.cases.examples))
        ]
        dom.element("problem-examples").replaceChildren(*buttons)

    def _offer_output(self) -> None:
        """Offer the whole output where that is more than one number. Until that is known, the box stays."""
        problem, judgement = self._fitting.problem, self._judging.outcome[0]
        if problem is None or not needs_judging(problem):
            self._output.offer(problem is not None and "others" in self._editor.maze.data)
        elif judgement:
            self._output.offer(not judgement["is_number"])

    def _open_example(self, event: Any) -> None:
        if event.target.tagName == "BUTTON" and self._shown:
            self._bring_example(self._shown, int(event.target.value))

    def _bring_example(self, problem: Problem, number: int) -> None:
        self._documents.open_maze(data_of_case(problem.cases.example(number), problem.id, 0), records.GIVEN)

    def _explain_refused_mark(self) -> None:
        problem = self._fitting.problem
        self._notices.flash(
            "contest.corners" if problem and problem.notation.has_corners else "contest.no_lever"
        )

    def _show_broken_limit(self) -> None:
        self._engine.cancel(self._limit_job)
        if self._fitting.problem is None:
            self._say_broken_limit(None)
            return
        answer = self._answers.answer
        testing = self._engine.call(
            jobs.broken_limit, self._editor.maze.data, bool(answer and answer["failed_leg"])
        )
        # In the engine it would hold up the answer, which is why that comes first.
        if testing.is_quick or not self._answers.is_pending:
            self._limit_job = testing.then(self._say_broken_limit)

    def _say_broken_limit(self, broken: BrokenLimit | None) -> None:
        if broken is None:
            self._notices.hide("limit")
        else:
            self._notices.show("limit", broken[0], None, **broken[1])
