"""The elements of a printed page. A page has one slip, or several to cut apart."""

from typing import Any, TypeAlias

from ui.platform import dom
from ui.platform.texts import texts

# A message's key, and its values.
Sentence: TypeAlias = tuple[str, dict[str, Any]]


def page(slips: list[Any], places: int = 1) -> Any:
    return dom.make("section", dom.make("div", *slips, class_="places", data_places=places), class_="page")


def slip(title: str, corner: Any, words: list[Sentence], figures: list[Any], places: int = 1) -> Any:
    """`corner` stands beside the title, if it is not None."""
    head = dom.make("div", dom.make("h2", title, dir="auto"), class_="slip-head")
    if corner is not None:
        head.append(corner)
    grid = dom.make("div", *figures, class_="places", data_places=places)
    return dom.make("div", head, paragraph(words), grid, class_="slip")


def blank(key: str) -> Any:
    """A word, and a line to write on."""
    return dom.make("p", texts(key), class_="blank")


def paragraph(words: list[Sentence]) -> Any:
    return dom.make("p", " ".join([texts(key, **values) for key, values in words]))


def figure(pictures: list[Any], notes: list[Any]) -> Any:
    """The pictures lie over one another, and the notes below them or beside them."""
    drawing, margin = dom.make("div", *pictures, class_="drawing"), dom.make("div", *notes, class_="margin")
    return dom.make("div", dom.make("div", drawing, margin), class_="figure")
