"""Puts the game on the page: its layers, its buttons and its view."""

import js
from pyscript.ffi import to_js

from ui import browser
from ui.play import camera
from ui.play.challenge import Challenge
from ui.play.controls import Controls
from ui.play.game import Game
from ui.play.layers import TrailLayer, WalkerLayer
from ui.play.score import Score
from ui.route_layer import RouteLayer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.board import Board
    from ui.page import Page


class PlayTab:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._is_shown = False
        self._usual_layers: list[Callable[[Board], None]] = []
        self._game = game = Game(page.editor, page.engine, page.answers, page.notices.report)
        self._score = Score(page, game)
        self._challenge = Challenge(page)
        self._controls = Controls(page, self._move, game.undo)
        self._trail, self._walker = TrailLayer(game), WalkerLayer(game)
        self._best = RouteLayer(game.revealed_answer)
        self._state = ""
        self._has_zoomed = False
        self._framed_size = (0, 0)

        for name, action in (("undo", game.undo), ("restart", game.restart), ("hint", game.ask_hint)):
            browser.on_click(browser.element("play-" + name), action)
        browser.on_click(browser.element("play-again"), game.restart)
        for button in browser.each(".play-why"):
            browser.on_click(button, self._explain)
        for name in ("zoom-in", "zoom-out"):
            browser.on_click(browser.element(name), self._follow)
        game.changed.connect(self._played)
        # The answer changes with every change of the maze.
        page.answers.changed.connect(self._catch_up)
        page.documents.changed.connect(self._catch_up)
        page.board.painted.connect(self._notice_resize)
        page.waits.add(lambda: game.is_waiting, game.drop_hint)

    def show(self, _: dict[str, str]) -> None:
        page = self._page
        self._is_shown, self._state = True, ""
        self._usual_layers = page.board.layers
        layers = page.board.layers = list(self._usual_layers)
        route = layers.index(page.route_layer)
        layers[route : route + 1] = [self._trail, self._best]
        layers.insert(layers.index(page.mark_layer) + 1, self._walker)
        self._score.element.hidden = False
        page.texts.say(browser.element("board-help"), "play.help")
        if not self._game.follow_maze():
            self._played()
        # On a phone the tabs lie under the board, and may have been scrolled to.
        js.window.scrollTo(0, 0)
        # Someone who is arrowing along the tabs keeps their place, and so does the reader of a blog.
        if not (page.is_embed or browser.element("tab-play").matches(":focus-visible")):
            self._focus_board()

    def share(self) -> None:
        self._challenge.share()

    def hide(self) -> None:
        page = self._page
        self._is_shown = False
        self._controls.release()
        self._challenge.cancel()
        self._game.drop_hint()
        self._score.element.hidden = True
        page.texts.say(browser.element("board-help"), "board.help")
        page.board.layers = self._usual_layers
        if self._has_zoomed:
            self._has_zoomed = False
            page.board.view.fit()
        page.board.repaint()

    def _move(self, direction: str) -> bool:
        moved = self._game.move(direction)
        if not moved and self._state == "walking":
            self._page.texts.say(browser.element("spoken"), "play.bump")
        return moved

    def _catch_up(self) -> None:
        if self._is_shown and not self._game.follow_maze():
            self._refresh()

    def _played(self) -> None:
        self._page.waits.refresh()
        if not self._is_shown:
            return
        walk, view, before = self._game.walk, self._page.board.view, self._state
        self._refresh()
        if walk is None:
            return
        if walk.is_out:
            view.fit()  # To show both routes whole.
        elif before != "walking" or not walk.steps:
            self._has_zoomed |= camera.close_in(view, walk.position)
        else:
            camera.follow(view, walk.position)
        self._score.speak()

    def _refresh(self) -> None:
        game, walk, body = self._game, self._game.walk, browser.element("play")
        state = "unready" if walk is None else "out" if walk.is_out else "walking"
        if state != self._state:
            # The button that was pressed may be about to go.
            if self._state and body.contains(js.document.activeElement):
                self._focus_board()
            self._state = state
            body.setAttribute("data-state", state)
            for section in browser.each("[data-in]", body):
                section.hidden = state not in section.getAttribute("data-in").split()
        browser.element("play-why").hidden = not game.has_no_way_out
        for name, is_on in (("undo", game.can_undo), ("restart", walk is not None and walk.steps)):
            browser.element("play-" + name).setAttribute("aria-disabled", "false" if is_on else "true")
        self._score.refresh()
        self._page.board.repaint()

    def _follow(self) -> None:
        walk = self._game.walk
        if self._is_shown and walk is not None and not walk.is_out:
            camera.follow(self._page.board.view, walk.position)
            self._page.board.repaint()

    def _notice_resize(self) -> None:
        view = self._page.board.view
        if (view.width, view.height) != self._framed_size:
            self._framed_size = view.width, view.height
            self._follow()

    def _explain(self) -> None:
        self._page.tabs.select("explain")
        browser.element("tab-explain").focus()

    def _focus_board(self) -> None:
        self._page.board.canvas.focus(to_js({"preventScroll": True, "focusVisible": False}))
