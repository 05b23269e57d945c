"""Takes in what is typed, pasted, dropped or opened: plain rows here, and all else through the importer."""

from collections.abc import Callable
from typing import Any

import js

from solver import link
from solver.backups import is_backup
from ui.board.keyboard import is_typing
from ui.editing.answers import Answers
from ui.engine.queue import Engine
from ui.parts.importer.importer import Importer
from ui.parts.importer.plain import read_plain
from ui.parts.map.strings import MOST_SHOWN, PASTING, MapStrings
from ui.platform import dom
from ui.shell.part import Part
from ui.shell.picker import Picker
from ui.shell.tabs import Tabs

MOST_CODE_BYTES = 200_000


class Intake:
    """Listens for typing, pastes, drops and chosen files, and hands each to the reader that can take it.

    A text is `typed` if it is in the text area, and came `by_key` if a key changed it and not a paste.
    """

    def __init__(
        self,
        strings: MapStrings,
        importer: Part[Importer],
        answers: Answers,
        engine: Engine,
        tabs: Tabs,
        picker: Picker,
    ) -> None:
        self._answers, self._engine, self._tabs = answers, engine, tabs
        self._strings, self._importer, self._picker = strings, importer, picker
        self._request_count = 0
        dom.on(strings.area, "input", self._on_input)
        if not dom.IS_EMBED:
            for name, handler in (
                ("paste", self._on_paste),
                ("dragover", self._on_drag),
                ("drop", self._on_drag),
            ):
                dom.on(js.document, name, handler)
        chooser = dom.element("open")
        dom.on(chooser, "change", self._on_file_chosen)
        dom.on_click(dom.element("open-file"), lambda: chooser.click())

    def list_inputs(self, data: Any, problem: str) -> None:
        """Offer all of a text's inputs for a problem, with the verdicts on the answers beside them."""
        self._import(lambda importer: importer.list_inputs(data, problem))

    def _on_input(self, event: Any) -> None:
        pasted = getattr(event, "inputType", "") in PASTING
        self._read(js.mazeBridge.bytesOf(self._strings.area), typed=True, by_key=not pasted)

    def _on_paste(self, event: Any) -> None:
        """Take a maze pasted anywhere but in a field, and a big one before the text area chokes on it."""
        in_area = event.target == self._strings.area
        if event.defaultPrevented or (is_typing(event) and not in_area):
            return
        data, files = js.mazeBridge.bytesOf(event.clipboardData), js.Array.of(*event.clipboardData.files)
        if files.length:
            event.preventDefault()
            self._import(lambda importer: importer.read_clipboard(files, data))
        elif fragment := _test_program_fragment(data):
            event.preventDefault()
            js.location.hash = fragment
        elif self._is_code(data):
            event.preventDefault()
            self._tabs.parts["check"].use(lambda tab: tab.paste(data))
        elif data.length > (2 * MOST_SHOWN if in_area else 0):
            event.preventDefault()
            self._read(data, typed=False, by_key=False)

    def _is_code(self, data: Any) -> bool:
        """Return whether a paste is code.

        On the Check tab it is, unless it is a maze or a backup, or is aimed at the board.
        """
        if self._tabs.current != "check" or not 0 < data.length <= MOST_CODE_BYTES:
            return False
        text = js.TextDecoder.new().decode(data)
        if is_backup(text):
            return False
        if "solution" in text.lower():
            return True
        # No contest's input has a bracket of this kind, though a sample's explanation may.
        is_sample = "(" not in text or "Input:" in text[:40]
        return js.document.activeElement.id != "board" and not is_sample and read_plain(data)[1] is not None

    def _on_drag(self, event: Any) -> None:
        """Accept files that are dropped anywhere, and selected text that is dropped on the board."""
        transfer = event.dataTransfer
        has_files = transfer.types.includes("Files")
        is_text = transfer.types.includes("text/plain") and event.target == dom.element("board")
        if event.defaultPrevented or not (has_files or is_text):
            return
        event.preventDefault()
        if event.type != "drop":
            transfer.dropEffect = "copy"  # Or the text would be cut from the field that it came from.
            if has_files:
                self._importer.use(lambda importer: importer.drop_overlay.show())
        elif has_files:
            self._read_files(transfer)
        else:
            self._read(js.mazeBridge.bytesOf(transfer), typed=False, by_key=False)

    def _on_file_chosen(self, event: Any) -> None:
        self._read_files(event.target)
        event.target.value = ""  # Or the same file could not be opened twice.

    def _read_files(self, holder: Any) -> None:
        files = js.Array.of(*holder.files)
        if files.length:
            self._import(lambda importer: importer.read_files(files))

    def _read(self, data: Any, typed: bool, by_key: bool) -> None:
        self._stop_earlier_reads()
        self._picker.read(data, typed, by_key, lambda: self._read_without_problem(data, typed, by_key))

    def _read_without_problem(self, data: Any, typed: bool, by_key: bool) -> None:
        maze, refusal = read_plain(data)
        if maze:
            self._strings.show(maze, typed)
            if not by_key and self._answers.missing_marks() and not maze["problem"]:
                self._import(lambda importer: importer.ask_for_marks())
            return
        # The engine's reader may accept it. Until that is here, only what looks like rows is refused.
        has_full_reader = self._importer.mounted and self._engine.state == "ready"
        if refusal and by_key and not has_full_reader and refusal["error"] != "error.no_maze":
            self._strings.refuse(refusal, typed)
        self._import(lambda importer: importer.read_text(data, refusal, typed, by_key))
        if not by_key:
            self._picker.part.use(lambda part: part.offer(data))

    def _stop_earlier_reads(self) -> None:
        """Stop whatever is still being read, since the newest request wins."""
        self._request_count += 1
        for reader in (self._importer.mounted, self._picker.part.mounted):
            if reader:
                reader.stop()

    def _import(self, use: Callable[[Importer], object]) -> None:
        """Call `use` with the importer once that has loaded, unless a newer request has come by then."""
        self._stop_earlier_reads()
        request = self._request_count

        def start(importer: Importer) -> None:
            if request == self._request_count:
                importer.stop()
                use(importer)

        self._importer.use(start)


def _test_program_fragment(data: Any) -> str:
    """Return the fragment of a pasted link from a test program, or "" for any other text.

    Such a link is followed and not imported, since its maze alone would lose the verdict.
    """
    text = str(js.TextDecoder.new().decode(data)).strip() if data.length <= 2 * link.CHAT_LIMIT else ""
    return text.partition("#")[2] if "&answers=" in text and link.is_link(text) else ""
