"""Decides what fits a page: the rows of a search's strip, and how many keys. There is no DOM in here.

The room for a maze depends on how the words above it break into lines, so each layout is tried and measured.
"""

from collections.abc import Callable
from typing import TypeAlias

from ui.parts.print.jobs import Figure
from ui.parts.print.strip import READING_SCALE, StripSize

# The least side of a cell to write a number in.
WRITING_MM = 6
# How many keys a page can have. The style sheet has a grid for each.
KEY_PLACES = (1, 2, 4, 6, 9, 12)
# No page has room for a taller strip than this, so none is tried.
MOST_STRIP_MM = 220


class Layout:
    """How the questions, or the keys, lie on their pages."""

    def __init__(self, places: int, strip: StripSize | None = None) -> None:
        self.places, self.strip = places, strip
        self.is_strip_short = False  # Whether the strip has fewer boxes than it should.


class Room:
    """What a layout leaves for a maze, in millimetres. `across` is the width with the maze's notes."""

    def __init__(self, height: float, width: float, across: float) -> None:
        self.height, self.width, self.across = height, width, across


Measure: TypeAlias = Callable[[Layout], Room]


class Fitting:
    """Finds the layouts for some figures. `side` is the longest of their mazes' sides."""

    def __init__(self, figures: list[Figure], side: int) -> None:
        self._figures, self._side = figures, side
        self._entries = [figure["entries"] for figure in figures if figure["entries"]]

    def cell_mm(self, room: Room) -> float:
        """Return the side of a cell in this room, for the maze that has the smallest cells."""
        return min([_cell_mm(figure, room) for figure in self._figures])

    def cells_to_write_in(self, room: Room) -> tuple[int, int]:
        """Return the most rows and columns that leave room to write in their cells."""
        tightest = min(self._figures, key=lambda figure: _cell_mm(figure, room))
        (height, width), (spanned_rows, spanned_columns) = tightest["size"], tightest["span"]
        rows = room.height / WRITING_MM - (spanned_rows - height)
        columns = room.width / WRITING_MM - (spanned_columns - width)
        return max(0, int(rows)), max(0, int(columns))

    def questions(self, places: int, measure: Measure) -> Layout:
        """Return the questions' layout. A strip has a box for each open cell, so its length tells nothing."""
        if not self._entries:
            return Layout(places)
        layout = self._with_strip(places, max([each["most"] for each in self._entries]), 1, measure)
        return self._shortened(layout, WRITING_MM, measure)

    def keys(self, fewest_places: int, measure: Measure) -> Layout:
        """Return the layout that puts the keys on the fewest pages on which they can be read."""
        least_mm = max([figure["least_cell_mm"] for figure in self._figures])
        choices = _places_that_save_pages(len(self._figures), fewest_places)
        while True:
            layout = self._key_layout(choices.pop(), measure)
            if not choices:
                return self._shortened(layout, least_mm, measure)
            if self.cell_mm(measure(layout)) >= least_mm:
                return layout

    def _key_layout(self, places: int, measure: Measure) -> Layout:
        """Return a layout of keys with their whole strips, which are small unless there is room to spare."""
        if not self._entries:
            return Layout(places)
        count = max([len(each["cells"]) for each in self._entries])
        roomy = self._with_strip(places, count, 1, measure)
        if self.cell_mm(measure(roomy)) >= WRITING_MM:
            return roomy
        return self._with_strip(places, count, READING_SCALE, measure)

    def _with_strip(self, places: int, count: int, scale: float, measure: Measure) -> Layout:
        width = measure(Layout(places)).across
        return Layout(places, StripSize(width, self._side, self._entries[0]["frontier"], count, scale))

    def _shortened(self, layout: Layout, least_mm: float, measure: Measure) -> Layout:
        """Take rows off a layout's strip, down to one, until the cells have this side. Return the layout."""
        strip = layout.strip
        while strip and strip.rows > 1 and self.cell_mm(measure(layout)) < least_mm:
            strip.rows = min(strip.rows - 1, int(MOST_STRIP_MM / strip.box_height))
            layout.is_strip_short = True
        return layout


def _cell_mm(figure: Figure, room: Room) -> float:
    return min(room.height / figure["span"][0], room.width / figure["span"][1])


def _places_that_save_pages(count: int, fewest: int) -> list[int]:
    """Return `fewest`, and each larger number of keys a page that takes fewer pages than the one before.

    >>> _places_that_save_pages(4, 1), _places_that_save_pages(13, 4)
    ([1, 2, 4], [4, 6, 9])
    """
    choices = [fewest]
    for places in KEY_PLACES:
        if (count - 1) // places < (count - 1) // choices[-1]:
            choices.append(places)
    return choices
