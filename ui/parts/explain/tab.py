"""Decides which jobs the Explain tab starts, and what it shows meanwhile."""

from typing import Any

from pyscript.ffi import to_js

from solver.rules.classic import LEVER, OPEN
from ui.board.board import Board
from ui.board.scene import Scene
from ui.editing.answers import Answers
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Engine
from ui.parts.explain import HEAT_BANDS, jobs, panel
from ui.parts.explain.areas import AreaList
from ui.parts.explain.jobs import AnswerReasons
from ui.parts.explain.latest_reply import LatestReply
from ui.parts.explain.layers import DistanceLayer, EvidenceLayers, FreezeLayer, TintLayer, WallLayer
from ui.parts.floods.layers import FloodLayers
from ui.platform import dom
from ui.platform.clipboard import copy_text
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.shell.notices import Notices
from ui.shell.waits import Waits

# A reply that comes sooner than this replaces the last one with no "Working" in between.
GRACE_MS = 150


def _offers_views(reply: AnswerReasons | None) -> bool:
    """Tell whether a reply has a choice of views. Where routes are counted, a blocked maze has none."""
    return reply is not None and ("cost" in reply or not reply["failed_leg"])


class ExplainTab:
    """The tab that explains the answer: the shortest routes, what stands in the way, or a heat map."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        answers: Answers,
        engine: Engine,
        board: Board,
        scene: Scene,
        notices: Notices,
        waits: Waits,
    ) -> None:
        self._editor, self._documents, self._answers, self._engine = editor, documents, answers, engine
        self._board, self._notices, self._waits = board, notices, waits
        self._view = "routes"  # Or the letter of the mark that the heat map measures from.
        self._is_shown = False
        self._body = dom.element("explain")
        self._slow = Timer(self._say_waiting)
        self._reasons = LatestReply(
            lambda _: engine.call_in_slices(jobs.reasons, editor.maze.data), editor, engine, notices.report
        )
        self._heat = LatestReply(
            lambda mark: engine.call_in_slices(jobs.heat, editor.maze.data, mark),
            editor,
            engine,
            notices.report,
        )
        self._removal = LatestReply(
            lambda _: engine.call_in_slices(jobs.walls_to_remove, editor.maze.data),
            editor,
            engine,
            notices.report,
        )
        self._replies: list[LatestReply[Any]] = [self._reasons, self._heat, self._removal]
        area_picture = LatestReply(
            lambda cell: engine.call(jobs.area, editor.maze.data, int(cell)), editor, engine, notices.report
        )
        self._areas = AreaList(board, area_picture)
        self._freeze = FreezeLayer(board)
        leg_tint = TintLayer(self._reasons, {"1": "on-leg-1", "2": "on-leg-2", "3": "on-both-legs"})
        heat_tint = TintLayer(self._heat, {band: "heat-" + band for band in HEAT_BANDS})
        crosses = WallLayer(self._removal)
        self._route_layers = scene.layers([scene.route, crosses], leg_tint)
        flood = FloodLayers(lambda: answers.answer["flood"] if answers.answer else None)
        evidence = EvidenceLayers(self._reasons)
        self._flood_layers = scene.layers(
            [evidence.way, scene.route, crosses],
            flood.tints,
            [flood.numbers, evidence.signs, self._areas.layer],
        )
        self._heat_layers = scene.layers([DistanceLayer(self._heat)], heat_tint)

        for latest in self._replies:
            latest.changed.connect(self._refresh)
            latest.advanced.connect(self._show_progress)
        waits.add(self._is_waiting, self._stop)
        editor.changed.connect(self._edited)
        documents.changed.connect(self._refresh)
        engine.state_changed.connect(self._refresh)
        self._view_buttons = dom.each("[data-view]", self._body)
        for button in self._view_buttons:
            dom.on(button, "click", lambda event: self._choose(event.currentTarget))
        dom.on_click(dom.element("explain-remove"), self._remove_walls)
        dom.on_click(dom.element("explain-cancel"), self._cancel)
        dom.on_click(dom.element("explain-again"), self._ask_again)
        dom.on_click(dom.element("explain-copy"), self._copy_digits)
        dom.on(dom.element("explain-exact"), "toggle", lambda _: self._refresh())
        for band in HEAT_BANDS:
            swatch = dom.make("span")
            swatch.style.background = f"var(--heat-{band})"
            dom.element("explain-ramp").append(swatch)

    def show(self, _: dict[str, str]) -> None:
        self._is_shown = True
        self._say_state("")
        self._refresh()

    def hide(self) -> None:
        self._is_shown = False
        self._slow.stop()
        for latest in self._replies:
            if latest.reply is None:
                latest.drop()
        self._waits.refresh()

    def _edited(self) -> None:
        if self._is_shown and self._reasons.reply is not None and self._answers.is_quick:
            self._freeze.hold()
        self._refresh()

    def _refresh(self) -> None:
        if not self._is_shown:
            return
        missing = self._answers.missing_marks()
        self._show_views()
        refusal = self._answers.refusal
        if missing or refusal:
            self._reasons.drop()
        else:
            self._reasons.ask()
        reply = self._reasons.reply
        self._areas.follow(reply)
        self._ask_for_details(reply)
        self._waits.refresh()
        self._paint()
        dom.set_aria(self._body, "busy", self._is_waiting())
        if self._is_waiting():
            if not self._engine.is_working:
                self._say_waiting()
            elif not self._slow.is_running:
                self._slow.start(GRACE_MS)
            return
        self._slow.stop()
        if missing and self._documents.is_opening:
            self._say_state("note", "result.opening")
        elif missing:
            self._say_state("note", self._answers.missing_marks_message("result"))
        elif refusal:
            self._say_state("note", refusal["error"], **refusal["values"])
        elif reply is None or self._heat.is_stopped or self._removal.is_stopped:
            self._say_state("stopped", "explain.stopped")
        else:
            self._say_replies()

    def _ask_for_details(self, reply: AnswerReasons | None) -> None:
        """Ask for the heat map and the walls to remove, as far as the reasons call for them."""
        if self._view != "routes" and _offers_views(reply):
            self._heat.ask(self._view)
        else:
            self._heat.drop()
        if reply is not None and reply["failed_leg"]:
            self._removal.ask()
        else:
            self._removal.drop()

    def _paint(self) -> None:
        rules = self._editor.maze.rulebook
        if self._heat.reply:
            layers = self._heat_layers
        elif rules.has_fire or rules.goal != "way_out":
            layers = self._flood_layers
        else:
            layers = self._route_layers
        self._board.show_instead(layers + [self._freeze])
        if not self._is_waiting():
            self._freeze.release()
        if self._reasons.reply is not None:
            # Paint at once, so that a next edit finds a whole picture to hold.
            self._board.paint()

    def _say_replies(self) -> None:
        reply, heat = self._reasons.reply, self._heat.reply
        assert reply is not None
        has_lever = LEVER in self._editor.maze.marks
        is_counted = "cost" not in reply
        self._body.toggleAttribute("data-ruled", not is_counted)
        if not is_counted:
            panel.say_cost(reply)
        elif reply["failed_leg"]:
            panel.say_blocked(reply, has_lever)
            self._say_state("blocked")
            return
        else:
            panel.say_solved(reply)
        if heat is not None:
            panel.say_heat(heat, self._view if is_counted else self._ruled_heat_kind())
        self._say_state("routes" if heat is None else "heat")

    def _ruled_heat_kind(self) -> str:
        rules = self._editor.maze.rulebook
        if rules.has_fire:
            return "fire"
        return "edge" if rules.leaves_by_edge else "ruled"

    def _say_waiting(self) -> None:
        if self._reasons.reply is not None:
            self._say_replies()
        self._show_state("heating" if _offers_views(self._reasons.reply) else "waiting")
        dom.element("explain-progress").hidden = not self._engine.is_working
        self._waits.show_in(dom.element("explain-note"))
        self._show_progress()

    def _show_views(self) -> None:
        maze = self._editor.maze
        # Under other rules a distance depends on what was picked up before, so it counts from the start.
        from_lever = LEVER in maze.marks and maze.rulebook.is_classic
        # Spreading and regions have no start to measure from.
        has_views = maze.rulebook.goal == "way_out"
        if not has_views or (self._view == "L" and not from_lever):
            self._view = "routes"
        self._body.toggleAttribute("data-one-view", not has_views)
        for button in self._view_buttons:
            view = button.getAttribute("data-view")
            dom.set_aria(button, "pressed", view == self._view)
            button.hidden = view == "L" and not from_lever

    def _say_state(self, state: str, note: str | None = None, **values: object) -> None:
        self._show_state(state)
        texts.say(dom.element("explain-note"), note, **values)

    def _show_state(self, state: str) -> None:
        dom.show_state(self._body, state)
        panel.say_removal(self._removal.reply, self._editor.maze.width)

    def _show_progress(self) -> None:
        under_way = [latest.progress for latest in self._replies if latest.is_waiting]
        dom.element("explain-progress").value = min(under_way, default=0)

    def _is_waiting(self) -> bool:
        return any(latest.is_waiting for latest in self._replies)

    def _stop(self) -> None:
        for latest in self._replies:
            latest.stop()

    def _cancel(self) -> None:
        self._stop()
        dom.element("explain-again").focus()

    def _ask_again(self) -> None:
        for latest in self._replies:
            if latest.is_stopped:
                latest.drop()
        self._body.focus()  # The button is about to go.
        self._refresh()

    def _choose(self, button: Any) -> None:
        self._view = button.getAttribute("data-view")
        if self._reasons.reply is not None:
            self._freeze.hold()
        self._refresh()

    def _remove_walls(self) -> None:
        editor, reply = self._editor, self._removal.reply
        # For a moment after an edit, the button on show is that of the maze before.
        if reply is not None:
            editor.paint(reply["walls"], OPEN)
            editor.commit()
            self._body.focus(to_js({"preventScroll": True}))
            self._notices.flash("explain.removed")

    def _copy_digits(self) -> None:
        field, notices = dom.element("explain-digits"), self._notices

        def copied(done: bool) -> None:
            notices.flash("map.copied" if done else "share.by_hand")
            if not done:
                field.select()

        if self._reasons.reply is not None and not self._reasons.reply["failed_leg"]:
            copy_text(self._reasons.reply["digits"], copied)
