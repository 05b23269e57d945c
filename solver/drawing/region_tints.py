"""Chooses a tint for each region: a letter that stands for a colour and a pattern. Neighbours differ."""

from solver.goals.regions import Regions
from solver.maze import Maze

REGION_LETTERS = "ABCDEFGH"
# Under the rule `colours`, the tint of each kind of ground: C is a red, B a green and A a blue.
TINT_OF_GROUND = {"R": "C", "G": "B", "B": "A", "O": "H"}
# Finding the neighbours of more regions than this takes too much memory. Their tints go by their places.
MOST_COMPARED = 100_000


def region_letters(maze: Maze, regions: Regions, before: bytes | bytearray | None = None) -> bytearray:
    """Return the letter of each cell's tint, or a zero byte for a wall. `before` is as in `region_tints`.

    >>> maze = Maze.from_rows(["OOXO"], "regions")
    >>> bytes(region_letters(maze, Regions(maze)))
    b'AA\\x00B'
    """
    tints = region_tints(maze, regions, before)
    return bytearray([tints[label] for label in regions.labels])


def region_tints(maze: Maze, regions: Regions, before: bytes | bytearray | None = None) -> bytes:
    """Return the letter of each region's tint, by its label. That of label 0, the walls, is a zero byte.

    `before` has the cells' letters from before an edit. Each region keeps its tint if it can, and of two
    that want the same one, the larger has it.
    """
    if "colours" in maze.rulebook.names:
        grounds = [maze.cells[row * maze.width + column] for row, column in regions.first_cells]
        return b"\0" + bytes([ord(TINT_OF_GROUND[chr(ground)]) for ground in grounds])
    letters = REGION_LETTERS.encode()
    if regions.cost > MOST_COMPARED:
        return b"\0" + bytes(
            [letters[(3 * row + column) % len(letters)] for row, column in regions.first_cells]
        )
    tints, labels = bytearray(regions.cost + 1), regions.labels_by_size()
    # While there are tints enough, no two regions share one.
    near = _neighbours(regions, maze.width) if regions.cost > len(letters) else [set(labels)] * len(tints)
    uses = dict.fromkeys(letters, 0)
    if before is not None and len(before) == len(maze.cells):
        old_tints = _old_tints(regions, before)
        for label in labels:
            old = old_tints[label]
            if old in uses and old not in [tints[other] for other in near[label]]:
                tints[label] = old
                uses[old] += 1
    for label in labels:
        if not tints[label]:
            taken = [tints[other] for other in near[label]]
            free = [letter for letter in letters if letter not in taken] or list(letters)
            tints[label] = min(free, key=lambda letter: uses[letter])
            uses[tints[label]] += 1
    return bytes(tints)


def _old_tints(regions: Regions, before: bytes | bytearray) -> bytearray:
    """Return, by label, the tint that one of each region's cells had before, or a zero byte."""
    tints = bytearray(regions.cost + 1)
    for label, letter in zip(regions.labels, before, strict=False):
        if letter:
            tints[label] = letter
    return tints


def _neighbours(regions: Regions, width: int) -> list[set[int]]:
    """Return, by label, the regions that touch the same wall as each one. They may include itself, and 0."""
    labels, blank = regions.labels, [0] * width
    near: list[set[int]] = [set() for _ in range(regions.cost + 1)]
    above, row = blank, list(labels[:width])
    for end in range(width, len(labels) + 1, width):
        below = list(labels[end : end + width]) or blank
        for label, up, down, left, right in zip(row, above, below, [0] + row, row[1:] + [0]):  # noqa: B905
            if label:
                continue
            first = up or down or left or right
            if (down and down != first) or (left and left != first) or (right and right != first):
                around = (up, down, left, right)
                for other in around:
                    if other:
                        near[other].update(around)
        above, row = row, below
    return near
