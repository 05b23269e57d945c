"""Decides what the Explain tab asks the engine, and what it shows meanwhile."""

from pyscript.ffi import to_js

from solver.maze import LEVER, OPEN
from ui import browser
from ui.explain import HEAT_BANDS, findings
from ui.explain.inquiry import Inquiry
from ui.explain.layers import DistanceLayer, StillLayer, TintLayer, WallLayer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.board import Board
    from ui.page import Page

# A reply that comes sooner than this replaces the last one with no "Working" in between.
GRACE_MS = 150


class ExplainTab:
    """`_view` is "routes", or the letter of the mark that the heat map measures from."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._view = "routes"
        self._is_shown = False
        self._usual_layers: list[Callable[[Board], None]] = []
        self._body = browser.element("explain")
        self._slow = browser.Timer(self._say_waiting)
        self._inquiries = [
            Inquiry(name, page.editor, page.engine, page.notices.report)
            for name in ("explain.reasons", "explain.heat")
        ]
        self._reasons, self._heat = self._inquiries
        self._route_tint = TintLayer(self._reasons, {"1": "on-leg-1", "2": "on-leg-2", "3": "on-both-legs"})
        self._heat_tint = TintLayer(self._heat, {band: "heat-" + band for band in HEAT_BANDS})
        self._distances, self._walls = DistanceLayer(self._heat), WallLayer(self._reasons)
        self._still = StillLayer(page.board)

        for inquiry in self._inquiries:
            inquiry.changed.connect(self._refresh)
            inquiry.advanced.connect(self._show_progress)
        page.waits.add(self._is_waiting, self._stop)
        page.editor.changed.connect(self._edited)
        page.documents.changed.connect(self._refresh)
        page.engine.state_changed.connect(self._refresh)
        self._view_buttons = browser.each("[data-view]", self._body)
        for button in self._view_buttons:
            browser.on(button, "click", lambda event: self._choose(event.currentTarget))
        browser.on_click(browser.element("explain-remove"), self._remove_walls)
        browser.on_click(browser.element("explain-again"), self._ask_again)
        browser.on_click(browser.element("explain-copy"), self._copy_digits)
        browser.on(browser.element("explain-exact"), "toggle", lambda _: self._refresh())
        for band in HEAT_BANDS:
            swatch = browser.make("span")
            swatch.style.background = f"var(--heat-{band})"
            browser.element("explain-ramp").append(swatch)

    def show(self, _: dict[str, str]) -> None:
        self._is_shown = True
        self._usual_layers = self._page.board.layers
        self._say_state("")
        self._refresh()

    def hide(self) -> None:
        self._is_shown = False
        self._slow.stop()
        for inquiry in self._inquiries:
            if inquiry.reply is None:
                inquiry.drop()
        self._page.waits.refresh()
        self._page.board.layers = self._usual_layers
        self._page.board.repaint()

    def _edited(self) -> None:
        if self._is_shown and self._reasons.reply is not None and self._page.editor.sheet.is_small:
            self._still.hold()
        self._refresh()

    def _refresh(self) -> None:
        if not self._is_shown:
            return
        page, missing = self._page, self._page.answers.missing_marks()
        if self._view == "L" and LEVER not in page.editor.sheet.marks:
            self._view = "routes"
        if missing:
            self._reasons.drop()
        else:
            self._reasons.ask()
        reply = self._reasons.reply
        if self._view != "routes" and reply is not None and not reply["failed_leg"]:
            self._heat.ask(origin=self._view)
        else:
            self._heat.drop()
        page.waits.refresh()
        self._paint()
        self._body.setAttribute("aria-busy", "true" if self._is_waiting() else "false")
        if self._is_waiting():
            if not self._slow.is_running:
                self._slow.start(GRACE_MS)
            return
        self._slow.stop()
        if missing:
            self._say_state(
                "note", "result.opening" if page.documents.is_opening else "result.place_" + missing
            )
        elif reply is None or self._heat.is_stopped:
            self._say_state("stopped", "explain.stopped")
        else:
            self._say_findings()

    def _paint(self) -> None:
        page, reply = self._page, self._reasons.reply
        layers: list[Callable[[Board], None]] = []
        has_heat = self._heat.reply is not None
        for layer in self._usual_layers:
            if layer is page.ground_layer:
                tint = self._heat_tint if has_heat else self._route_tint
                layers += [page.ground_layer.cells, tint, page.ground_layer.grid]
            elif layer is page.route_layer:
                layers += [self._distances] if has_heat else [layer, self._walls]
            else:
                layers.append(layer)
        page.board.layers = layers + [self._still]
        if not self._is_waiting():
            self._still.release()
        if reply is None:
            page.board.repaint()
        else:
            # At once, so that a next edit finds a whole picture to hold.
            page.board.paint()

    def _say_findings(self) -> None:
        page, reply, heat = self._page, self._reasons.reply, self._heat.reply
        assert reply is not None
        has_lever = LEVER in page.editor.sheet.marks
        if reply["failed_leg"]:
            findings.say_blocked(page.texts, reply, page.editor.sheet.width, has_lever)
            self._say_state("blocked")
            return
        findings.say_solved(page.texts, reply)
        for button in self._view_buttons:
            view = button.getAttribute("data-view")
            button.setAttribute("aria-pressed", "true" if view == self._view else "false")
            button.hidden = view == "L" and not has_lever
        if heat is not None:
            findings.say_heat(page.texts, heat, self._view)
        self._say_state("routes" if heat is None else "heat")

    def _say_waiting(self) -> None:
        if self._reasons.reply is not None:
            self._say_findings()
        note = "wait.failed" if self._page.engine.state == "failed" else "explain.working"
        self._say_state("waiting" if self._reasons.reply is None else "heating", note)
        self._show_progress()

    def _say_state(self, state: str, note: str | None = None) -> None:
        self._body.setAttribute("data-state", state)
        for section in browser.each("[data-in]", self._body):
            section.hidden = state not in section.getAttribute("data-in").split()
        self._page.texts.say(browser.element("explain-note"), note)

    def _show_progress(self) -> None:
        inquiry = self._reasons if self._reasons.is_waiting else self._heat
        browser.element("explain-progress").value = inquiry.progress

    def _is_waiting(self) -> bool:
        return self._reasons.is_waiting or self._heat.is_waiting

    def _stop(self) -> None:
        for inquiry in self._inquiries:
            inquiry.stop()

    def _ask_again(self) -> None:
        for inquiry in self._inquiries:
            if inquiry.is_stopped:
                inquiry.drop()
        self._body.focus()  # The button is about to go.
        self._refresh()

    def _choose(self, button: "Any") -> None:
        self._view = button.getAttribute("data-view")
        self._still.hold()
        self._refresh()

    def _remove_walls(self) -> None:
        editor, reply = self._page.editor, self._reasons.reply
        # For a moment after an edit, the button on show is that of the maze before.
        if reply is not None and reply["failed_leg"]:
            editor.paint(reply["walls"], OPEN)
            editor.commit()
            self._body.focus(to_js({"preventScroll": True}))
            self._page.notices.flash("explain.removed")

    def _copy_digits(self) -> None:
        field, notices = browser.element("explain-digits"), self._page.notices

        def copied(done: bool) -> None:
            notices.flash("map.copied" if done else "share.by_hand")
            if not done:
                field.select()

        if self._reasons.reply is not None and not self._reasons.reply["failed_leg"]:
            browser.copy_text(self._reasons.reply["digits"], copied)
