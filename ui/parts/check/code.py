"""The person's code: which text the editor shows, and where it goes when the problem changes.

Code is saved after every change, under its problem and language. Only the person's own edit gives a text up.
A solution that they paste over their code counts as such an edit once they run it or change it. Until then
it may be meant for another problem, so what it was pasted over comes back, or is kept as another version.
"""

from typing import TYPE_CHECKING, Any

from solver.languages import LANGUAGES, language_of
from solver.problems import DEFAULT, PROBLEMS, Problem
from ui.editing import records
from ui.editing.saved_code import UNLISTED, key_of
from ui.parts.check.own_code import OwnCode
from ui.parts.check.wholeness import has_match, is_any_solution, is_whole
from ui.platform.signals import Signal

if TYPE_CHECKING:
    from ui.platform.storage import Storage

# This key is in storage while the person works on a problem that is not listed.
UNLISTED_MODE = records.PREFIX + "unlisted"


class Code:
    """The `text` in the code editor, with its `language` and its problem.

    `chosen` is None while the board has no problem, as it has none while the code `is_unlisted`.
    """

    def __init__(self, chosen: Problem | None, own: OwnCode, storage: "Storage") -> None:
        self.changed = Signal()  # The text, the language or the problem has changed.
        self.chosen = chosen
        self.text = ""
        language = storage.get(records.CHECK_LANGUAGE) or ""
        self.language = language if language in LANGUAGES else "python"
        self._own, self._storage = own, storage
        self._editor: Any = None
        self._emptied: dict[str, str] = {}  # By key, what is left of erased code, so that Undo works.
        self._written_unchosen = ""  # The text, if it was written here while no problem was chosen.
        # The key and the earlier code, or "", while the text is a paste that was neither run nor changed.
        self._pasted_over: tuple[str, str] | None = None
        self._want_unlisted(chosen is None and storage.has(UNLISTED_MODE))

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
    def runs_on_page(self) -> bool:
        """Whether the page can run the code's language."""
        return LANGUAGES[self.language].runs_on_page

    @property
    def key(self) -> str:
        """The key in storage of the code for this problem and language."""
        return key_of(self.problem_id or DEFAULT.id, self.language)

    @property
    def is_starter(self) -> bool:
        """Whether the editor has no code of the person's in it."""
        return self.text.strip() in ("", self._starter().strip())

    def use_editor(self, editor: Any) -> None:
        """Show the code in an editor, as editor.js makes one. It has to call `take_edit` at each change."""
        self._editor = editor
        self.show()

    def show(self) -> None:
        """Fill the editor with this tab's code for the problem and the language, or with the starter."""
        self._keep_pasted_over()
        if self._editor is not None:
            self.text = self._own.text(self.key) or self._emptied.get(self.key, self._starter())
            self._editor.show(self.key, self.language, self.text)
            self.changed.emit()

    def take_edit(self) -> None:
        """Save the editor's text, which has just changed."""
        self.text, self._pasted_over = self._editor.text(), None
        self._written_unchosen = "" if self.problem_id else self.text
        if self.is_starter:
            self._emptied[self.key] = self.text
        self._own.write(self.key, self._own_text())
        self.changed.emit()

    def take_solution(self, text: str) -> bool:
        """If a pasted text is a whole solution, show it under its language, and return True."""
        problems = [self.chosen] if self.chosen else PROBLEMS
        if not (is_any_solution(text) or any(is_whole(text, problem) for problem in problems)):
            return False
        self._keep_pasted_over()
        found = language_of(text, has_match)
        is_other_language = found is not None and found.id != self.language
        if found is not None and is_other_language:
            self.choose_language(found.id)
        earlier = self._own_text()
        if is_other_language or (self._fits_here(earlier) and not self._fits_here(text)):
            self._put_beside(text)
        else:
            self.replace(text)
        self._pasted_over = self.key, earlier
        return True

    def settle(self) -> None:
        """Take the code to be where it belongs, so that it stays there when another problem is chosen."""
        self._pasted_over = None

    def choose_language(self, language: str) -> None:
        self.language = language
        self._storage.put(records.CHECK_LANGUAGE, language)
        self.show()

    def turn_to(self, chosen: Problem | None, is_for_it: bool) -> None:
        """Show the code for the board's new problem. The person may have said that the text `is_for_it`."""
        self._change_problem(chosen, self._wants_unlisted and chosen is None, is_for_it)

    def turn_to_unlisted(self, is_for_it: bool) -> None:
        """Show the code for a problem that is not listed: at once, or when the board has no problem left."""
        if self.chosen is not None:
            self._want_unlisted(True)
        elif not self.is_unlisted:
            self._change_problem(None, True, is_for_it or self.text == self._written_unchosen)

    def leave_unlisted(self) -> None:
        """Go back from a problem that is not listed to having none chosen."""
        if self.is_unlisted:
            self._change_problem(None, False, False)

    def put_beside(self, text: str, language: str) -> None:
        """Show this text as code in this language, and keep the code that was there as another version."""
        self.choose_language(language)
        self._put_beside(text)

    def replace(self, text: str) -> None:
        """Put this text in place of the code, as one step for Undo."""
        self._editor.replace(text)

    def move_to(self, language: str) -> None:
        """Move code that was put under the wrong language to this one."""
        text, wrong = self.text, self.key
        self.put_beside(text, language)
        if self._is_stored_elsewhere(wrong):
            self._own.write(wrong, "")

    def versions(self) -> list[str]:
        """Return the other versions of the code."""
        return self._own.others(self.key)

    def select_line(self, number: int) -> None:
        self._editor.select(number)

    def mark_line(self, number: int) -> None:
        """Highlight a line until the code changes. 0 takes the mark away."""
        if self._editor is not None:
            self._editor.mark(number)

    def reveal_line(self, number: int) -> None:
        """Scroll the editor so that a line is in its middle."""
        self._editor.reveal(number)

    def _change_problem(self, chosen: Problem | None, is_unlisted: bool, is_for_it: bool) -> None:
        """Show another problem's code, and put the text beside it if that comes along."""
        text, left, pasted_over = self.text, self.key, self._pasted_over
        comes_along = self._comes_along(chosen, is_unlisted, is_for_it)
        # Code that may belong where it is stays there too, unless it was only pasted on its way elsewhere.
        stays = self._fits_here(text) and not (is_for_it and pasted_over)
        self.chosen, self._written_unchosen = chosen, ""
        self._want_unlisted(is_unlisted)
        self.show()
        if not comes_along or self.key == left:
            return
        self._put_beside(text)
        if not stays and self._is_stored_elsewhere(left):
            self._own.write(left, "")
        if pasted_over and pasted_over[1] and left not in self._own.unsaved:
            self._own.turn_to(*pasted_over)

    def _comes_along(self, chosen: Problem | None, is_unlisted: bool, is_for_it: bool) -> bool:
        """Return whether the text is meant for the problem that is about to be shown."""
        if self.is_starter:
            return False
        fits = is_unlisted or (chosen is not None and is_whole(self.text, chosen))
        if self.problem_id:  # From one listed problem to another, only a suggestion takes code.
            return fits and self._pasted_over is not None and is_unlisted != self.is_unlisted
        is_new, is_stray = self.text == self._written_unchosen, not self._fits_here(self.text)
        return is_for_it or (fits and is_new) or (is_unlisted and is_stray)

    def _fits_here(self, text: str) -> bool:
        """Return whether a text has the form of a solution to the problem on show."""
        return is_any_solution(text) if self.is_unlisted else is_whole(text, self.problem)

    def _is_stored_elsewhere(self, key: str) -> bool:
        """Return whether the text on show is safe in storage under another key than this."""
        return self.key != key and self.key not in self._own.unsaved and not self.is_starter

    def _keep_pasted_over(self) -> None:
        """Keep what a paste took the place of as another version, as the paste leaves the editor untried."""
        if self._pasted_over and self._pasted_over[1]:
            self._own.keep(*self._pasted_over)
        self._pasted_over = None

    def _put_beside(self, text: str) -> None:
        """Show this text, and keep the code that was there as another version."""
        if text == self.text:
            return
        if self.key not in self._own.unsaved:  # Otherwise there is no room for it, and Undo has to do.
            self._own.turn_to(self.key, "")
        self.replace(text)

    def _want_unlisted(self, is_wanted: bool) -> None:
        self._wants_unlisted = is_wanted
        if is_wanted:
            self._storage.put(UNLISTED_MODE, "1")
        else:
            self._storage.remove(UNLISTED_MODE)

    def _own_text(self) -> str:
        return "" if self.is_starter else self.text

    def _starter(self) -> str:
        return "" if self.is_unlisted else LANGUAGES[self.language].starter(self.problem.signature)
