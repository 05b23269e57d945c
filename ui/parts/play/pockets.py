"""What the walker carries: keys, levers pulled and breaks left."""

from typing import Any

from solver.rules.classic import LEVER
from ui.parts.play.walk import Walk
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.pieces import small_icon


def spent_letters(walk: Walk) -> str:
    """Of the keys that are held, and of the doors that they open."""
    return "".join(
        [chr(piece.letter) for piece in walk.course.pieces if (piece.gives | piece.needs) & walk.taken]
    )


class Pockets:
    def __init__(self) -> None:
        self._element = dom.element("play-pockets")
        self._shown: object = None

    def show(self, walk: Walk | None) -> None:
        held = walk and (walk.course, walk.state[1][:2])
        # Left alone when nothing is new, or a screen reader would repeat it at every move.
        if held != self._shown:
            self._shown = held
            self._element.replaceChildren(*(_things(walk) if walk else ()))


def _things(walk: Walk) -> list[Any]:
    course, (taken, broken, _) = walk.course, walk.state[1]
    things = []
    for piece in course.pieces:
        if piece.gives & taken:
            words = texts.say(dom.make("span", class_="unseen"), "play.holding", piece=chr(piece.letter))
            things.append(dom.make("span", small_icon(piece), words))
    if len(course.levers) > 1:
        count, total = len([bit for bit in course.levers.values() if bit & taken]), len(course.levers)
        words = texts.say(dom.make("span", class_="unseen"), "play.pulled", count=count, total=total)
        figures = dom.make("span", f"{count}/{total}", aria_hidden="true")
        things.append(dom.make("span", small_icon(course.rules.pieces[LEVER]), figures, words))
    if course.rules.breaks:
        things.append(texts.say(dom.make("span"), "play.breaks_left", count=course.rules.breaks - broken))
    return things
