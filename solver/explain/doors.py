"""Which doors are to blame when there is no way out, and why each of them stays shut."""

from solver.explain.remarks import Remark
from solver.explain.work import Work
from solver.rules import rulebook, rules_without
from solver.rules.book import Piece
from solver.rules.classic import EXIT, LEVER, OPEN
from solver.rules.course import Course
from solver.search import explore
from solver.stand_ins import translated


def door_causes(course: Course, takings: list[int]) -> Work[list[Remark]]:
    """Return why the doors that block the way out stay shut.

    It follows the chain from the exit to its doors, to their keys, and to the doors before those keys. A
    chain ends at a missing or walled-off key, or in a circle. `takings` has every set of keys that a walk can
    hold.
    """
    locked = [
        door for door in course.pieces if door.needs and not any(taken & door.needs for taken in takings)
    ]
    causes: list[Remark] = []
    explained: list[Piece] = []

    def explain_door(door: Piece, chain: list[Piece]) -> Work[None]:
        """Add the causes for one door. `chain` has the doors that wait for this one to open."""
        explained.append(door)
        name, chain = chr(door.letter), chain + [door]
        if not any(piece.gives & door.needs for piece in course.pieces):
            causes.append(("why.key_missing", {"piece": name}))
            return
        # A way to the key that avoids the chain's own doors tells more than a circle does.
        others = [other for other in locked if other not in chain]
        before = yield from _doors_to_open(course, chain[::-1] + others, door)
        if not before:
            causes.append(("why.key_slide" if course.rules.slides else "why.key_walk", {"piece": name}))
        for other in before:
            key = "why.key_shut_in" if other is door else "why.key_behind"
            causes.append((key, {"piece": name, "door": chr(other.letter)}))
            if other in chain[:-1]:
                circle = [chr(each.letter) for each in chain[chain.index(other) :]]
                causes.append(("why.keys_in_circle", {"doors": ", ".join(circle)}))
        for other in before:
            if other not in explained:
                yield from explain_door(other, chain)

    for door in (yield from _doors_to_open(course, locked)):
        if door not in explained:
            yield from explain_door(door, [])
    return causes


def _doors_to_open(course: Course, locked: list[Piece], key_of: Piece | None = None) -> Work[list[Piece]]:
    """Return locked doors whose opening would give a way out, or a way to the key of the door `key_of`.

    None of them can be spared, and where there is a choice the later ones are kept. If even all of them would
    not do, it returns none.
    """
    if not (locked and _has_way(course, locked, locked, key_of)):
        return []
    needed = locked
    for door in locked:
        yield len(course.cells)
        fewer = [other for other in needed if other is not door]
        if fewer and _has_way(course, locked, fewer, key_of):
            needed = fewer
    return needed


def _has_way(course: Course, locked: list[Piece], opened: list[Piece], key_of: Piece | None) -> bool:
    """Whether there is a way out, or to a door's key, with the `opened` doors as floor and the rest shut."""
    letters = bytearray(range(256))
    for piece in course.pieces:
        is_spare_key = any(piece.gives & door.needs for door in locked)
        if key_of and piece.gives & key_of.needs:
            letters[piece.letter] = EXIT
        elif piece in opened or is_spare_key or (key_of and piece.letter in (LEVER, EXIT)):
            letters[piece.letter] = OPEN
    # The key stands in for the exit, so a step off the board must not count.
    rules = rulebook(rules_without(course.rules, "edge")) if key_of else course.rules
    return explore(Course(rules, course.width, translated(course.cells, letters))).has_way_out
