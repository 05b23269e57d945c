"""The colours of a PNG. A classic maze uses only the first few, whose order never changes."""

from solver.drawing.look import COLOURS, ICONS, PIECES
from solver.drawing.route_lines import LEG_COLOURS, leg_colour
from solver.rules.classic import MARKS

# An ink has four shades, from a tint to its full colour. They smooth its edges.
SHADES = 4
FULL_PALETTE: list[bytes] = []
# Where each colour lies in the palette. Of an ink, that is its tint.
INDEX: dict[str, int] = {}


def _add(name: str, shades: int = 1, colour: str = "") -> None:
    INDEX[name] = len(FULL_PALETTE)
    parts = bytes.fromhex(COLOURS[colour or name][1:])
    for step in range(1, shades + 1):
        FULL_PALETTE.append(bytes(round(255 - (255 - part) * step / shades) for part in parts))


for _name in ("floor", "wall", "grid", "leg-1", "leg-2"):
    _add(_name)
for _letter in MARKS:
    _add(PIECES[_letter].name, SHADES)
PALETTE = FULL_PALETTE.copy()

for _letter in [letter for letter in ICONS if letter not in MARKS]:
    _add(PIECES[_letter].name, SHADES)
_add("caption-ink", SHADES, "wall")
for _name in [*map(leg_colour, range(2, LEG_COLOURS)), "crack", "on-terrain", "caption"]:
    _add(_name)
for _name in [name for name in COLOURS if name.startswith("under-")]:
    _add(_name)

# Thin walls leave walls as blank as the paper. So that the pixels still tell which cells are open, the floor
# is a shade off white, and the paper takes the grid's place.
THIN_PALETTE = FULL_PALETTE.copy()
THIN_PALETTE[INDEX["grid"]], THIN_PALETTE[INDEX["floor"]] = b"\xff\xff\xff", b"\xfe\xfe\xfe"


def palette_for(has_rules: bool, thin: bool) -> list[bytes]:
    return (THIN_PALETTE if thin else FULL_PALETTE)[: None if has_rules else len(PALETTE)]
