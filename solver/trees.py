"""A faster way through perfect mazes, where heading for the target is no help.

Why it is exact. It answers only if it has walked all that is joined to the marks and met no loop.
Then there is just one route, so the general search would find the very same. That lets MicroPython,
whose big integers are slow, leave this file out and still agree.

It first wears the dead ends away, all at once, with the board as one integer of a bit a cell.
What is left is mostly long corridors, which it follows by table with no queue and no visited marks.
"""

# A dead end loses one cell a round. Past this many rounds, walking what is left is cheaper.
ROUNDS = 16
UP, DOWN, LEFT, RIGHT = b"UDLR"
# A cell's shape has a bit for each side that is open, and MARKED if it must be stopped at.
SIDES = {UP: 1, DOWN: 2, LEFT: 4, RIGHT: 8}
MARKED = 16
REVERSE = bytes.maketrans(b"UDLR", b"DURL")
_AS_BITS = bytes.maketrans(b"XO", b"01")
_AS_BYTES = bytes.maketrans(b"01", b"\0\1")

# By the step that entered a cell (0 for none), then by its shape: the steps that lead on from it...
_WAYS_ON = {
    entered: [
        bytes(step for step, side in SIDES.items() if shape & side and step != REVERSE[entered])
        for shape in range(2 * MARKED)
    ]
    for entered in (0, *SIDES)
}
# ...and the only such step if it is a plain corridor, or else 0.
_ONWARD = [
    bytes(
        ways[0] if len(ways) == 1 and shape < MARKED else 0
        for shape, ways in enumerate(_WAYS_ON.get(entered, []))
    )
    for entered in range(UP + 1)
]


def tree_legs(grid: bytearray, stride: int, stops: list[int]) -> list[str | None] | None:
    """Each leg's steps, or None for a leg with no way. None altogether if the maze may have loops.

    The arguments are what `solver.search.pad` gives.
    """
    # A board without loops is a third wall at least, which its first rows are enough to guess.
    sample = grid[: 32 * stride]
    if 3 * sample.count(b"X") < len(sample):
        return None
    floors = int(grid.translate(_AS_BITS), 2)
    # And it has fewer doors than floors.
    if (floors & floors >> 1).bit_count() + (floors & floors >> stride).bit_count() >= floors.bit_count():
        return None

    marks = sum(1 << (len(grid) - 1 - stop) for stop in stops)
    for _ in range(ROUNDS):
        left, right, above, below = floors >> 1, floors << 1, floors >> stride, floors << stride
        floors &= (left & right) | (above & below) | ((left | right) & (above | below)) | marks
    shapes = _shapes(floors, len(grid), stride)
    for stop in stops:
        shapes[stop] |= MARKED

    # From the lever, one walk finds both legs. With no lever, that is from the exit.
    trails = _explore(shapes, stride, stops[1])
    if trails is None:
        return None
    first, *rest = (trails.get(stop) for stop in stops[:1] + stops[2:])
    return [
        None if trail is None else trail.decode()
        for trail in (first and first[::-1].translate(REVERSE), *rest)
    ]


def _shapes(floors: int, count: int, stride: int) -> bytearray:
    # Now a byte a cell, so that shifted copies can be added up without one cell spilling into the next.
    cells = int.from_bytes(f"{floors:0{count}b}".encode().translate(_AS_BYTES), "little")
    shapes = cells << 8 * stride
    shapes |= cells >> (8 * stride - 1)
    shapes |= cells << (8 + 2)
    shapes |= cells >> (8 - 3)
    return bytearray(shapes.to_bytes(count + stride, "little"))


def _explore(shapes: bytearray, stride: int, origin: int) -> dict[int, bytes] | None:
    """The steps from `origin` to each marked cell that is joined to it, or None on meeting a loop."""
    shifts = [0] * (UP + 1)
    shifts[UP], shifts[DOWN], shifts[LEFT], shifts[RIGHT] = -stride, stride, -1, 1
    onward = _ONWARD
    trails: dict[int, bytes] = {}
    trail = bytearray()
    branches = [(origin, step, 0) for step in _WAYS_ON[0][shapes[origin]]]
    # A fork's shape is wiped once it is passed. Any other cell that is entered has an open side.
    shapes[origin] = 0
    while branches:
        cell, step, length = branches.pop()
        del trail[length:]
        while step:
            trail.append(step)
            cell += shifts[step]
            step = onward[step][shapes[cell]]
        shape = shapes[cell]
        if not shape:
            return None
        shapes[cell] = 0
        if shape >= MARKED:
            trails[cell] = bytes(trail)
        for step in _WAYS_ON[trail[-1]][shape]:
            branches.append((cell, step, len(trail)))
    return trails
