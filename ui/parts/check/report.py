"""Shows how a check ended. Whatever comes from the person's code goes in as text."""

from collections.abc import Callable
from typing import Any

from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.maze_data import MazeData
from ui.parts.check.code import Code
from ui.parts.check.facts import facts_of
from ui.parts.check.steps import CheckStep
from ui.parts.check.wrong_cell import WrongCell
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.clipboard import copy_text
from ui.platform.signals import Signal
from ui.platform.texts import texts
from ui.shell.drawer import set_drawer
from ui.shell.notices import Notices


def button(name: str, action: Callable[[], object], style: str = "") -> Any:
    """Make a button. Make each only once, since the browser never lets go of a listener in Python."""
    made = dom.make("button", type="button", id=name, class_=style)
    dom.on_click(made, action)
    return made


def words(tag: str, key: str, style: str = "", **values: object) -> Any:
    """Make an element that says a message."""
    return texts.say(dom.make(tag, class_=style), key, **values)


class CheckReport:
    """The box under Check that shows a verdict, a refusal or a question, with its buttons."""

    def __init__(
        self,
        documents: Documents,
        notices: Notices,
        code: Code,
        wrong_cell: WrongCell,
        check: Callable[[], object],
        watch: Callable[[], object],
    ) -> None:
        self.changed = Signal()  # What `checked` is may have changed.
        self._code, self._wrong_cell = code, wrong_cell
        self._whole_check: CheckStep | None = None
        self._hints: list[tuple[str, dict[str, object]]] = []
        self._check, self._watch = check, watch
        self._verdict = self._language = ""
        self._parts: list[Any] = []
        self._changed = ""
        self._is_typed = False
        self._documents, self._notices = documents, notices
        self._box = dom.element("check-report")
        self._maze: MazeData | None = None
        self._input: Any = None
        self._link = ""
        self._line = 0
        self._show_button = button("check-show", self._show_on_board)
        self._copy_buttons = [
            texts.say(button("check-copy", lambda: self.copy(self._input)), "check.copy_input"),
            texts.say(button("check-link", lambda: self.copy(self._link)), "check.copy_link"),
        ]
        self._watch_button = button("check-watch-fault", self._watch_on_board)
        self._line_button = button("check-line", lambda: code.select_line(self._line))
        self._move_button = button("check-move", self._move_code)

    @property
    def hints(self) -> list[tuple[str, dict[str, object]]]:
        """The messages of the report's hints, with their values, if they are about the code as it stands."""
        return [] if self._changed else self._hints

    @property
    def checked(self) -> CheckStep | None:
        """How a whole check of the code as it stands ended, if that is what the report shows."""
        return None if self._changed else self._whole_check

    def clear(self) -> None:
        if self._box.matches(":focus-within"):
            dom.element("check-run").focus()
        self._box.removeAttribute("data-verdict")
        self._box.replaceChildren()
        self._code.mark_line(0)
        self._wrong_cell.point_at(None, None)
        self._verdict, self._parts, self._changed, self._hints = "", [], "", []
        self._whole_check = None
        self.changed.emit()

    def set_outdated(self, changed: str) -> None:
        """Withdraw the verdict while the "code" or the "maze" is not the one that it is about.

        A fault of the earlier code stays, to work from.
        """
        if changed == self._changed or self._verdict in ("", "stopped", "asking"):
            return
        self._changed, parts, is_outdated = changed, self._parts, bool(changed)
        if changed == "maze":
            parts = [words("p", "check.outdated_maze")]
        elif is_outdated and self._is_typed:
            parts = [words("p", "typed.outdated")] + parts[1:]
        elif is_outdated and self._verdict in ("passed", "program"):
            parts = [words("p", "check.outdated" if self._verdict == "passed" else "check.outdated_program")]
        elif is_outdated:
            parts = [words("p", "check.outdated_fault")] + parts[1:]
        self._box.replaceChildren(*parts)
        self._box.setAttribute("data-verdict", "outdated" if is_outdated else self._verdict)
        self._line_button.hidden = self._move_button.hidden = is_outdated
        self.changed.emit()

    def stopped(self) -> None:
        """Say that the check was stopped before it found anything."""
        self.fill("stopped", [words("p", "check.stopped")])

    def show(self, last: CheckStep, ways_out: list[Any], is_typed: bool = False) -> None:
        """Show how a check ended. `ways_out` are further buttons for a refusal."""
        if "refusal" in last:
            self._refusal(last, ways_out, is_typed)
        else:
            self._ending(last)

    def _refusal(self, reply: CheckStep, ways_out: list[Any], is_typed: bool) -> None:
        key, values = reply["refusal"]["error"], reply["refusal"]["values"]
        parts = [words("h2", "check.refused")] + self.problem_lines()
        parts.append(texts.say(dom.make("p"), key, **values))
        self._language = reply.get("language", "")
        if self._language:
            texts.say(self._move_button, "check.move", found=values["found"])
            parts.append(dom.make("div", self._move_button, class_="row"))
        if key == "error.check_module" and self._code.language == "python":
            parts.append(words("p", "check.standard_library", "hint"))
        parts += self.actions(None, values.get("line"), ways_out) + self._python(reply)
        self.fill("refused", parts, is_typed=is_typed)

    def crash(self, maze: MazeData | None) -> None:
        """Say that the code brought down the page last time, on this maze if that is known."""
        parts = [words("h2", "check.crashed"), words("p", "check.crashed_why")]
        self.fill("failed", parts + self.actions(maze, None))

    def _ending(self, reply: CheckStep) -> None:
        if "tried" in reply:
            tried, (height, width) = reply["tried"], reply["largest"]
            parts = [words("h2", "check.passed")]
            parts.append(
                words("p", "check.tried", "", total=sum(tried.values()), height=height, width=width, **tried)
            )
            reached = reply["reached"]
            if reached:
                parts.append(words("p", "check.left_out", "notice", height=reached[0], width=reached[1]))
        elif "broken_limit" in reply:
            parts = [words("h2", "check.right_here" if reply["ok"] else "check.wrong_here")]
            parts += facts_of(reply["trial"], is_new=False)
            broken = reply["broken_limit"]
            parts += [words("p", broken[0], "notice", **broken[1])] if broken else []
        else:
            parts = [words("h2", "check.failed")] + facts_of(reply["trial"], is_new=True)
            hints = [words("p", key, "notice", **reply["values"]) for key in reply["hints"]]
            if reply["is_cut_short"]:
                hints.append(words("p", "check.cut_short", "hint"))
            hints += [words("p", key, "notice", **values) for key, values in reply["remarks"]]
            parts += hints or [words("p", "check.no_hint", "hint")]
        if "from_link" in reply:
            parts[0] = words("h2", "check.failed_elsewhere")
        if reply.get("renamed"):
            parts.append(words("p", "check.renamed", "notice", names=", ".join(reply["renamed"])))
        lines = reply.get("solutions", [])
        if len(lines) > 1:
            parts.insert(1, words("p", "check.twice", "notice", count=len(lines), last=lines[-1]))
        parts[1:1] = self.problem_lines()
        trial = reply.get("trial")
        if trial:
            self._wrong_cell.point_at(trial["maze"], trial["cell"])
        if trial and trial["kind"] == "undefined":
            parts.append(words("p", "check.by_luck", "hint"))
        if trial and "broken_limit" in reply:
            parts += self.actions(None, trial["line"])  # The maze is on the board.
        elif trial:
            self._input, self._link = trial["input"], page_address() + "#" + trial["link"]
            # A link's fault may be that of other code than the editor's.
            is_own = "from_link" not in reply
            self._hints = [(key, reply["values"]) for key in reply["hints"] if is_own]
            parts += self.actions(
                trial["maze"], trial["line"] if is_own else None, self._copy_buttons, is_own
            )
        if reply["printed"]:
            title = words("p", "check.printed_example" if "tried" in reply else "check.printed", "hint")
            parts += [title, dom.make("pre", reply["printed"], id="check-printed", tabindex=0)]
        is_whole_check = "broken_limit" not in reply and "from_link" not in reply
        parts += self._python(reply)
        self.fill("passed" if reply["ok"] else "failed", parts, reply if is_whole_check else None)

    def problem_lines(self) -> list[Any]:
        """Make the line that names the problem by which the code was judged, unless that is not listed."""
        code = self._code
        return [] if code.is_unlisted else [words("p", "check.judged_as", "hint", problem=code.problem.id)]

    def _python(self, reply: CheckStep) -> list[Any]:
        return [words("p", "check.python", "hint", version=reply["python"])] if "python" in reply else []

    def _move_code(self) -> None:
        self._code.move_to(self._language)
        self._check()

    def actions(
        self, maze: MazeData | None, line: int | None, more: list[Any] | None = None, is_own: bool = True
    ) -> list[Any]:
        """Make the row of buttons that show a maze, watch the code on it if it `is_own`, and go to a line."""
        self._maze, self._line = maze, line or 0
        self._code.mark_line(self._line)
        buttons = [texts.say(self._show_button, "check.show")] if maze else []
        if maze and is_own and self._code.language == "python":
            buttons.append(texts.say(self._watch_button, "check.watch_here"))
        buttons += more or []
        buttons += [texts.say(self._line_button, "check.go_to_line", line=line)] if line else []
        return [dom.make("div", *buttons, class_="row")] if buttons else []

    def put_on_board(self) -> None:
        """Open the report's maze, if it has one."""
        if self._maze:
            self._documents.open_maze(self._maze, records.GIVEN)

    def _show_on_board(self) -> None:
        self.put_on_board()
        set_drawer("half")

    def _watch_on_board(self) -> None:
        self.put_on_board()
        self._watch()

    def copy(self, text: Any, failure: str = "check.not_copied") -> None:
        copy_text(text, lambda done: self._notices.flash("map.copied" if done else failure))

    def fill(
        self, verdict: str, parts: list[Any], whole_check: CheckStep | None = None, is_typed: bool = False
    ) -> None:
        """Show these elements, and name the kind of verdict in `data-verdict`.

        It `is_typed` if it is about a run on a typed input.
        """
        self._verdict, self._parts, self._changed = verdict, parts, ""
        self._whole_check, self._is_typed = whole_check, is_typed
        self._line_button.hidden = self._move_button.hidden = False
        self._box.replaceChildren(*parts)
        texts.translate(self._box)  # The language may have changed while a button was away.
        self._box.setAttribute("data-verdict", verdict)
        self.changed.emit()
        # Not while they are typing, when the editor must stay where it is.
        if not dom.element("check-code").matches(":focus-within"):
            dom.element("check-results").scrollTop = 0  # Or a tall report would show its end.
            dom.reveal(self._box)
