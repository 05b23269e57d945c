"""The person's code in the editor, which is saved after every change."""

from collections.abc import Callable
from typing import Any

import js

from solver.languages import LANGUAGES, language_of
from solver.problems import DEFAULT, PROBLEMS, Problem
from ui.editing import records
from ui.editing.saved_code import UNLISTED, key_of
from ui.parts.check.own_code import OwnCode
from ui.parts.check.sandbox import RUNTIME
from ui.parts.check.wholeness import has_match, is_any_solution, is_whole
from ui.platform import dom
from ui.platform.address import asset
from ui.platform.signals import Signal
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.shell.notices import Notices

# This key is in storage while the person works on a problem that is not listed.
UNLISTED_MODE = records.PREFIX + "unlisted"


class _Paste:
    """A solution that was pasted, with the code that was there `before` under this `key`."""

    def __init__(self, text: str, before: str, key: str) -> None:
        self.text, self.before, self.key = text, before, key
        self.after: tuple[str, str] | None = None  # The key and the text that it left in the editor.


class Code:
    """The code editor, with the `text`, `language` and `problem` that it shows.

    `chosen` is None while the board has no problem, as it has none while the code `is_unlisted`. `run` is
    called on Ctrl+Enter.
    """

    def __init__(
        self,
        chosen: Problem | None,
        own: OwnCode,
        notices: Notices,
        storage: Storage,
        run: Callable[[], object],
    ) -> None:
        self.changed = Signal()  # The text, the language or the problem has changed.
        self.chosen = chosen
        self.text = ""
        self._own, self._notices, self._storage = own, notices, storage
        self._editor: Any = None
        self._pasted: list[Any] = []  # What was pasted before the editor had loaded.
        self._emptied: dict[str, str] = {}  # By key, what is left of erased code, so that Undo works.
        self._written_unchosen = ""  # The text, if it was written here while no problem was chosen.
        self._paste: _Paste | None = None
        self._wants_unlisted = storage.has(UNLISTED_MODE)
        if chosen is not None:
            self._want_unlisted(False)
        language = storage.get(records.CHECK_LANGUAGE) or ""
        self.language = language if language in LANGUAGES else "python"
        self._select = dom.element("check-language")
        self._select.value = self.language
        dom.on(self._select, "change", lambda _: self._choose(self._select.value))

        def open_editor(_: Any) -> None:
            opening = js.mazeCodeEditor.open(
                RUNTIME + "editor/", dom.element("check-code"), self._edited, run, self._pasted_inside
            )
            opening.then(self._editor_loaded, self._editor_failed)

        script = dom.make("script", type="module", src=asset("parts/check-editor.js"))
        dom.on(script, "load", open_editor)
        dom.on(script, "error", self._editor_failed)
        js.document.head.append(script)

    @property
    def problem(self) -> Problem:
        """The problem whose starter and saved code are shown. Only a `chosen` one is ever judged."""
        return self.chosen or DEFAULT

    @property
    def is_unlisted(self) -> bool:
        """Whether the code is for a problem that is not listed."""
        return self._wants_unlisted and self.chosen is None

    @property
    def problem_id(self) -> str:
        """The chosen problem's id, or `UNLISTED`, or nothing while it is not known what the code is for."""
        return self.chosen.id if self.chosen else UNLISTED if self.is_unlisted else ""

    @property
    def is_ready(self) -> bool:
        """Whether the editor has loaded."""
        return self._editor is not None

    @property
    def key(self) -> str:
        """The key in storage of the code for this problem and language."""
        return key_of(self.problem_id or DEFAULT.id, self.language)

    @property
    def is_starter(self) -> bool:
        """Whether the editor has no code of the person's in it."""
        return self.text.strip() in ("", self._starter().strip())

    def turn_to(self, chosen: Problem | None, is_for_it: bool) -> None:
        """Show another problem's code.

        Code that was written with no problem chosen comes along, if it `is_for_it` or seems to be.
        """
        if self.is_unlisted or (self._wants_unlisted and chosen is None):
            self._cross(chosen, chosen is None, False)
            return
        self._want_unlisted(False)
        text, left = self.text, self.key
        seems_for_it = chosen is not None and text == self._written_unchosen and is_whole(text, chosen)
        comes_along = self.chosen is None and not self.is_starter and (is_for_it or seems_for_it)
        self.chosen, self._written_unchosen, self._paste = chosen, "", None
        self.show()
        if comes_along and self.key != left:
            self._put_beside(text)
            if not is_whole(text, DEFAULT):
                self._own.write(left, "")

    def turn_to_unlisted(self, is_for_it: bool) -> None:
        """Show the code for a problem that is not listed: at once, or when the board has no problem left."""
        if self.chosen is not None:
            self._want_unlisted(True)
        elif not self.is_unlisted:
            self._cross(None, True, is_for_it)

    def leave_unlisted(self) -> None:
        """Go back from a problem that is not listed to having none chosen."""
        if self.is_unlisted:
            self._cross(None, False, False)

    def settle(self) -> None:
        """Take the code to be where it belongs, so that it stays there when another problem is chosen."""
        self._paste = None

    def put_beside(self, text: str, language: str) -> None:
        """Show this text as code in this language, and keep the code that was there as another version."""
        self._choose(language)
        self._put_beside(text)

    def replace(self, text: str) -> None:
        """Put this text in place of the code, as one step for Undo."""
        self._editor.replace(text)

    def versions(self) -> list[str]:
        """Return the other versions of the code."""
        return self._own.others(self.key)

    def move_to(self, language: str) -> None:
        """Move code that was put under the wrong language to this one."""
        text, wrong = self.text, self.key
        self.put_beside(text, language)
        self._own.write(wrong, "")

    def show(self) -> None:
        """Fill the editor with this tab's code for the problem and the language, or with the starter."""
        if self._editor is not None:
            self.text = self._own.text(self.key) or self._emptied.get(self.key, self._starter())
            self._editor.show(self.key, self.language, self.text)
            self.changed.emit()

    def paste(self, data: Any) -> None:
        """Take UTF-8 pasted outside the editor: a solution in place of the code, and a piece below it."""
        if self._editor is None:
            self._pasted.append(data)
            return
        text = js.TextDecoder.new().decode(data)
        self._editor.focus()
        old, key = "" if self.is_starter else self.text, self.key
        self._note_paste(text)
        if not self._take_whole(text):
            (self._editor.add if old else self._editor.replace)(text)
        elif old and key == self.key and old != self.text:
            self._notices.show("code", "check.replaced", ("edit.undo", lambda: self._editor.undo()))

    def select_line(self, number: int) -> None:
        self._editor.select(number)

    def mark_line(self, number: int) -> None:
        """Highlight a line until the code changes. 0 takes the mark away."""
        if self._editor is not None:
            self._editor.mark(number)

    def reveal_line(self, number: int) -> None:
        """Scroll the editor so that a line is in its middle."""
        self._editor.reveal(number)

    def _want_unlisted(self, is_wanted: bool) -> None:
        self._wants_unlisted = is_wanted
        if is_wanted:
            self._storage.put(UNLISTED_MODE, "1")
        else:
            self._storage.remove(UNLISTED_MODE)

    def _cross(self, chosen: Problem | None, is_unlisted: bool, is_for_it: bool) -> None:
        """Go to a problem that is not listed, or away from it. A solution just pasted comes along.

        So does code for which no problem was chosen, if it `is_for_it`, is new, or fits no other.
        """
        text, left = self.text, self.key
        paste = self._paste if self._paste and self._paste.after == (left, text) else None
        had_problem, had_code, is_new = (
            bool(self.problem_id),
            not self.is_starter,
            text == self._written_unchosen,
        )
        was_at_home = is_any_solution(text) if self.is_unlisted else is_whole(text, self.problem)
        self.chosen, self._written_unchosen, self._paste = chosen, "", None
        self._want_unlisted(is_unlisted)
        self.show()
        if paste is not None and (is_unlisted or (chosen is not None and is_whole(paste.text, chosen))):
            found = language_of(paste.text, has_match)
            self.put_beside(paste.text, found.id if found else self.language)
            # Where it was pasted, the code that it took the place of comes back.
            self._own.write(left, paste.before if paste.key == left else "")
            if had_problem and was_at_home:
                self._own.keep(left, text)
        elif had_code and not had_problem and (is_for_it or is_new or not was_at_home):
            self._put_beside(text)
            if not was_at_home:
                self._own.write(left, "")

    def _note_paste(self, text: str) -> None:
        before = "" if self.is_starter else self.text
        self._paste = _Paste(text, before, self.key) if is_any_solution(text) else None

    def _edited(self) -> None:
        self.text = self._editor.text()
        if self._paste is not None and self._paste.after is None:
            self._paste.after = self.key, self.text
        self._written_unchosen = "" if self.problem_id else self.text
        if self.is_starter:
            self._emptied[self.key] = self.text
        self._own.write(self.key, "" if self.is_starter else self.text)
        self.changed.emit()

    def _pasted_inside(self, text: str, is_over_all: bool) -> bool:
        """Take a paste in the editor if it is meant to replace the code. Return whether it was taken."""
        self._note_paste(text)
        return (is_over_all or self.is_starter) and self._take_whole(text)

    def _take_whole(self, text: str) -> bool:
        """If the text is a whole solution, put it in place of the code in its language, and return True."""
        fits = any(is_whole(text, problem) for problem in ([self.chosen] if self.chosen else PROBLEMS))
        if not fits and (self.chosen or not is_any_solution(text)):
            return False
        found = language_of(text, has_match)
        language = found.id if found else self.language
        is_for_another = is_whole(self.text, self.problem) and not is_whole(text, self.problem)
        if language == self.language and (self.is_unlisted or not is_for_another):
            self._editor.replace(text)
        else:
            self.put_beside(text, language)
        return True

    def _put_beside(self, text: str) -> None:
        """Show this text, and keep the code that was there as another version."""
        if text == self.text:
            self._paste = None
            return
        if self.key not in self._own.unsaved:  # Otherwise there is no room for it, and Undo has to do.
            self._own.turn_to(self.key, "")
        self._editor.replace(text)

    def _starter(self) -> str:
        return "" if self.is_unlisted else LANGUAGES[self.language].starter(self.problem.signature)

    def _editor_loaded(self, editor: Any) -> None:
        self._editor = editor
        dom.element("check-loading").remove()
        self.show()
        self._select.disabled = False
        while self._pasted:
            self.paste(self._pasted.pop(0))

    def _editor_failed(self, _: Any) -> None:
        # A browser does not fetch a module twice, so only a reload can help.
        texts.say(dom.element("check-loading"), "check.editor_failed")
        self._notices.error("check.editor_failed")

    def _choose(self, language: str) -> None:
        self._select.value = self.language = language
        self._storage.put(records.CHECK_LANGUAGE, language)
        self.show()
