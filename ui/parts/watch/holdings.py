"""What a search over states holds, in the few signs that fit a caption or a list."""

from solver.rules.course import Course, Held

ARROWS = dict(zip("UDLR7913", "↑↓←→↖↗↙↘", strict=True))


def things_of(course: Course, taken: int) -> list[str]:
    """Return the letters of the keys and levers taken. Of several levers, each has its position too."""
    keys = [chr(piece.letter) for piece in course.pieces if piece.gives & taken]
    levers = [divmod(index, course.width) for index, bit in sorted(course.levers.items()) if bit & taken]
    return keys + [f"L({row},{column})" if len(course.levers) > 1 else "L" for row, column in levers]


def tag_of(course: Course, held: Held) -> str:
    """Return what is held as a tag, in few signs.

    "rLL×1→" is a key, two levers, a broken wall and heading right. "J2" is two jumps made.
    """
    taken, broken, heading, jumped = held
    letters = "".join(thing[0] for thing in things_of(course, taken))
    spent = (f"×{broken}" if broken else "") + (f"J{jumped}" if jumped else "")
    return letters + spent + ARROWS.get(heading, "")
