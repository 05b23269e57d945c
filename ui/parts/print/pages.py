"""Lays the drawn mazes out in pages: first all the questions, and then all the answers."""

from typing import Any

import js

from ui.editing.maze_data import MazeData
from ui.paper.page import Sentence, blank, figure, page, paragraph, slip
from ui.parts.print import words
from ui.parts.print.fitting import Layout
from ui.parts.print.jobs import DrawingChoices, DrawnMazes
from ui.parts.print.strip import StripSize, strip_svg
from ui.platform import dom
from ui.platform.blobs import blob_url
from ui.platform.texts import texts

PAGE_MM = 210
# A QR code's square: as it is printed where there is room, and the least that a phone reads with ease.
SQUARE_MM, LEAST_SQUARE_MM = 0.45, 0.4
# A QR code's side: the least, and by the number of mazes a page, the most.
LEAST_CODE_MM, MOST_CODE_MM = 22, {1: 50, 2: 50, 4: 36, 6: 32}
_SVG = "image/svg+xml"


def most_squares(places: int) -> int:
    """Return the most squares across a QR code that can be read, on a page with this many mazes."""
    return round(MOST_CODE_MM[places] / LEAST_SQUARE_MM)


class Pages:
    """Builds the pages of some mazes that have one question.

    The mazes of a set are numbered from `first_number`. A lone maze has 0 for that, and is repeated on slips.
    """

    def __init__(
        self, mazes: list[MazeData], choices: DrawingChoices, drawn: DrawnMazes, first_number: int
    ) -> None:
        self.mazes, self.maze, self.choices, self.drawn = mazes, mazes[0], choices, drawn
        self.title = ""
        self.has_name = True  # Whether each question has a line for the pupil's name.
        self._first_number, self._is_set = first_number, first_number > 0
        self._addresses: dict[str, str] = {}

    def release(self) -> None:
        """Free the pictures' memory in the browser."""
        for address in self._addresses.values():
            js.URL.revokeObjectURL(address)

    def questions(self, layout: Layout) -> list[Any]:
        """Return the elements of the questions' pages."""
        return [
            self._question_page(layout, [self._question(at, layout) for at in numbers])
            for numbers in self._by_page(layout.places if self._is_set else 1)
        ]

    def keys(self, layout: Layout) -> list[Any]:
        """Return the elements of the keys' pages."""
        return [
            self._key_page(layout, [self._key(at, layout) for at in numbers])
            for numbers in self._by_page(layout.places)
        ]

    def trial_question(self, layout: Layout) -> Any:
        """Return a page on which to measure the room that a layout leaves for a question's maze."""
        figures = self.drawn["figures"]
        has_code = [figure["code"] is not None for figure in figures]
        at = has_code.index(True) if any(has_code) else 0
        return self._question_page(layout, [self._question(at, layout, is_trial=True)])

    def trial_key(self, layout: Layout) -> Any:
        """Return a page on which to measure the room that a layout leaves for the key with the most words."""
        lengths = [len(paragraph(self._answer(at)).textContent) for at in range(len(self.drawn["figures"]))]
        return self._key_page(layout, [self._key(lengths.index(max(lengths)), layout, is_trial=True)])

    def _by_page(self, places: int) -> list[range]:
        count = len(self.drawn["figures"])
        return [range(first, min(count, first + places)) for first in range(0, count, places)]

    def _question_page(self, layout: Layout, figures: list[Any]) -> Any:
        asked = words.question_of(self.maze, self.choices, self.drawn, layout.is_strip_short)
        name = blank("paper.name") if self.has_name else None
        places, copies = (layout.places, 1) if self._is_set else (1, layout.places)
        made = slip(self.title, name, asked, figures, places)
        made.classList.toggle("crowded", layout.is_strip_short and copies == 1)
        return page([made.cloneNode(True) for _ in range(copies)], copies)

    def _key_page(self, layout: Layout, figures: list[Any]) -> Any:
        told = words.key_of(self.maze, self.choices, self.drawn, layout.is_strip_short)
        corner = dom.make("h2", texts("print.answers"), class_="key")
        return page([slip(self.title, corner, [told], figures, layout.places)])

    def _question(self, at: int, layout: Layout, is_trial: bool = False) -> Any:
        drawn = self.drawn["figures"][at]
        notes = [blank("print.answer")] if self.drawn["is_timed"] and drawn["cost"] is not None else []
        if drawn["code"] is not None:
            notes.append(self._code(at, layout.places))
        picture = self._image(f"question {at}", drawn["question"], drawn["media_type"])
        return self._place(at, picture, notes, self._strip(at, layout.strip, False, is_trial))

    def _key(self, at: int, layout: Layout, is_trial: bool = False) -> Any:
        drawn, said = self.drawn["figures"][at], self._answer(at)
        picture = self._image(f"key {at}", drawn["answer"], drawn["media_type"])
        notes = [paragraph(said)] if said else []
        return self._place(at, picture, notes, self._strip(at, layout.strip, True, is_trial))

    def _answer(self, at: int) -> list[Sentence]:
        return words.answer_of(self.maze, self.drawn["figures"][at], self.drawn["is_timed"])

    def _place(self, at: int, picture: Any, notes: list[Any], below: list[Any]) -> Any:
        labels = []
        if self._is_set:
            labels.append(dom.make("b", str(self._first_number + at), class_="number"))
            if name := self.mazes[at].get("title"):
                labels.append(dom.make("p", name, class_="maze-name", dir="auto"))
        return dom.make("div", figure(picture, labels + notes), *below, class_="place")

    def _strip(self, at: int, size: StripSize | None, is_key: bool, is_trial: bool) -> list[Any]:
        """Return a figure's strip, if it has one. On a trial page it only takes up its room."""
        entries = self.drawn["figures"][at]["entries"]
        if size is None or entries is None:
            return []
        strip = dom.make("div", class_="strip")
        strip.style.aspectRatio = f"{size.width} / {size.height}"
        if not is_trial:
            name = f"strip {at} {is_key} {size.columns} {size.rows} {size.scale}"
            if name not in self._addresses:
                svg = strip_svg(size, texts("print.strip_" + entries["frontier"]), entries, is_key)
                self._addresses[name] = blob_url(svg, _SVG)
            strip.append(dom.make("img", src=self._addresses[name], alt=""))
        return [strip]

    def _code(self, at: int, places: int) -> Any:
        """Return a figure's QR code. All have the size of the largest, so every maze has the same room."""
        figures = self.drawn["figures"]
        squares = max([figure["squares"] for figure in figures if figure["code"] is not None])
        side = max(LEAST_CODE_MM, min(MOST_CODE_MM[places], squares * SQUARE_MM))
        picture = self._image(f"code {at}", figures[at]["code"], _SVG)
        picture.style.setProperty("--share", str(side / PAGE_MM))
        caption = texts("print.scan_watch" if self.choices["task"] == "order" else "print.scan")
        return dom.make("div", dom.make("small", caption), picture, class_="code")

    def _image(self, name: str, data: Any, media_type: str) -> Any:
        if name not in self._addresses:
            self._addresses[name] = blob_url(data, media_type)
        return dom.make("img", src=self._addresses[name], alt="")
