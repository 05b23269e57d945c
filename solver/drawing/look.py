"""The board's colours and icons. The build writes them into the page, and the exports draw with them."""

from typing import NamedTuple

from solver.drawing.outlines import Point, Shape, arch, box, disc, rod
from solver.rules.classic import EXIT, LEVER, START

# Light and dark. The canvas reads only #rrggbb and #rrggbbaa.
THEMES = {
    "floor": ("#ffffff", "#1d222e"),
    "wall": ("#303b54", "#69758f"),
    "grid": ("#7c88a33d", "#9aa6c02b"),
    "leg-1": ("#2457d6", "#7fb0ff"),
    "leg-2": ("#c2500a", "#ffa45c"),
    "reach": ("#2f9e6e47", "#4ccb8f3d"),
    "start": ("#137a4c", "#4ccb8f"),
    "lever": ("#7a3fc4", "#c39bff"),
    "exit": ("#c22a48", "#ff8095"),
    "on-mark": ("#ffffff", "#11141b"),
    "cursor": ("#0a8fd8", "#5fd0ff"),
}
# A picture is light, and has no see-through colours.
COLOURS = {name: light for name, (light, _) in THEMES.items()} | {"grid": "#e0e3e9"}


class Icon(NamedTuple):
    """On a square of `ICON_SIDE`."""

    shapes: list[Shape]
    baseline: float  # Of its letter on the page, which has fonts.
    font_size: float
    stroke: list[Point]  # Its letter in a picture, which has none: one stroke of a `PEN`.

    @property
    def outline(self) -> str:
        return "".join(shape.path for shape in self.shapes)


ICON_SIDE = 24
PEN = 1.9
# A disc, a box with a handle, and a door. Exported pictures are recognised by their exact pixels.
# fmt: off
ICONS = {
    START: Icon([disc(12, 12, 9.5)], 16.3, 12, [
        (14.6, 8.8), (13.4, 8.1), (11.8, 7.9), (10.2, 8.3), (9.4, 9.5), (9.8, 10.9), (11.2, 11.7),
        (12.9, 12.2), (14.3, 13), (14.7, 14.4), (13.9, 15.7), (12.2, 16.1), (10.6, 15.9), (9.3, 15.1),
    ]),
    LEVER: Icon(
        [box(12, 15.25, 6, 3.25, 3), rod((12, 10), (16, 4.6), 1.15), disc(16.6, 3.6, 2.4)], 19, 10.5,
        [(10.2, 12), (10.2, 18.4), (14.4, 18.4)],
    ),
    EXIT: Icon([arch(12, 10.5, 8, 21.5)], 17.3, 12, [
        (14.6, 9), (9.8, 9), (9.8, 13), (14.1, 13), (9.8, 13), (9.8, 17), (14.6, 17),
    ]),
}
# fmt: on

# A mark in a bigger maze is too small to find, so it gets a tinted halo.
_HALO_FROM = 80
HALO_TINT = 0.25


def halo_radius(height: int, width: int) -> int:
    """In cells; 0 for none."""
    side = max(height, width)
    return side // 40 if side >= _HALO_FROM else 0
