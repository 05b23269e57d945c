"""The two boxes for an input and its expected output, which are kept for each problem."""

from collections.abc import Callable
from typing import Any

import js

from solver.checker.typed.limits import MOST_CHARACTERS
from solver.languages import LANGUAGES, language_of
from ui.board.keyboard import is_typing
from ui.editing import records
from ui.engine.work import Refusal
from ui.parts.check.code import Code
from ui.parts.check.wholeness import has_match, is_any_solution
from ui.platform import dom
from ui.platform.signals import Signal
from ui.platform.storage import Storage
from ui.platform.texts import texts

# A box's text is stored under this, the problem's id, a colon and the box's name.
KEY_PREFIX = records.PREFIX + "typed:1:"
BOXES = ("input", "output")


class TypedSection:
    """Shows the boxes wherever the page can run the code, and stores each change. `run` runs the code."""

    def __init__(self, code: Code, storage: Storage, run: Callable[[], object]) -> None:
        self.changed = Signal()  # The text in a box has been edited.
        self._code, self._storage, self._run = code, storage, run
        self._section = dom.element("check-typed")
        self._boxes = {name: dom.element("check-typed-" + name) for name in BOXES}
        self._problem = ""  # The id of the problem whose texts are in the boxes.
        self._language = ""
        self._unsaved: dict[str, str] = {}  # By key, the texts that the storage has refused.
        for box in self._boxes.values():
            dom.on(box, "input", self._edited)
            dom.on(box, "keydown", self._run_by_key)
        dom.on_click(dom.element("check-typed-run"), run)
        dom.on(self._section, "toggle", lambda _: self._make_room())
        dom.on(js.window, "paste", self._take_paste, capture=True)
        code.changed.connect(self._follow_code)
        self._follow_code()

    @property
    def refusal(self) -> Refusal | None:
        """The refusal of a text that is past the limit, if a box has one. Such a text is never read."""
        for name in BOXES:
            if self._boxes[name].textLength > MOST_CHARACTERS:
                return {"error": "error.typed_too_long", "values": {"box": name, "limit": MOST_CHARACTERS}}
        return None

    def contents(self) -> tuple[str, str]:
        """Return the input and the expected output."""
        return self._text("input"), self._text("output")

    def _text(self, name: str) -> str:
        box = self._boxes[name]
        return str(box.value) if box.textLength <= MOST_CHARACTERS else ""

    def _key(self, name: str) -> str:
        return KEY_PREFIX + self._problem + ":" + name

    def _follow_code(self) -> None:
        code, language = self._code, LANGUAGES[self._code.language]
        dom.root.toggleAttribute("data-unlisted", code.is_unlisted)
        self._section.hidden = not (code.problem_id and language.runs_on_page)
        about = dom.element("check-unlisted")
        about.hidden = not code.is_unlisted
        if code.language != self._language:  # Only on a change, or a screen reader would say it at every key.
            self._language, about.className = code.language, "hint" if language.runs_on_page else "notice"
            key = "typed.about" if language.runs_on_page else "typed.other_language"
            texts.say(about, key, language=language.title)
        if code.problem_id != self._problem:
            self._problem = code.problem_id
            self._load()
            self._place()
        self._make_room()

    def _place(self) -> None:
        """Put the boxes under the editor or, where there is no maze to show, above the report."""
        if self._code.is_unlisted:
            dom.element("check-results").prepend(self._section)
        else:
            dom.element("check-unsaved").after(self._section)

    def _make_room(self) -> None:
        """Let the editor be shorter while the boxes are on show."""
        is_shown = bool(self._section.open and not self._section.hidden)
        dom.element("check-work").toggleAttribute("data-typing", is_shown)

    def _load(self) -> None:
        """Fill the boxes with the problem's texts, and say how its input is written."""
        for name, box in self._boxes.items():
            box.value = self._unsaved.get(self._key(name), self._storage.get(self._key(name)) or "")
        self._section.open = self._code.is_unlisted or any(box.textLength for box in self._boxes.values())
        signature = self._code.problem.signature
        style = "unlisted" if self._code.is_unlisted else "program" if signature.is_program else "function"
        names = ", ".join([each.name for each in signature.parameters])
        texts.say(dom.element("check-typed-how"), "typed.how_" + style, names=names)
        self._warn()

    def _edited(self, event: Any) -> None:
        name = event.target.id.rpartition("-")[2]
        if event.target.textLength <= MOST_CHARACTERS:
            self._store(self._key(name), self._text(name))
        self._warn()
        self.changed.emit()

    def _store(self, key: str, text: str) -> None:
        self._unsaved.pop(key, None)
        if not text:
            self._storage.remove(key)
        elif not self._storage.put(key, text):
            self._unsaved[key] = text

    def _warn(self) -> None:
        warning, refusal = dom.element("check-typed-warning"), self.refusal
        if refusal:
            texts.say(warning, refusal["error"], **refusal["values"])
        else:
            is_unsaved = any(self._key(name) in self._unsaved for name in BOXES)
            texts.say(warning, "typed.unsaved" if is_unsaved else None)

    def _take_paste(self, event: Any) -> None:
        """Put a sample that is pasted on the page in the input box, while no maze is on show to take it."""
        box = self._boxes["input"]
        if not self._code.is_unlisted or is_typing(event) or not box.offsetHeight or dom.each("dialog[open]"):
            return
        data = js.mazeBridge.bytesOf(event.clipboardData)
        text = js.TextDecoder.new().decode(data) if data.length <= MOST_CHARACTERS else ""
        if text and not (is_any_solution(text) or language_of(text, has_match) or text.startswith("http")):
            event.preventDefault()
            box.focus()
            box.select()
            js.document.execCommand("insertText", False, text)  # Unlike a new value, this can be undone.

    def _run_by_key(self, event: Any) -> None:
        if event.key == "Enter" and (event.ctrlKey or event.metaKey):
            event.preventDefault()
            self._run()
