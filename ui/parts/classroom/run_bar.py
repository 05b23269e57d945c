"""What the dialog says of the marking: its progress and Stop, what is left of it, and the compiler."""

from ui.engine.queue import Engine
from ui.parts.classroom.marker import Marker
from ui.parts.classroom.rows import CRASHED, NO_COMPILER, Row
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.waits import Waits


class RunBar:
    """Shows the file under way, or how to go on with those that are left."""

    def __init__(self, marker: Marker, engine: Engine, waits: Waits) -> None:
        self._marker, self._engine, self._waits = marker, engine, waits
        self._label, self._bar = dom.element("class-stage"), dom.element("class-progress")
        self._rows: list[Row] = []
        self._is_compiler_declined = self._was_running = False
        marker.progressed.connect(self._draw_progress)
        engine.state_changed.connect(self._draw_progress)
        dom.on_click(dom.element("class-stop"), marker.stop)
        dom.on_click(dom.element("class-decline"), self._decline)

    def draw(self, rows: list[Row]) -> None:
        self._rows, is_running = rows, self._marker.row is not None
        stop, resume = dom.element("class-stop"), dom.element("class-resume")
        had_focus = stop.matches(":focus") or resume.matches(":focus")
        dom.element("class-dialog").toggleAttribute("data-busy", is_running)
        dom.element("class-busy").hidden = not is_running
        self._draw_progress()
        is_asking = self._draw_compiler_question()
        due = [row for row in rows if row.is_due and not (is_asking and row.why == NO_COMPILER)]
        can_resume = any(row.data is not None for row in due)
        dom.element("class-left").hidden = is_running or not due
        texts.say(
            dom.element("class-left-words"), "class.left" if can_resume else "class.left_gone", count=len(due)
        )
        resume.hidden = not can_resume
        crashed = ", ".join([row.label for row in rows if row.grade is None and row.why == CRASHED])
        texts.say(dom.element("class-crashed"), "class.crashed" if crashed else None, names=crashed)
        if is_running != self._was_running:
            self._was_running = is_running
            texts.say(dom.element("class-ended"), None if is_running or due else "class.ended")
            if had_focus:
                (stop if is_running else resume).focus()

    def _draw_progress(self) -> None:
        marker, rows = self._marker, self._rows
        if marker.row is None:
            return
        self._bar.hidden = self._engine.state != "ready"
        if self._bar.hidden:
            self._waits.show_in(self._label)
            return
        if marker.stage == "downloading":
            self._bar.value = marker.share or 0
            words = texts("check.stage_downloading", **marker.stage_values)
        else:
            self._bar.value = 1 - marker.files_left / max(1, len(rows))
            words = texts("class.checking", count=marker.files_left, name=marker.row.label)
        # Only on a change, or a screen reader would say it a hundred times.
        if self._label.textContent != words:
            self._label.textContent = words

    def _draw_compiler_question(self) -> bool:
        """Ask for the compiler's download if files wait for it, and return whether that is being asked."""
        setback = self._marker.compiler_setback
        self._is_compiler_declined = self._is_compiler_declined and setback is not None
        is_asking = setback is not None and not self._is_compiler_declined
        dom.element("class-compiler").hidden = not is_asking
        if setback is not None:
            state, megabytes = setback
            texts.say(dom.element("class-compiler-words"), "class.compiler_" + state, megabytes=megabytes)
            texts.say(
                dom.element("class-download"), "check.download" if state == "absent" else "engine.retry"
            )
        return is_asking

    def _decline(self) -> None:
        self._is_compiler_declined = True
        self._marker.changed.emit()
