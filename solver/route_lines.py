"""Reading the lines of a route's shape: their corners, and where arrowheads go along them."""

# Lengths are in tenths of a cell, so that every point is a pair of small integers.
UNIT = 10
# By their size. MicroPython is slow to write out floats.
_last_heads: dict[float, dict[tuple[int, int], bytes]] = {}


def corners_of(line: str) -> list[tuple[int, int]]:
    """The points of one of a shape's lines.

    >>> corners_of("5,5 25,5")
    [(5, 5), (25, 5)]
    """
    # Bytes, because MicroPython looks each new string up among all the names it knows.
    numbers = list(map(int, line.encode().replace(b",", b" ").split()))
    return [(numbers[at], numbers[at + 1]) for at in range(0, len(numbers), 2)]


def arrowheads(line: str, before: int, every: int, size: float, moves: int = 0) -> str:
    """An SVG path of triangles along a piece: one at the middle of every so many moves.

    Told the piece's `moves`, it saves time on a twisty one by reading only a run here and there.
    """
    # A point takes eight letters or so.
    is_twisty = 0 < 12 * moves <= every * len(line)
    if is_twisty:
        return _some_runs(line, len(line) * every // moves, _heads(size)).decode()
    return _some_moves(line, before, every, _heads(size)).decode()


def _heads(size: float) -> dict[tuple[int, int], bytes]:
    """By its heading, the path of a triangle at the middle of a move, from where the move begins."""
    if size in _last_heads:
        return _last_heads[size]
    half = size / 2
    tip = UNIT // 2 + half
    _last_heads.clear()
    heads = _last_heads[size] = {
        (1, 0): b"m%g 0l-%g %gv-%gz" % (tip, size, half, size),
        (-1, 0): b"m-%g 0l%g %gv-%gz" % (tip, size, half, size),
        (0, 1): b"m0 %gl%g -%gh-%gz" % (tip, half, size, size),
        (0, -1): b"m0 -%gl%g %gh-%gz" % (tip, half, size, size),
    }
    return heads


def _some_moves(line: str, before: int, every: int, heads: dict[tuple[int, int], bytes]) -> bytes:
    corners = corners_of(line)
    x, y = corners[0]
    found = []
    skip = (every // 2 - before) % every
    for to_x, to_y in corners[1:]:
        length = (abs(to_x - x + to_y - y) + UNIT // 2) // UNIT
        while skip < length:
            right, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
            found.append(b"M%d,%d" % (x + right * skip * UNIT, y + down * skip * UNIT) + heads[right, down])
            skip += every
        skip -= length
        x, y = to_x, to_y
    return b"".join(found)


def _some_runs(line: str, stride: int, heads: dict[tuple[int, int], bytes]) -> bytes:
    """The first move of the run that follows every so many letters."""
    written = line.encode()
    right, left, down, up = heads[1, 0], heads[-1, 0], heads[0, 1], heads[0, -1]
    found: list[bytes] = []
    for at in range(stride // 2, len(written), stride):
        # The end of one point, and two whole ones.
        points = written[at : at + 36].split(b" ", 3)
        if len(points) > 2:
            first, last = points[1], points[2]
            # They differ in just one number, so they compare as it does, with no need to read it.
            longer = len(last) - len(first)
            rises = longer > 0 if longer else last > first
            is_upright = last.startswith(first[: first.find(b",") + 1])
            found += (b"M", first, (down if rises else up) if is_upright else right if rises else left)
    return b"".join(found)
