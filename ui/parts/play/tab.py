"""Puts the game on the page: its layers, its buttons and its view."""

import js
from pyscript.ffi import to_js

from solver.errors import MazeError
from solver.rules.book import Rulebook
from ui.board.board import Board, Layer
from ui.board.layers import RouteLayer
from ui.board.mode import Mode
from ui.board.scene import Scene
from ui.editing.answers import Answers
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Engine
from ui.engine.work import refusal_of
from ui.parts.play import camera
from ui.parts.play.clock import Clock
from ui.parts.play.controls import Controls
from ui.parts.play.finish import FinishPanel
from ui.parts.play.fog import Fog
from ui.parts.play.game import Game
from ui.parts.play.harder.button import NextMaze
from ui.parts.play.layers import BlazeLayer, WalkerLayer
from ui.parts.play.pad import Pad
from ui.parts.play.pockets import spent_letters
from ui.parts.play.replay import WalkPlayer
from ui.parts.play.rim_layer import RimLayer
from ui.parts.play.score import ScoreLine
from ui.parts.play.speech import whereabouts
from ui.parts.play.spoilers import SpoilerGuard
from ui.parts.play.trail import TrailLayer
from ui.parts.play.walk import Walk
from ui.parts.play.walk_link import read_walk, write_walk
from ui.platform import dom
from ui.platform.progress import Progress, fingerprint
from ui.platform.tab_storage import TabStorage
from ui.platform.texts import texts
from ui.sharing.offers import Offer
from ui.sharing.share import Share
from ui.shell.link_fields import link_fields, task_of
from ui.shell.notices import Notices
from ui.shell.tabs import Tabs
from ui.shell.waits import Waits


