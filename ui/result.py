"""The answer in words, and the route as directions."""

from ui import browser
from ui.engine import Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page
    from ui.sheet import Fields

# An answer that comes sooner than this replaces the last one with no "Solving" in between.
GRACE_MS = 120


class Result:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._element = browser.element("result")
        self._said: object = None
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
            self._say("none", "result.hidden", {})
            return
        if answer is not None:
            self._slow.stop()
            self._say_answer(answer)
            self._element.setAttribute("data-moves", str(answer["moves"]))
            return
        self._element.removeAttribute("data-moves")
        if not answers.is_pending:
            self._slow.stop()
            opening = self._page.documents.is_opening
            self._say("none", "result.opening" if opening else "result.place_" + answers.missing_marks(), {})
        elif not self._slow.is_running:
            self._slow.start(GRACE_MS)

    def _say_answer(self, answer: "Fields") -> None:
        legs, values = answer["legs"], {"moves": answer["moves"]}
        if answer["failed_leg"]:
            failure = answer["failed_leg"] if answer["has_lever"] else "open_exit"
            self._say("blocked", "result.no_" + failure, values)
        elif answer["has_lever"]:
            self._say("solved", None, values | {"first": legs[0], "second": legs[1]})
        else:
            self._say("solved", "result.without_lever", values)

    def _say_waiting(self) -> None:
        self._say("none", "result.solving" if self._page.engine.state == "ready" else "result.waiting", {})

    def _say(self, state: str, note: str | None, values: "Fields") -> None:
        # Left alone when nothing is new, or a screen reader would repeat it at every edit.
        if self._said == (state, note, values):
            return
        self._said = (state, note, values)
        say = self._page.texts.say
        self._element.setAttribute("data-state", state)
        say(browser.element("result-moves"), "result." + state, **values)
        say(browser.element("result-note"), note)
        browser.element("result-legs").hidden = note is not None
        say(browser.element("result-first"), None if note else "result.first", **values)
        say(browser.element("result-second"), None if note else "result.second", **values)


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
