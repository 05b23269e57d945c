"""What the exported pictures share: the colours and icons of the board in its light theme."""

from solver.maze import EXIT, LEVER, START

COLOURS = {
    "floor": "#ffffff",
    "wall": "#303b54",
    "grid": "#e0e3e9",
    "leg-1": "#2457d6",
    "leg-2": "#c2500a",
    "start": "#137a4c",
    "lever": "#7a3fc4",
    "exit": "#c22a48",
}

ICON_SIDE = 24
# A disc, a box with a handle, and a door.
OUTLINES = {
    START: "M12 2.5a9.5 9.5 0 1 0 .01 0z",
    LEVER: "M6 9h5.2l3.3-4.3a2.5 2.5 0 1 1 1.9 1.4L14.2 9H18a3 3 0 0 1 3 3v6.5a3 3 0 0 1-3 3H6"
    "a3 3 0 0 1-3-3V12a3 3 0 0 1 3-3z",
    EXIT: "M4 21.5V10.5a8 8 0 0 1 16 0v11z",
}
# Each letter is one stroke of a pen, so that no font is needed.
PEN = 1.9
# fmt: off
LETTERS: dict[int, list[tuple[float, float]]] = {
    START: [
        (14.6, 8.8), (13.4, 8.1), (11.8, 7.9), (10.2, 8.3), (9.4, 9.5), (9.8, 10.9), (11.2, 11.7),
        (12.9, 12.2), (14.3, 13), (14.7, 14.4), (13.9, 15.7), (12.2, 16.1), (10.6, 15.9), (9.3, 15.1),
    ],
    LEVER: [(10.2, 12), (10.2, 18.4), (14.4, 18.4)],
    EXIT: [(14.6, 9), (9.8, 9), (9.8, 13), (14.1, 13), (9.8, 13), (9.8, 17), (14.6, 17)],
}
# fmt: on

# A mark in a bigger maze is too small to find, so it gets a tinted halo.
_HALO_FROM = 80
HALO_TINT = 0.25


def halo_radius(height: int, width: int) -> int:
    """In cells; 0 for none."""
    side = max(height, width)
    return side // 40 if side >= _HALO_FROM else 0
