"""Which of our own board's colours each pixel of a picture has."""

from solver.drawing.look import THEMES
from solver.pictures.plane import Plane
from solver.rules.classic import MARK_NAMES, MARKS

# What a pixel shows. Anything else, such as a grid line, is `OTHER`.
OTHER, FLOOR, WALL, ROUTE = b"\0", b"o", b"x", b"-"
# The layers that are painted, what that shows, and how far a channel may be off. Floor and wall have to
# be told from the faint lines on them. At most eight, since each gets a bit of a byte.
_PAINTS = [
    (["floor"], FLOOR, 3),
    (["floor", "reach"], FLOOR, 3),
    (["wall"], WALL, 3),
    (["leg-1"], ROUTE, 20),
    (["leg-2"], ROUTE, 20),
    *(([MARK_NAMES[mark]], bytes([mark]), 20) for mark in MARKS),
]
_MEANING = bytes(
    {1 << bit: shows[0] for bit, (_, shows, _) in enumerate(_PAINTS)}.get(votes, 0) for votes in range(256)
)
_PALETTES = [{name: pair[at] for name, pair in THEMES.items()} for at in (0, 1)]
# People still have screenshots of a dark theme with pale walls.
_PALETTES.append(
    _PALETTES[1]
    | {"floor": "#1d222e", "wall": "#69758f", "reach": "#4ccb8f3d", "leg-1": "#7fb0ff", "leg-2": "#ffa45c"}
)
_BAND = 1 << 20  # Bytes at a time, which keeps the copies small.


def board_colours(width: int, height: int, rgba: bytes) -> Plane | None:
    """A mark shows as its letter. None for a picture that has the colours of no theme of ours."""
    step = 4 * width
    sample = b"".join(rgba[y * step : (y + 1) * step] for y in range(0, height, height // 60 | 1))
    for palette in _PALETTES:
        tables = _tables(palette)
        glimpse = _shown(sample, tables)
        # White is anyone's. Our walls and our marks are not.
        has_marks = sum(bytes([mark]) * 8 in glimpse for mark in MARKS) >= 2
        if FLOOR * 3 in glimpse and (has_marks or glimpse.count(WALL * 3) > len(glimpse) / 2000):
            bands = (_shown(rgba[at : at + _BAND], tables) for at in range(0, len(rgba), _BAND))
            return Plane(width, height, b"".join(bands))
    return None


def _tables(palette: dict[str, str]) -> list[bytes]:
    """For each channel, the paints that each level could belong to."""
    tables = [bytearray(256) for _ in range(3)]
    for bit, (layers, _, tolerance) in enumerate(_PAINTS):
        for channel, table in enumerate(tables):
            level = 0.0
            for name in layers:
                colour = bytes.fromhex(palette[name][1:].ljust(8, "f"))
                level += (colour[channel] - level) * colour[3] / 255
            for near in range(max(0, round(level) - tolerance), min(255, round(level) + tolerance) + 1):
                table[near] |= 1 << bit
    return list(map(bytes, tables))


def _shown(rgba: bytes, tables: list[bytes]) -> bytes:
    red, green, blue = (int.from_bytes(rgba[at::4].translate(table)) for at, table in enumerate(tables))
    return (red & green & blue).to_bytes(len(rgba) // 4).translate(_MEANING)
