"""The link of a judge's input that has several mazes. docs/reference/stored-formats.md describes it.

All the mazes lie in the link's one field `m`, under one checksum. Which of them shows is no part of the
input, and is the field `case`.
"""

from collections.abc import Sequence

from solver import link, packing
from solver.errors import MazeError
from solver.maze import Maze


def check_case_size(count: int, cells: int) -> None:
    """Raise a `MazeError` if an input of so many mazes, with so many cells in all, is too much for a link."""
    if count > link.MOST_MAZES or cells > link.MOST_CELLS:
        raise MazeError("case_too_big", mazes=link.MOST_MAZES, cells=link.MOST_CELLS)


def encode_case(case: Sequence[Maze], problem: str, shown: int = -1) -> str:
    """Return the fragment of a link that opens one of these mazes, by default the last, and carries the rest.

    The link of one maze is that of `link.encode`.
    """
    check_case_size(len(case), sum([len(maze.cells) for maze in case]))
    return encode_packed([link.pack(maze) for maze in case], problem, shown % len(case))


def encode_packed(mazes: Sequence[bytes], problem: str, shown: int) -> str:
    """Return the fragment of a link to mazes that have been through `link.pack`."""
    if len(mazes) == 1:
        return link.fragment_of(mazes[0], problem)
    sizes = [link.packed_size(maze) for maze in mazes]
    cells = sum([height * width for height, width in sizes])
    check_case_size(len(mazes), cells)
    header = [link.VERSION, link.SEVERAL, sizes[0][0], sizes[0][1], len(mazes), cells, 0]
    packed = b"".join([packing.varint(number) for number in header]) + packing.join_records(mazes)
    return link.fragment_of(packed, problem, f"case={shown + 1}&" if shown else "")


def decode_case(text: str) -> tuple[tuple[Maze, ...], int]:
    """Return all the mazes of a link, and the place among them of the one that it opens.

    >>> case = Maze.from_rows(["OX"], "regions"), Maze.from_rows(["XO"], "regions")
    >>> decode_case(encode_case(case, "boj-1012")) == (case, 1)
    True
    """
    case, shown, _ = decode_with_packed(text)
    return case, shown


def decode_with_packed(text: str) -> tuple[tuple[Maze, ...], int, list[bytes]]:
    """Return what `decode_case` does, and the mazes as the link has packed them. A typed link packs none."""
    packed, shown = link.packed_mazes(link.parameters(text))
    return tuple([link.unpack(maze) for maze in packed] or [link.decode(text)]), shown, packed


def without_shown(fragment: str) -> str:
    """Return a fragment without its field `case`, so that all the links to one input are equal."""
    before, _, after = fragment.partition("case=")
    return before + after.partition("&")[2]
