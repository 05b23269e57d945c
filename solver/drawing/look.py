"""The named colours and the icons. The build writes them into the page, and SVG and PNG draw with them."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.drawing.icon_parts import IconPart, Point, arch, box, disc, polygon, rod
from solver.drawing.lettering import strokes_of
from solver.drawing.maze_shapes import ground_colour
from solver.rules import all_pieces
from solver.rules.book import FIRE, Piece, Rulebook
from solver.rules.classic import EXIT, LEVER, START

# Light and dark. In both, a wall is darker than the floor. The canvas reads only #rrggbb and #rrggbbaa.
THEMES = {
    "floor": ("#ffffff", "#56617a"),
    "wall": ("#303b54", "#020306"),
    "grid": ("#7c88a33d", "#9aa6c033"),
    "leg-1": ("#2457d6", "#9cc4ff"),
    "leg-2": ("#c2500a", "#ffb173"),
    "reach": ("#2f9e6e47", "#3fd08c4d"),
    "start": ("#137a4c", "#4ccb8f"),
    "lever": ("#7a3fc4", "#cfb0ff"),
    "exit": ("#c22a48", "#ff9cac"),
    "on-mark": ("#ffffff", "#11141b"),
    "cursor": ("#0a8fd8", "#5fd0ff"),
    "leg-3": ("#0b7f6b", "#4fd6bd"),
    "leg-4": ("#b0229a", "#f58ce4"),
    "leg-5": ("#5f6b00", "#c5d44e"),
    "leg-6": ("#4a3fb0", "#b3abff"),
    "crack": ("#ffc531", "#ffd76b"),
    "on-terrain": ("#4a3010", "#f3e2c4"),
    "fire": ("#d63a00", "#ffa24d"),
    "under-fire": ("#ffb08a", "#8f3018"),
    "burning": ("#ff9d66", "#a3330f"),
    "catching": ("#ffe6cc", "#73534f"),
    "flame": ("#c22e00", "#ffc46b"),
    # The tints of a flood. Numbers in the colour of the page's text can be read on all of them.
    "within-reach": ("#ffffff", "#56617a"),  # On the board, "reach" is laid over it.
    "last": ("#ffd75e", "#6b5200"),
    "unreached": ("#f9bcc8", "#94405a"),
    "region-A": ("#b5dcf7", "#235f8c"),
    "region-B": ("#c3e8b0", "#356b2c"),
    "region-C": ("#fbc6d2", "#8f3a55"),
    "region-D": ("#d9ccf7", "#5e489c"),
    "region-E": ("#fdd2ab", "#8c4e1c"),
    "region-F": ("#aee8de", "#176b64"),
    "region-G": ("#f2c4ee", "#833b82"),
    "region-H": ("#dcdcb4", "#62622c"),
    "pattern": ("#1b22334a", "#ffffff40"),
    "plate": ("#ffffff", "#e7eaf1"),
    "on-plate": ("#1b2233", "#11141b"),
    "arrow": ("#1b2233", "#e7eaf1"),
}
# The ends of each ramp of times: the earliest and the latest, each in light and dark.
_RAMPS = {
    "spread": (("#e6f7d9", "#27684a"), ("#70a8ec", "#2b2f86")),
    "fire": (("#ffb08a", "#8f3018"), ("#fff6dc", "#5c5450")),
}
_KEY_THEMES = {
    "red": ("#d32020", "#ff7a70"),
    "green": ("#3a7d0c", "#8ed64f"),
    "blue": ("#1b5fd9", "#79adff"),
    "yellow": ("#936c00", "#f5d03b"),
    "purple": ("#a426b8", "#e58cf5"),
    "cyan": ("#00798c", "#48d8ea"),
}
_MUD, _ICE = ("#c08f4a", "#8a571b"), ("#dcf3f7", "#246b80")
_NEUTRAL = ("#56617a", "#c9d1e3")


def _mixed(ground: tuple[str, str], colours: tuple[str, str], share: float) -> tuple[str, str]:
    """Return a ground's light and dark colours, with this share of the given ones mixed in."""
    light, dark = (
        bytes(round(under + (over - under) * share) for under, over in zip(*parts, strict=True)).hex()
        for parts in ([bytes.fromhex(pair[at][1:]) for pair in (ground, colours)] for at in (0, 1))
    )
    return "#" + light, "#" + dark


def _over_floor(colours: tuple[str, str], share: float) -> tuple[str, str]:
    return _mixed(THEMES["floor"], colours, share)


for _name, _ends in _RAMPS.items():
    for _step in range(10):
        THEMES[f"{_name}-{_step}"] = _mixed(*_ends, _step / 9)
# A piece's icon has the colour of its name, and the cell under it that of "under-" and its name.
for _colour, _theme in _KEY_THEMES.items():
    for _name in ("key-" + _colour, "door-" + _colour):
        THEMES[_name] = _theme
        THEMES["under-" + _name] = _over_floor(_theme, 0.3 if _name.startswith("door") else 0.1)
for _price in range(10):
    THEMES[f"under-terrain-{_price}"] = _over_floor(_MUD, _price / 9) if _price else _ICE
