"""The separate parts of a grid of O and X, and joining them."""

from array import array
from collections.abc import Iterator

from solver.rules.classic import OPEN

BATCH = 20_000


def neighbours(at: int, width: int, count: int) -> list[int]:
    near = [other for other in (at + width, at - width) if 0 <= other < count]
    return near + [at + side for side in (1, -1) if 0 <= at % width + side < width]


def parts_of(cells: bytes | bytearray, width: int, letter: int = OPEN) -> Iterator[list[int]]:
    """The indexes of each patch of one letter."""
    unseen = bytearray(cells)
    first = unseen.find(letter)
    while first >= 0:
        unseen[first], part = 0, [first]
        for at in part:
            for near in neighbours(at, width, len(cells)):
                if unseen[near] == letter:
                    unseen[near] = 0
                    part.append(near)
        yield part
        first = unseen.find(letter, first)


def join_parts(cells: bytearray, width: int, within: bytes | None = None) -> Iterator[None]:
    """Dig short tunnels until all floor is one part, and only where `within` is 1.

    All parts spread at the same pace. Where two meet that are not joined yet, both ways back are dug.
    """
    owners = array("i", [-1]) * len(cells)
    came_from = owners[:]
    front, parents = array("i"), list[int]()
    for number, part in enumerate(parts_of(cells, width)):
        parents.append(number)
        front.extend(part)
        for at in part:
            owners[at] = number
        yield

    def root(part: int) -> int:
        while parents[part] != part:
            parents[part] = parents[parents[part]]
            part = parents[part]
        return part

    # From the bottom up, so that of equal bridges between letters the one on the line is built.
    front, apart = array("i", sorted(front, reverse=True)), len(parents) - 1
    for done, at in enumerate(front):
        if apart <= 0:
            return
        for near in neighbours(at, width, len(cells)):
            if owners[near] < 0:
                if within is None or within[near]:
                    owners[near], came_from[near] = owners[at], at
                    front.append(near)
            elif owners[near] != owners[at] and root(owners[near]) != root(owners[at]):
                parents[root(owners[near])] = root(owners[at])
                apart -= 1
                for back in (at, near):
                    while back >= 0:
                        cells[back], back = OPEN, came_from[back]
        if done % BATCH == 0:
            yield
