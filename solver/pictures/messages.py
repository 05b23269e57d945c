"""What the picture reader says, in English. static/messages/pictures.json has the same keys for the page."""

from solver.errors import MazeError
from solver.formats.reading import Note

ERRORS = {
    "picture_too_big": "The picture is {width} by {height} pixels. The most is {limit} megapixels.",
    "picture_damaged": "The picture is damaged or cut short, so it cannot be opened.",
    "picture_needs_pillow": "Reading this picture needs Pillow: pip install Pillow",
    "picture_blank": "No maze found in the picture: it is all one shade, or nearly.",
    "picture_no_border": "No maze found in the picture. It needs a straight outer wall on all four sides. "
    "Try cropping it to the maze.",
    "picture_no_grid": "No maze found in the picture: its walls do not lie on an even grid. "
    "It needs to be sharp and upright, with nothing drawn over it.",
    "picture_unclear": "The picture is neither wall nor floor at {x} pixels from the left "
    "and {y} from the top. It needs to be sharp, with nothing drawn over it.",
    "picture_no_corridors": "No maze found in the picture: its open spaces do not join up into corridors.",
}

NOTES = {
    "picture_dark_walls": "The picture was read as {height} row(s) and {width} column(s), with dark as wall.",
    "picture_light_walls": "The picture was read as {height} row(s) and {width} column(s), "
    "with light as wall.",
    "picture_thin_walls": "Each thin wall became a whole cell, so a step from room to room is two moves.",
    "picture_gaps": "The two gaps in the outer wall became S and E.",
    "picture_no_gaps": "S and E were not placed: that takes two gaps in the outer wall, and it has {count}.",
    "picture_open_edge": "The maze has no outer wall, so S and E were not placed.",
    "picture_colours": "Coloured marks and lines were read as open floor.",
    "picture_cropped": "Only the {width} by {height} pixels at {x} from the left "
    "and {y} from the top were read.",
}


class PictureError(MazeError):
    messages = ERRORS


def note(key: str, **values: object) -> Note:
    return Note(key, NOTES[key], values)
