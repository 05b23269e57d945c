"""The answer in words, and the route as directions."""

from ui import browser
from ui.engine import Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.page import Page
    from ui.sheet import Fields

# An answer that comes sooner than this replaces the last one with no "Solving" in between.
GRACE_MS = 120


class Result:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._element = browser.element("result")
        self._said: dict[str, object] = {}
        self._slow = browser.Timer(self._say_waiting)
        page.mode_changed.connect(self._refresh)
        page.answers.changed.connect(self._refresh)
        page.documents.changed.connect(self._refresh)
        page.engine.state_changed.connect(self._refresh)

    def _refresh(self) -> None:
        answers = self._page.answers
        answer = answers.answer
        if self._page.mode == "play":
            self._slow.stop()
            self._element.removeAttribute("data-moves")
            self._say("none", "result.hidden")
            return
        if answer is not None:
            self._slow.stop()
            self._say_answer(answer)
            self._element.setAttribute("data-moves", str(answer["moves"]))
            return
        self._element.removeAttribute("data-moves")
        if not answers.is_pending:
            self._slow.stop()
            opening = "result.while_failed" if self._page.engine.state == "failed" else "result.opening"
            is_opening = self._page.documents.is_opening
            self._say("none", opening if is_opening else "result.place_" + answers.missing_marks())
        elif not self._slow.is_running:
            self._slow.start(GRACE_MS)

    def _say_answer(self, answer: "Fields") -> None:
        if answer["failed_leg"]:
            failure = answer["failed_leg"] if answer["has_lever"] else "open_exit"
            self._say("blocked", "result.no_" + failure)
        elif answer["has_lever"]:
            self._say("solved", None, answer["moves"], answer["legs"])
        else:
            self._say("solved", "result.without_lever", answer["moves"])

    def _say_waiting(self) -> None:
        self._say("none", "result.while_" + self._page.engine.state)

    def _say(self, state: str, note: str | None = None, moves: int = 0, legs: "Sequence[int]" = ()) -> None:
        if self._is_new("result", (state, note)):
            self._element.setAttribute("data-state", state)
            browser.element("result-legs").hidden = not legs
        self._word("result-moves", "result." + state, moves=moves)
        self._word("result-note", note)
        self._word("result-first", "result.first" if legs else None, first=legs and legs[0])
        self._word("result-second", "result.second" if legs else None, second=legs and legs[1])

    def _word(self, identifier: str, key: str | None, **values: object) -> None:
        if self._is_new(identifier, (key, values)):
            self._page.texts.say(browser.element(identifier), key, **values)

    def _is_new(self, identifier: str, content: object) -> bool:
        """What has not changed is left alone, or a screen reader would repeat it at every edit."""
        said, self._said[identifier] = self._said.get(identifier), content
        return said != content


class Directions:
    """The route as "right 4, down 2", worked out only while it is unfolded."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._details = browser.element("directions")
        self._list = browser.element("directions-list")
        self._job: Job | None = None
        browser.on(self._details, "toggle", lambda _: self._refresh())
        page.answers.changed.connect(self._refresh)
        page.texts.changed.connect(self._refresh)

    def _refresh(self) -> None:
        page = self._page
        page.engine.cancel(self._job)
        if not self._details.open:
            return
        sheet, answer = page.editor.sheet, page.answers.answer
        if answer is not None and answer["moves"] >= 0:
            self._job = page.engine.submit(
                "core.directions", sheet.fields, self._show, page_can=sheet.is_small
            )
        elif page.answers.is_pending:
            self._list.replaceChildren()
        else:
            self._list.replaceChildren(browser.make("li", page.texts("directions.none")))

    def _show(self, reply: "Fields") -> None:
        texts, items = self._page.texts, []
        for number, (runs, left_out) in enumerate(reply["legs"], 1):
            words = [texts("directions." + direction, count=count) for direction, count in runs]
            if left_out:
                words.append(texts("directions.more", count=left_out))
            goal = "exit" if number == len(reply["legs"]) else "lever"
            items.append(browser.make("li", texts("directions." + goal, words=", ".join(words))))
        self._list.replaceChildren(*items)
