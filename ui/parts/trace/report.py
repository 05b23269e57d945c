"""The list in Watch my code that says how the run went: the checker's hints, the findings and the ending."""

from collections.abc import Sequence
from typing import Any

from ui.parts.trace.feed import TraceFeed
from ui.parts.trace.playback import FindingNote, RunSummary
from ui.parts.trace.sentences import Words
from ui.platform import dom
from ui.platform.texts import texts


class TraceReport:
    """Shows a feed's summary. The checker's hints come first, unless the code is right on this input."""

    def __init__(self, feed: TraceFeed) -> None:
        self._hints: Sequence[Words] = ()
        self._feed, self._list = feed, dom.element("trace-report")
        self._shown: RunSummary | None = None

    def open(self, hints: Sequence[Words]) -> None:
        """Prepare for the runs of other code, on which the checker gave these hints."""
        self._hints = hints
        dom.root.toggleAttribute("data-trace-fault", bool(hints))

    def refresh(self) -> None:
        summary = self._feed.summary
        if summary is self._shown:
            return
        self._shown = summary
        self._list.replaceChildren()
        if summary is None:
            return
        if summary["findings"]:  # It stays, so that the layout does not jump as the maze is edited.
            dom.root.toggleAttribute("data-trace-fault", True)
        self._list.toggleAttribute("data-right", summary["is_right"])
        for hint in [] if summary["is_right"] else self._hints:
            self._say(hint, "trace-hint")
        for finding in summary["findings"]:
            self._list.append(self._finding(finding))
        self._say(summary["ending"], "trace-ending")
        if summary["broken_limit"] and not summary["is_right"]:
            self._say(summary["broken_limit"], "hint")
        if summary["remark"]:
            self._say(summary["remark"], "hint")

    def _say(self, words: Words, style: str) -> None:
        self._list.append(texts.say(dom.make("li", class_=style), words[0], **words[1]))

    def _finding(self, finding: FindingNote) -> Any:
        def go() -> None:
            self._feed.set_playing(False)
            self._feed.seek(finding["step"])
            # On a phone the controls head the panel, and the hint follows them.
            dom.element("panel-check").scrollTop = 0
            dom.reveal(dom.element("trace-sentence"))

        button = texts.say(dom.make("button", type="button"), "trace.go")
        dom.on_click(button, go)
        sentences = dom.make("p")
        for key, values in finding["words"]:
            sentences.append(texts.say(dom.make("span"), key, **values), " ")
        return dom.make("li", sentences, button, class_="trace-finding")