class PlayTab:
    """The tab in which the person walks the open maze."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        answers: Answers,
        engine: Engine,
        board: Board,
        scene: Scene,
        mode: Mode,
        tabs: Tabs,
        notices: Notices,
        waits: Waits,
        share: Share,
    ) -> None:
        self._board, self._marks, self._tabs, self._waits = board, scene.marks, tabs, waits
        self._editor, self._documents, self._notices = editor, documents, notices
        self._progress = Progress("play", TabStorage())
        self._rules: object = None
        self._is_shown = False
        self._game = game = Game(editor, engine, answers, notices.report)
        trail, best = TrailLayer(game), RouteLayer(game.revealed_answer)
        self._score = ScoreLine(editor, documents, answers, game)
        self._clock, self._fog, self._replay = Clock(game), Fog(game, trail), WalkPlayer(game)
        self._finish = FinishPanel(editor, answers, game, self._clock)
        self._spoilers = SpoilerGuard(documents, game)
        self._next = NextMaze(editor, documents, engine, waits, notices.report)
        self._next.opened.connect(self._spoilers.note_next_maze)
        self._controls, self._pad = Controls(game, board, mode, self._move, self._aim_jump), Pad(game)
        above: list[Layer] = [WalkerLayer(game), self._fog.layer]
        self._layers = scene.layers([BlazeLayer(game, trail), RimLayer(game), best], above=above)
        self._state = ""
        self._is_in_fog = False  # Whether the walk is under way in fog, which it then resumes in.
        self._linked_walk: str | None = None  # The field `walk` of the open maze's link.
        self._keys_help = "play.help_keys"
        self._walk_shown: object = None
        self._has_zoomed = False
        self._framed_size = (0, 0)

        for name, action in (("undo", game.undo), ("restart", game.restart), ("hint", game.ask_hint)):
            for place in ("play-", "play-caught-"):
                dom.on_click(dom.element(place + name), action)
        dom.on_click(dom.element("play-again"), game.restart)
        dom.on_click(dom.element("play-why"), self._explain)
        share.sources.append(self._offers)
        if dom.IS_EMBED:  # It has no header, and a walk is all that it has to send.
            dom.element("play-again").after(dom.element("share"))
        for name in ("zoom-in", "zoom-out"):
            dom.on_click(dom.element(name), self._follow)
        game.changed.connect(self._played)
        game.began.connect(self._start_linked_walk)
        self._fog.switched.connect(self._reframe)
        for signal in (game.changed, self._fog.switched):
            signal.connect(self._note_fog)
        # The answer changes with every change of the maze.
        answers.changed.connect(self._catch_up)
        documents.changed.connect(self._catch_up)
        board.painted.connect(self._notice_resize)
        waits.add(lambda: game.is_waiting, game.drop_hint)
        # Not at every move, which would write a long walk out again each time.
        dom.on(js.window, "pagehide", lambda _: self._keep_walk())
        dom.on(js.document, "visibilitychange", lambda _: self._keep_walk())

    def show(self, parameters: dict[str, str]) -> None:
        self._is_shown, self._state = True, ""
        self._tabs.spoiler_guard = self._spoilers.ask_before
        if parameters.get("fog") == "1":  # At once: the link's maze may be yet to come.
            self._fog.choose(True)
        self._board.show_instead(self._layers)
        self._clock.show(True)
        self._score.element.hidden = False
        texts.say(dom.element("board-help"), self._keys_help)
        if not self._follow_maze():
            self._played()
        # Someone who is arrowing along the tabs keeps their place, and so does the reader of a blog.
        if not (dom.IS_EMBED or dom.element("tab-play").matches(":focus-visible")):
            self._focus_board()

    def hide(self) -> None:
        self._keep_walk()
        self._is_shown = False
        self._controls.release()
        self._clock.show(False)
        self._replay.pause()
        self._finish.clear()
        self._tabs.spoiler_guard = None
        self._next.cancel()
        self._game.drop_hint()
        self._game.drop_jump()
        self._score.element.hidden = True
        self._marks.faded = ""
        texts.say(dom.element("board-help"), "board.help")
        self._zoom_back()

    def _zoom_back(self) -> None:
        if self._has_zoomed:
            self._has_zoomed = False
            self._board.view.fit()

    def _follow_maze(self) -> bool:
        """Set up the game if the open maze is new, with its link's fog and walk. Return whether it was."""
        if self._game.is_current:
            return False
        self._keep_walk()
        fields = link_fields(self._documents, "play")
        kept = self._progress.resume(fingerprint(self._editor.maze.data), task_of(fields, "fog", "walk"))
        self._fog.follow(fields, resumes_in_fog=bool(kept and kept["fog"]))
        self._linked_walk = fields.get("walk")
        self._game.follow_maze(kept["walks"] if kept else ())
        return True

    def _start_linked_walk(self) -> None:
        """Replay the link's walk, unless the person is already trying to beat it."""
        walk = self._game.walk
        if walk is None or self._linked_walk is None:
            return
        try:
            self._game.shared = read_walk(self._linked_walk, walk.course)
        except MazeError as error:
            self._notices.report(refusal_of(error))
            return
        if walk.moves:
            self._played()
        else:
            self._replay.begin()

    def _note_fog(self) -> None:
        walk = self._game.walk
        if walk is not None and self._game.is_current:
            self._is_in_fog = self._fog.is_on and walk.moves > 0 and not walk.is_out

    def _keep_walk(self) -> None:
        game = self._game
        if game.walk is not None and not game.is_replay:
            walks = game.records(js.performance.now())
            self._progress.keep({"walks": walks, "fog": self._is_in_fog} if walks else None)

    def _offers(self) -> list[Offer]:
        """Return what Share can send of the open maze: a puzzle with its fog, and a walk that got out."""
        game, fields = self._game, "tab=play&" + self._fog.field()
        if not game.is_current:
            return []
        offers = [Offer("puzzle", "play.kind_fog", fields)] if self._fog.is_on and self._is_shown else []
        walk = game.shared if game.is_replay else game.walk
        if walk is not None and walk.is_out:
            try:
                offers.append(Offer("walk", "play.kind_walk", f"{fields}walk={write_walk(walk.steps)}&"))
            except MazeError as error:
                self._notices.report(refusal_of(error))
        return offers

    def _move(self, direction: str) -> bool:
        return self._tell_of_move(self._game.move(direction))

    def _aim_jump(self, side: str) -> bool:
        return self._tell_of_move(self._game.aim_jump(side))

    def _tell_of_move(self, was_made: bool) -> bool:
        if was_made:
            self._notices.clear_error()  # On a small phone it lies over the pad.
        elif self._state == "walking":
            texts.say(dom.element("spoken"), "play.bump")
        return was_made

    def _catch_up(self) -> None:
        if self._is_shown and not self._follow_maze():
            self._refresh()

    def _played(self) -> None:
        self._waits.refresh()
        if not self._is_shown:
            return
        walk, view, before = self._game.walk, self._board.view, self._state
        is_same_walk, self._walk_shown = walk is self._walk_shown, walk
        self._refresh()
        if walk is None:
            return
        if walk.is_out:
            view.fit()  # To show both routes whole.
            self._finish.speak()
            if is_same_walk and before == "walking" and self._game.has_escaped:
                self._finish.celebrate()
            return
        is_going_on = before == self._state or "caught" in (before, self._state)
        if is_going_on and is_same_walk and walk.moves:
            self._keep_in_sight(walk)
        else:
            self._has_zoomed |= self._close_in(walk)
        if walk.is_caught:
            self._finish.tell_of_fire(walk)
        elif not (self._game.is_replay or self._game.long_side):
            texts.say(dom.element("spoken"), None).append(whereabouts(walk))

    def _close_in(self, walk: Walk) -> bool:
        return camera.close_in(
            self._board.view, walk.position, self._fog.is_on, walk.course.rules.has_knights_moves
        )

    def _keep_in_sight(self, walk: Walk) -> None:
        camera.follow(self._board.view, walk.position, self._fog.is_on or walk.course.rules.has_knights_moves)

    def _reframe(self) -> None:
        self._zoom_back()
        if self._game.walk is not None:
            self._has_zoomed = self._close_in(self._game.walk)
        self._board.repaint()

    def _current_state(self) -> str:
        """Return the name by which the markup shows and hides its sections."""
        walk = self._game.walk
        if walk is None:
            return "unready"
        if self._game.is_replay:
            return "replayed" if walk.is_out else "replaying"
        return "out" if walk.is_out else "caught" if walk.is_caught else "walking"

    def _refresh(self) -> None:
        game, walk, body, state = self._game, self._game.walk, dom.element("play"), self._current_state()
        if state != self._state:
            # The button that was pressed may be about to go.
            if self._state and body.contains(js.document.activeElement):
                self._focus_board()
            self._state = state
            dom.show_state(body, state)
            body.parentElement.scrollTop = 0
            self._next.cancel()
            self._finish.clear()
        dom.element("play-why").hidden = not game.has_no_way_out
        for name, is_on in (("undo", game.can_undo), ("restart", walk is not None and walk.moves)):
            dom.set_aria(dom.element("play-" + name), "disabled", not is_on)
        self._marks.faded = spent_letters(walk) if walk else ""
        if walk is not None and walk.course.rules.text != self._rules:
            self._tell_rules(walk.course.rules)
        self._pad.refresh()
        self._score.refresh()
        self._clock.refresh()
        if walk is not None and walk.is_out:
            self._finish.refresh(walk)
        self._board.repaint()

    def _tell_rules(self, book: Rulebook) -> None:
        self._rules = book.text
        self._controls.follow_rules(book)
        self._pad.follow_rules(book)
        self._keys_help = "play.help_keys"
        if book.has_knights_moves:
            self._keys_help += "_jumps" if book.jumps else "_knight"
        for name in ("board-help", "play-help-keys"):
            texts.say(dom.element(name), self._keys_help)
        lines = [
            texts.say(dom.make("li"), f"rule.{name}_about", number=book.numbers[name]) for name in book.names
        ]
        dom.element("play-rules").replaceChildren(*lines)

    def _follow(self) -> None:
        walk = self._game.walk
        if self._is_shown and walk is not None and not walk.is_out:
            self._keep_in_sight(walk)
            self._board.repaint()

    def _notice_resize(self) -> None:
        view = self._board.view
        if (view.width, view.height) != self._framed_size:
            self._framed_size = view.width, view.height
            self._follow()

    def _explain(self) -> None:
        self._tabs.select("explain")
        dom.element("tab-explain").focus()

    def _focus_board(self) -> None:
        self._board.canvas.focus(to_js({"preventScroll": True, "focusVisible": False}))
