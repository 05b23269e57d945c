"""What one search is doing, in words: its sentence, its counts and its frontier."""

from typing import Any

from ui.parts.watch.playback import RunFrame
from ui.parts.watch.verdicts import Words
from ui.platform.layout import is_phone
from ui.platform.texts import texts
from ui.shell.waits import Waits


def worded(words: Words, holder: str) -> str:
    """Return a message of Watch as text. `holder` is what holds the frontier, such as "queue"."""
    key, values = words
    names = {
        "goal": texts("watch.goal_" + values.get("goal", "exit")),
        "holder": texts("watch.holder_" + holder),
    }
    return texts(key, **(values | names))


class Readout:
    """The element that shows one search's name, sentence, counts and frontier."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._name, self._sentence, self._counts, self._entries = (
            element.querySelector(".watch-" + part) for part in ("name", "sentence", "counts", "entries")
        )
        self._listed: object = None

    def tell(self, key: str, name: str = "", **values: object) -> None:
        """Say why there is no search to show."""
        self._clear(name)
        self._say(texts(key, **values))

    def show_wait(self, waits: Waits | None) -> None:
        """Show the wait for the engine, or nothing if the other readout does."""
        self._clear()
        if waits is None:
            self._say("")
        else:
            waits.show_in(self._sentence)

    def _clear(self, name: str = "") -> None:
        self._name.textContent, self._counts.textContent = name and texts("watch.name_" + name), ""
        self._listed = None
        self._entries.replaceChildren()

    def show(self, run: RunFrame, sentence: str, is_named: bool, is_playing: bool) -> None:
        holder = texts("watch.holder_" + run["holder"])
        # Sentences that go by at speed would swamp a screen reader.
        self._sentence.setAttribute("aria-live", "off" if is_playing else "polite")
        self._name.textContent = texts("watch.name_" + run["name"]) if is_named else ""
        self._say(sentence)
        counts = "watch.counts" if run["repeats"] is None else "watch.counts_repeats"
        self._counts.textContent = texts(
            "quiz.unordered" if run["is_question"] else counts,
            repeats=run["repeats"],
            visited=f"{run['visited']:,}",
            holder=holder,
            waiting=f"{run['waiting']:,}",
        )
        listed = (run["entries"], run["sides"], run["is_question"], is_phone(), texts.language)
        if listed != self._listed:
            self._listed = listed
            self._list(run)

    def _say(self, sentence: str) -> None:
        if self._sentence.textContent != sentence:
            self._sentence.textContent = sentence

    def _list(self, run: RunFrame) -> None:
        entries = [entry.split() for entry in run["entries"].split(",") if entry]
        if run["sides"] == "ends" and not run["is_question"]:
            # Two queues: each is listed whole.
            entries = [entry for side in "01" for entry in entries if entry[3] == side]
        flags = {"0": "", "1": " <i>L</i>" if run["sides"] == "layers" else " <i>←</i>"}
        flags["again"] = " <em>" + texts("watch.again") + "</em>"
        items = []
        for row, column, rank, tag in entries:
            item = f"({row}, {column})" + ("" if rank == "-" else f" <b>{rank}</b>")
            item += flags.get(tag, f" <i>{tag}</i>")
            if run["is_question"] and is_phone():  # Keys choose on the board, so Tab need not stop at each.
                item = f'<button type="button" tabindex="-1" value="{row} {column}">{item}</button>'
            items.append(f"<li>{item}</li>")
        # One piece of markup is far quicker than an element at a time. It holds only numbers and our signs.
        self._entries.innerHTML = "".join(items)
