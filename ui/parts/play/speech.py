"""What a screen reader is told after each move."""

from ui.parts.play.fire import fire_near
from ui.parts.play.walk import Walk
from ui.platform.texts import texts


def whereabouts(walk: Walk) -> str:
    """Return where the walker is and which ways are open, with as much of the fire as the board shows."""
    course, (row, column) = walk.course, walk.position
    ways = ", ".join([_way_in_words(walk, way) for way in walk.open_ways()])
    said = [texts("play.here" if ways else "play.walled_in", row=row, column=column, ways=ways)]
    if not course.rules.is_classic:
        key = "play.standing_moves" if course.rules.counts_moves else "play.standing"
        said.append(texts(key, piece=chr(walk.letter), cost=walk.cost))
    fire = fire_near(course, walk.position, walk.cost) if course.rules.has_fire else None
    if fire is not None:
        said.append(texts("play.fire_near", row=fire[0], column=fire[1]))
    return " ".join(said)


def _way_in_words(walk: Walk, way: str) -> str:
    name, target = texts("play." + way), walk.target(way)
    if walk.leads_off(way):
        return texts("play.way_off", way=name)
    if walk.course.is_burning(target, walk.cost):
        return texts("play.way_burning", way=name)
    if walk.course.is_burning(target, walk.cost + 1):
        return texts("play.way_catching", way=name)
    return name