# Coloured ground is half as strong as the tint that its regions get, so that Watch shows what is flooded.
for _colour, _tint in (("red", "C"), ("green", "B"), ("blue", "A")):
    THEMES["under-colour-" + _colour] = _over_floor(THEMES["region-" + _tint], 0.5)
# The marks of every rule, by their letters.
PIECES = {piece.letter: piece for piece in all_pieces() if piece.is_mark}


def _stand_in_themes(pieces: Iterable[Piece]) -> dict[str, tuple[str, str]]:
    """Return neutral colours, light and dark, for the pieces that have none of their own."""
    themes = {}
    for piece in pieces:
        themes[ground_colour(piece)] = _over_floor(_NEUTRAL, 0.1 if piece.is_mark else 0.35)
        if piece.is_mark:
            themes[piece.name] = _NEUTRAL
    return {name: theme for name, theme in themes.items() if name not in THEMES}


THEMES.update(_stand_in_themes(all_pieces()))
# A picture is light, and has no see-through colours. On the page, "text" comes from the style sheet.
COLOURS = {name: light for name, (light, _) in THEMES.items()}
COLOURS |= {
    "grid": "#e0e3e9",
    "reach": "#c5e4d7",
    "within-reach": "#c5e4d7",
    "pattern": "#8d96a8",
    "text": COLOURS["wall"],
    "paper": "#ffffff",
    "caption": "#fbfcf9",
}


def picture_colours(book: Rulebook) -> dict[str, str]:
    """Return a new table of the colours for a picture of a maze under these rules."""
    return COLOURS | {name: light for name, (light, _) in _stand_in_themes(book.pieces.values()).items()}


def paler(name: str, share: float) -> str:
    """Return a picture's colour with this share of white mixed in."""
    return _over_floor((COLOURS[name], COLOURS[name]), 1 - share)[0]


class IconDesign(NamedTuple):
    """What a mark's icon looks like, on a square of `ICON_SIDE`."""

    parts: list[IconPart]
    baseline: float  # Of its letter on the page, which has fonts.
    font_size: float
    strokes: list[list[Point]]  # Its letter in a picture, which has none: strokes as wide as `ICON_PEN`.
    middle: float = 12  # The x of its letter's middle.

    @property
    def outline(self) -> str:
        return "".join(part.path for part in self.parts)


ICON_SIDE = 24
ICON_PEN = 1.9
# A disc, a box with a handle, a door, and a flame.
# fmt: off
ICONS = {
    START: IconDesign([disc(12, 12, 9.5)], 16.3, 12, [[
        (14.6, 8.8), (13.4, 8.1), (11.8, 7.9), (10.2, 8.3), (9.4, 9.5), (9.8, 10.9), (11.2, 11.7),
        (12.9, 12.2), (14.3, 13), (14.7, 14.4), (13.9, 15.7), (12.2, 16.1), (10.6, 15.9), (9.3, 15.1),
    ]]),
    LEVER: IconDesign(
        [box(12, 15.25, 6, 3.25, 3), rod((12, 10), (16, 4.6), 1.15), disc(16.6, 3.6, 2.4)], 19, 10.5,
        [[(10.2, 12), (10.2, 18.4), (14.4, 18.4)]],
    ),
    EXIT: IconDesign([arch(12, 10.5, 8, 21.5)], 17.3, 12, [[
        (14.6, 9), (9.8, 9), (9.8, 13), (14.1, 13), (9.8, 13), (9.8, 17), (14.6, 17),
    ]]),
    FIRE: IconDesign(
        [
            disc(12, 15.2, 7.6),
            polygon([(13, 0.8), (16.6, 6), (19.1, 12.5), (12, 15), (8.6, 9), (10, 4.6)]),
            polygon([(5.4, 5.6), (10, 10), (9, 16), (4.4, 15), (4.3, 10.4)]),
        ],
        19.2, 11, [[(14.4, 11.6), (10, 11.6), (10, 15.1), (13.7, 15.1), (10, 15.1), (10, 18.8)]],
    ),
}
# fmt: on
# A key with its letter on the bow, and a gate that fills its cell, on two hinges.
_KEY = [
    disc(8.6, 8.8, 7.2),
    rod((12, 12.2), (20.6, 20.8), 1.6),
    rod((17, 17.2), (14.6, 19.6), 1.2),
    rod((20, 20.2), (18, 22.2), 1.2),
]
_DOOR = [box(12.5, 12, 7.5, 9, 1.5), rod((2.2, 6.5), (5, 6.5), 1.3), rod((2.2, 17.5), (5, 17.5), 1.3)]


def icon_design(letter: int) -> IconDesign:
    """Return the icon of the mark with this letter. One with none of its own gets a rounded square."""
    if letter in ICONS:
        return ICONS[letter]
    return IconDesign([box(12, 12, 4.5, 4.5, 4.5)], 16.3, 12, strokes_of(chr(letter), 9.2, 7.8, 1.4))


for _letter, _piece in PIECES.items():
    if _piece.gives:
        ICONS[_letter] = IconDesign(_KEY, 12, 11.5, strokes_of(chr(_letter), 6.2, 3.8, 1.2), 8.6)
    elif _piece.needs:
        ICONS[_letter] = IconDesign(_DOOR, 17, 14, strokes_of(chr(_letter), 9.2, 7, 1.65), 12.5)
    else:
        ICONS[_letter] = icon_design(_letter)
