"""Shows how a check ended. Whatever comes from the person's code goes in as text."""

from pyscript.ffi import to_js

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields

# A larger maze is only shown on the board.
MOST_WRITTEN_OUT = 12


class Report:
    def __init__(self, page: "Page", select_line: "Callable[[int], object]") -> None:
        self._page = page
        self._box = browser.element("check-report")
        self._maze = ""
        self._line = 0
        # Made once: a listener is a Python function, which the browser never lets go of.
        self._show = self._button("check-show", self._show_on_board)
        self._go = self._button("check-line", lambda: select_line(self._line))

    def clear(self) -> None:
        self._box.removeAttribute("data-verdict")
        self._box.replaceChildren()

    def stopped(self) -> None:
        self._fill("stopped", [self._text("p", "check.stopped")])

    def refusal(self, reply: "Fields") -> None:
        message = self._page.texts.say(browser.make("p"), reply["error"], **reply["values"])
        parts = [self._text("h2", "check.refused"), message]
        self._fill("refused", parts + self._actions("", reply["values"].get("line")))

    def crash(self, maze: str) -> None:
        parts = [self._text("h2", "check.crashed"), self._text("p", "check.crashed_why")]
        self._fill("failed", parts + self._actions(maze, None))

    def verdict(self, reply: "Fields") -> None:
        if "tried" in reply:
            tried = reply["tried"]
            parts = [self._text("h2", "check.passed")]
            parts.append(self._text("p", "check.tried", total=sum(tried.values()), **tried))
        elif "is_legal" in reply:
            parts = [self._text("h2", "check.right_here" if reply["ok"] else "check.wrong_here")]
            parts.append(self._facts(reply))
            parts += [] if reply["is_legal"] else [self._text("p", "check.outside_limits", "notice")]
        else:
            parts = [self._text("h2", "check.failed"), self._facts(reply)]
            hints = [self._text("p", "check.hint_" + name, "notice") for name in reply["hints"]]
            parts += hints or [self._text("p", "check.no_hint", "hint")]
        if reply.get("kind") == "stack":
            parts.append(self._text("p", "check.small_stack", "hint"))
        parts += self._actions(reply.get("maze", ""), reply.get("line"))
        if reply["printed"]:
            title = self._text("p", "check.printed_example" if "tried" in reply else "check.printed", "hint")
            parts += [title, browser.make("pre", reply["printed"], id="check-printed", tabindex=0)]
        self._fill("passed" if reply["ok"] else "failed", parts)

    def _facts(self, reply: "Fields") -> "Any":
        kind, text = reply["kind"], reply["text"]
        got = browser.make("dd", text, id="check-got")
        if kind in ("time", "memory", "blow_up", "ended"):
            self._page.texts.say(got, "check.got_" + kind, seconds=reply["seconds"], text=text)
        elif reply["line"]:
            self._page.texts.say(got, "check.got_at", text=text, line=reply["line"])
        expected = browser.make("dd", str(reply["expected"]), id="check-expected")
        terms = browser.make(
            "dl", self._text("dt", "check.expected"), expected, self._text("dt", "check.got"), got
        )
        facts = browser.make("div", terms, id="check-facts")
        if reply["maze"]:
            rows = reply["maze"].split(",")
            height, width = len(rows), len(rows[0])
            terms.prepend(self._text("dt", "check.size"), browser.make("dd", f"{height}×{width}"))
            if max(height, width) <= MOST_WRITTEN_OUT:
                facts.prepend(browser.make("pre", "\n".join(rows), id="check-maze"))
        return facts

    def _actions(self, maze: str, line: int | None) -> "list[Any]":
        self._maze, self._line = maze, line or 0
        buttons = [self._page.texts.say(self._show, "check.show")] if maze else []
        buttons += [self._page.texts.say(self._go, "check.go_to_line", line=line)] if line else []
        return [browser.make("div", *buttons, class_="row")] if buttons else []

    def _show_on_board(self) -> None:
        rows = self._maze.split(",")
        self._page.commands.replace({"height": len(rows), "width": len(rows[0]), "cells": "".join(rows)})
        self._page.board.canvas.scrollIntoView(to_js({"block": "nearest"}))

    def _button(self, name: str, action: "Callable[[], object]") -> "Any":
        button = browser.make("button", type="button", id=name)
        browser.on_click(button, action)
        return button

    def _text(self, tag: str, key: str, style: str = "", **values: object) -> "Any":
        return self._page.texts.say(browser.make(tag, class_=style), key, **values)

    def _fill(self, verdict: str, parts: "list[Any]") -> None:
        self._box.replaceChildren(*parts)
        self._box.setAttribute("data-verdict", verdict)
        # Not while they are typing, when the editor must stay where it is.
        if not browser.element("check-code").matches(":focus-within"):
            self._box.scrollIntoView(to_js({"block": "nearest"}))
