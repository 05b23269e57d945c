"""The box in the problem's card with all that the judge expects, where the result has no room for it."""

from ui.editing.editor import Editor
from ui.engine.queue import Engine, Job
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal
from ui.parts.problem import jobs
from ui.platform import dom
from ui.platform.clipboard import copy_text
from ui.platform.memory import beginning_of, js_bytes
from ui.platform.texts import texts
from ui.shell.notices import Notices

MOST_BYTES_SHOWN = 40_000


class OutputBox:
    """Shows and copies the whole output for the open input. It is worked out only while the box is open."""

    def __init__(self, editor: Editor, engine: Engine, notices: Notices) -> None:
        self._editor, self._engine, self._notices = editor, engine, notices
        self._box, self._area = dom.element("problem-output"), dom.element("output")
        self._note, self._copy_button = dom.element("output-note"), dom.element("copy-output")
        self._output: RawBytes = None
        self._job: Job | None = None
        dom.on(self._box, "toggle", lambda _: self.refresh())
        dom.on_click(self._copy_button, self._copy)

    def offer(self, is_wanted: bool) -> None:
        """Show the box or hide it."""
        if self._box.hidden == is_wanted:
            self._box.hidden = not is_wanted
            self.refresh()

    def refresh(self) -> None:
        """Work the output out anew, if it can be seen."""
        self._engine.cancel(self._job)
        if self._box.open and not self._box.hidden and self._editor.maze.problem:
            self._show(None, "output.waiting")
            self._job = self._engine.call(jobs.output, self._editor.maze.data).then(
                self._accept, self._refuse
            )

    def _accept(self, output: RawBytes) -> None:
        output = js_bytes(output)
        self._show(output, "output.beginning" if output.length > MOST_BYTES_SHOWN else None)

    def _refuse(self, refusal: Refusal) -> None:
        self._show(None, None)
        texts.say(self._note, refusal["error"], **refusal["values"])

    def _show(self, output: RawBytes, note: str | None) -> None:
        self._output, self._copy_button.disabled = output, output is None
        is_known = output is not None
        self._area.value = beginning_of(output, MOST_BYTES_SHOWN) if is_known else ""
        texts.say(self._note, note)

    def _copy(self) -> None:
        copy_text(self._output, lambda done: self._notices.flash("map.copied" if done else "map.not_copied"))
