"""The panel of Watch my code, which takes the Check tab's place while it is open."""

from collections.abc import Callable, Sequence
from typing import Any

from solver.problems import Problem
from ui.board.board import Board
from ui.board.scene import Scene
from ui.editing.board_edits import BoardEdits
from ui.editing.editor import Editor
from ui.engine.queue import Engine
from ui.parts.trace.feed import TraceFeed
from ui.parts.trace.grid_cursor import GridCursor
from ui.parts.trace.grid_layers import GridLayers
from ui.parts.trace.jobs import WatchedInput
from ui.parts.trace.layers import DataLayers
from ui.parts.trace.paint_controls import PaintControls
from ui.parts.trace.playback import GridFrame, TraceFrame
from ui.parts.trace.report import TraceReport
from ui.parts.trace.sentences import Words
from ui.parts.trace.variables import VariableList
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.shell.drawer import set_drawer
from ui.shell.waits import Waits
from ui.stepping.overlays import sight
from ui.stepping.source import SourceView
from ui.stepping.transport import Transport, put_by_board

# The code is run again once the drawing pauses.
SETTLE_MS = 250
# Steps a second on a small, a middling and a large maze. A cell takes some fifteen statements.
SPEEDS = (15, 200, 5000)


class CodeWatch:
    """The panel of Watch my code. It shows each frame in the source view, the report and the board."""

    def __init__(
        self, editor: Editor, edits: BoardEdits, engine: Engine, board: Board, scene: Scene, waits: Waits
    ) -> None:
        self._editor, self._engine, self._board, self._waits = editor, engine, board, waits
        self._edits = edits
        self._is_open = self._is_model = False
        self._next_place: int | None = None  # That of the maze that the board was told to show.
        self._leave: Callable[[int | None], object] = lambda _: None
        self._followed: object = None
        self._feed = feed = TraceFeed(editor, engine)
        self._settling = Timer(self._record)
        self._dropping = Timer(self._drop)

        self._panel, self._dock, self._key = (
            dom.element(name) for name in ("trace", "trace-dock", "trace-key")
        )
        self._sentence, self._report = dom.element("trace-sentence"), TraceReport(feed)
        dom.element("panel-check").append(self._panel)
        put_by_board("trace")
        self._transport, self._source = Transport("trace", feed), SourceView("trace")
        self._choices, self._variables = PaintControls(feed), VariableList()
        data = DataLayers(editor, feed)
        self._layers = scene.layers([], data.tint_layer, [data.top_layer])
        self._grid_layers = GridLayers(feed, GridCursor(feed, engine, board)).layers
        self._caption = dom.element("trace-caption")
        board.canvas.before(self._caption)

        dom.on_click(dom.element("trace-leave"), lambda: self._leave(None))
        dom.on_click(dom.element("trace-edit"), lambda: self._leave(self._line()))
        feed.changed.connect(self._refresh)
        texts.changed.connect(self._refresh)
        editor.changed.connect(self._edited)
        edits.case_shown.connect(self._follow_board)
        engine.state_changed.connect(self._record)  # An engine that was started again has lost the record.
        board.painted.connect(lambda: feed.look(sight(board.view, 1)) if self._is_open else None)
        waits.add(lambda: feed.is_waiting, feed.stop)

    def open(
        self,
        code: str,
        problem: Problem,
        leave: Callable[[int | None], object],
        hints: Sequence[Words] = (),
        is_model: bool = False,
    ) -> None:
        """Start watching this code, which is the person's unless it is a model solution.

        `leave` goes back to the editor, at a line if one is given. `hints` are the checker's on this code.
        """
        self._leave, self._is_model = leave, is_model
        self._report.open(hints)
        self._transport.has_lever = "L" in problem.notation.marks
        self._begin(code, None)

    def open_typed(self, code: str, typed: WatchedInput, leave: Callable[[int | None], object]) -> None:
        """Start watching the person's code on an input that they typed. The open maze waits untouched."""
        self._leave, self._is_model = leave, False
        self._report.open(())
        self._transport.has_lever = False
        self._begin(code, typed)

    def _begin(self, code: str, typed: WatchedInput | None) -> None:
        is_model = self._is_model
        whose = "_model" if is_model else ""
        texts.say(dom.each("#trace-leave span")[0], "trace.leave" + whose)
        dom.element("trace-source").setAttribute("data-label", "trace.source" + whose)
        self._dock.setAttribute("data-label", "trace.controls" + whose)
        dom.element("trace-model").hidden = not is_model
        texts.translate(self._dock.parentElement)
        texts.translate(self._panel)
        self._show(True, typed is not None)
        self._source.show(code.replace("\t", "    ").rstrip().split("\n"))
        self._feed.open(code, typed)
        self._suit_speed()
        dom.element("panel-check").scrollTop = 0
        dom.element("trace-play").focus()

    def close(self) -> None:
        if self._feed.typed:
            self._board.view.show(self._editor.maze.height, self._editor.maze.width)
        self._show(False, False)
        self._settling.stop()
        self._dropping.stop()
        self._feed.close()
        self._report.open(())
        self._waits.refresh()

    def _show(self, is_open: bool, is_typed: bool) -> None:
        self._is_open = is_open
        self._panel.hidden = self._dock.hidden = self._key.hidden = not is_open
        for name in ("data-stepping", "data-trace"):
            dom.root.toggleAttribute(name, is_open)
        dom.root.toggleAttribute("data-typed-grid", is_typed)
        self._caption.hidden = not is_typed
        self._show_caption(None)
        set_drawer("half" if is_open else "tall")
        self._board.show_instead(self._grid_layers if is_typed else self._layers if is_open else None)

    def _suit_speed(self) -> None:
        typed = self._feed.typed
        self._transport.suit_speed(len(typed["text"]) // 2 if typed else len(self._editor.maze.cells), SPEEDS)

    def _edited(self) -> None:
        """Drop the record in a moment, unless it turns out that only another of its mazes is shown.

        While a typed input is watched, only opening another maze changes the board, and that is to be seen.
        """
        if self._feed.typed:
            self._leave(None)
        elif self._is_open:
            self._dropping.start(0)

    def _drop(self) -> None:
        self._next_place = None
        self._feed.drop()
        self._settling.start(SETTLE_MS)

    def _follow_board(self) -> None:
        """Keep the record when the board shows another of its mazes. If the person chose that, go to it."""
        self._dropping.stop()
        feed, is_chosen, self._next_place = self._feed, self._next_place is None, None
        if is_chosen and feed.summary and self._is_open:
            first = feed.summary["first_steps"][feed.shown]
            feed.seek(feed.step if first is None else first)
            feed.set_playing(False)
        else:
            self._refresh()

    def _record(self) -> None:
        if self._is_open:
            self._suit_speed()
            self._feed.restart()

    def _line(self) -> int | None:
        """Return the line of the current step, or the line for which the code was refused."""
        frame, refusal = self._feed.frame, self._feed.refusal
        return frame["line"] if frame else refusal["values"].get("line") if refusal else None

    def _refresh(self) -> None:
        if not self._is_open:
            return
        feed, frame, line = self._feed, self._feed.frame, self._line()
        self._waits.refresh()
        self._transport.refresh()
        self._choices.refresh()
        self._variables.show(frame["variables"] if frame else [])
        self._source.highlight(line - 1 if line else None)
        edit = dom.element("trace-edit")
        edit.hidden = self._is_model or not line or not (frame is None or frame["offers_edit"])
        edit.textContent = texts("trace.edit", number=line)
        self._report.refresh()
        # Sentences that go by at speed would swamp a screen reader.
        self._sentence.setAttribute("aria-live", "off" if feed.is_playing or feed.is_waiting else "polite")
        key, values = frame["sentence"] if frame else self._why_no_frame()
        if feed.is_waiting and self._engine.state != "ready":
            self._waits.show_in(self._sentence)
        elif self._sentence.textContent != texts(key, **values):
            self._sentence.textContent = texts(key, **values)
        self._dock.toggleAttribute("data-refused", feed.refusal is not None)
        self._show_caption(frame["grid"] if frame else None)
        if frame is None:
            self._dock.removeAttribute("data-step")
        else:
            self._show_frame(frame)
        self._board.repaint()

    def _show_caption(self, grid: GridFrame | None) -> None:
        """Say which grid of a typed input the board shows, or why it is empty."""
        words = texts(grid["caption"][0], **grid["caption"][1]) if grid else ""
        if self._caption.textContent != words:
            self._caption.textContent = words
            dom.root.toggleAttribute("data-no-grid", grid is not None and not grid["number"])

    def _why_no_frame(self) -> tuple[str, dict[str, Any]]:
        feed = self._feed
        if feed.refusal:
            return feed.refusal["error"], feed.refusal["values"]
        if feed.is_stopped:
            return "trace.stopped", {}
        key = "trace.recording" if feed.steps_recorded else "trace.starting"
        return key, {"steps": f"{feed.steps_recorded:,}"}

    def _show_frame(self, frame: TraceFrame) -> None:
        self._dock.setAttribute("data-step", str(frame["step"]))
        for item in dom.each("[data-key]", self._key):
            names = frame["key"].get(item.getAttribute("data-key"), "")
            item.hidden = not names
            for label in dom.each("code", item):
                label.textContent = names
        if frame["place"] != self._feed.shown:
            # A frame from before the person chose another maze is about to be replaced.
            if self._next_place is None and not self._feed.is_seeking:
                self._next_place = frame["place"]
                self._edits.show_case(frame["place"])
            return
        # Someone who has zoomed in keeps the current cell in view, but may look elsewhere.
        if frame["current"] and frame["step"] != self._followed:
            self._board.view.reveal(frame["current"])
        self._followed = frame["step"]
