"""The Export dialog. What it shows is what Copy and Download give."""

from typing import Any

import js

from ui.editing import jobs as editing_jobs
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal
from ui.parts.exporter import jobs
from ui.parts.exporter.jobs import ExportChoices, ExportedFile
from ui.platform import dom
from ui.platform.blobs import blob_of, blob_url
from ui.platform.clipboard import copy_text
from ui.platform.memory import beginning_of, js_bytes
from ui.platform.texts import texts
from ui.shell.downloads import Downloads
from ui.shell.picker import Picker
from ui.shell.waits import Waits
from ui.shell.walls import is_shown_thin

MOST_TEXT_SHOWN = 20_000
# A browser stalls on a drawing larger than this.
MOST_PICTURE_SHOWN = 3_000_000


class Exporter:
    """Writes and previews the open maze in the chosen format, or a set of mazes as pictures."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        engine: Engine,
        waits: Waits,
        downloads: Downloads,
        picker: Picker,
    ) -> None:
        self._editor, self._documents, self._engine, self._waits = editor, documents, engine, waits
        self._downloads, self._picker = downloads, picker
        # The mazes to save in place of the open one, each with whether its walls are thin.
        self._set: list[tuple[MazeData, bool]] = []
        self._dialog = dom.element("export-dialog")
        self._format, self._route = dom.element("export-format"), dom.element("export-route")
        self._text, self._picture = dom.element("export-text"), dom.element("export-picture")
        self._colour, self._line = dom.element("export-colour"), dom.element("export-line")
        self._status = dom.element("export-status")
        self._written: ExportedFile | None = None
        self._job: Job | None = None
        for control in (self._format, self._route, self._colour, self._line):
            dom.on(control, "change", lambda _: self._refresh())
        dom.on_click(dom.element("export-copy"), self._copy)
        dom.on_click(dom.element("export-download"), self._download)
        dom.on(self._dialog, "close", lambda _: self._refresh())
        # An import or a resize that was waiting for the engine may end while the dialog is open.
        for signal in (editor.committed, editor.opened):
            signal.connect(self._refresh)

    def open(self) -> None:
        self._open_on([])

    def open_set(self, mazes: list[tuple[MazeData, bool]], with_keys: bool) -> None:
        """Open the dialog to save these mazes as a picture each, and perhaps their keys too."""
        self._route.checked = with_keys
        self._open_on(mazes)

    def _open_on(self, mazes: list[tuple[MazeData, bool]]) -> None:
        self._set = mazes
        dom.element("export-copy").hidden = bool(mazes)
        for group in dom.each("optgroup", self._format):
            group.label = texts("export." + group.dataset.kind)
        if not self._dialog.open:
            self._dialog.showModal()
        self._refresh()

    def _refresh(self) -> None:
        self._engine.cancel(self._job)
        self._show(None)
        self._downloads.hide_offer()
        if not self._dialog.open:
            return
        self._offer_what_suits()
        name, kind = self._format.value, self._format.selectedOptions.item(0).parentElement.dataset.kind
        self._route.parentElement.hidden = self._colour.parentElement.hidden = kind != "pictures"
        has_lines = any(thin for _, thin in self._set) if self._set else is_shown_thin()
        self._line.parentElement.hidden = kind != "pictures" or not has_lines
        about = "export.about_" + ("set" if self._set else kind if kind == "tests" else name)
        texts.say(dom.element("export-about"), about, count=len(self._set))
        self._waits.show_in(self._status)
        self._status.classList.remove("refused")
        if self._documents.is_opening and not self._set:
            self._documents.when_open(self._refresh, lambda: self._dialog.close())
        else:
            self._job = self._write(name)

    def _write(self, name: str) -> Job:
        """Start writing the file to show. The page can write a small maze's text without the big download."""
        maze, problem_part, choices = self._editor.maze.data, self._picker.problem_part, self._choices()
        if self._set:
            choices["with_answer"] = False
            return self._engine.call(jobs.write, self._set[0][0], self._set[0][1], choices).then(
                self._finish, self._refuse
            )
        if name == "input" and problem_part:
            return problem_part.input_text_job().then(self._finish_text, self._refuse)
        if name == "rows" and "others" not in maze:
            return self._engine.call(editing_jobs.rows, maze).then(self._finish_text, self._refuse)
        return self._engine.call(jobs.write, maze, is_shown_thin(), choices).then(self._finish, self._refuse)

    def _choices(self) -> ExportChoices:
        return {
            "format": self._format.value,
            "with_answer": self._route.checked,
            "speech": texts.language,
            "wall_colour": self._colour.value,
            "line_width": float(self._line.value),
        }

    def _offer_what_suits(self) -> None:
        """Hide the formats that cannot hold the mazes, and name the answer that a picture can show."""
        book = self._editor.maze.rulebook
        for group in dom.each("optgroup", self._format):
            for option in dom.each("option", group):
                # Safari shows a hidden option all the same, so it is disabled too.
                option.hidden = option.disabled = not self._is_offered(option.value, group.dataset.kind)
            group.hidden = not dom.each("option:not([hidden])", group)
        if self._format.selectedOptions.item(0).disabled:
            self._format.value = "png"
        answer = "set" if self._set else "fire" if book.has_fire else book.goal
        texts.say(self._route.nextElementSibling, "export.answer_" + answer)

    def _is_offered(self, name: str, kind: str) -> bool:
        maze = self._editor.maze
        if self._set:
            return kind == "pictures"
        if name == "input":
            return self._picker.problem_part is not None
        lacks_rules = name == "movingai" or (kind == "tests" and not maze.problem)
        return maze.rulebook.is_classic or not lacks_rules

    def _finish_text(self, text: RawBytes) -> None:
        self._finish({"suffix": "txt", "media_type": "text/plain", "data": js_bytes(text)})

    def _finish(self, written: ExportedFile) -> None:
        self._say(None)
        self._show(written)

    def _refuse(self, refusal: Refusal) -> None:
        self._say(refusal["error"], **refusal["values"])
        self._status.classList.add("refused")

    def _say(self, key: str | None, **values: object) -> None:
        texts.say(self._status, key, **values)

    def _show(self, written: ExportedFile | None) -> None:
        self._written = written
        for name in ("export-copy", "export-download"):
            dom.element(name).disabled = written is None
        js.URL.revokeObjectURL(self._picture.src)
        self._picture.removeAttribute("src")
        self._text.hidden = self._picture.hidden = True
        if written is None:
            return
        data: Any = written["data"]
        media_type = written["media_type"]
        if not media_type.startswith("image/"):
            self._text.textContent = beginning_of(data, MOST_TEXT_SHOWN)
            self._text.hidden = False
            if data.length > MOST_TEXT_SHOWN:
                self._say("export.beginning")
        elif data.length <= MOST_PICTURE_SHOWN:
            self._picture.src = blob_url(data, media_type)
            self._picture.hidden = False
        else:
            self._say("export.not_shown")

    def _copy(self) -> None:
        def copied(done: bool) -> None:
            self._say("map.copied" if done else "map.not_copied")

        written = self._written
        if written and written["suffix"] == "png":
            js.mazeBridge.copyPicture(blob_of(written["data"], written["media_type"])).then(copied)
        elif written:
            copy_text(written["data"], copied)

    def _download(self) -> None:
        if self._set:
            self._engine.cancel(self._job)
            self._waits.show_in(self._status)
            writing = self._engine.call_in_slices(jobs.write_set, self._set, self._choices())
            self._job = writing.then(self._download_set, self._refuse)
        elif self._written:
            self._save("maze", self._written)

    def _download_set(self, written: ExportedFile) -> None:
        self._say(None)
        self._save("mazes", written)

    def _save(self, stem: str, file: ExportedFile) -> None:
        button = dom.element("export-download")
        self._downloads.start(f"{stem}.{file['suffix']}", file["data"], file["media_type"], button)
