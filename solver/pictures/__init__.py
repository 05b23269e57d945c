"""Reading a maze from a picture."""

from solver.maze import MAX_SIDE
from solver.pictures.board import read_board
from solver.pictures.board_colours import board_colours
from solver.pictures.decoding import check_picture, check_pixels, decode
from solver.pictures.errors import PictureError
from solver.pictures.own import read_own_pixels, read_own_png
from solver.pictures.recognition import recognise
from solver.pictures.signatures import is_picture, refuse_svg
from solver.reading import Found, Reading

__all__ = ["check_picture", "is_picture", "read_own_png", "read_picture", "read_pixels", "refuse_svg"]


def read_picture(data: bytes) -> Reading:
    """The maze in a PNG, JPEG, GIF, BMP or WebP file. Any but our own PNG needs Pillow."""
    return read_own_png(data) or read_pixels(*decode(data))


def read_pixels(width: int, height: int, rgba: bytes) -> Reading:
    """The maze in a decoded picture: four bytes a pixel, row after row."""
    check_pixels(width, height)
    if len(rgba) != 4 * width * height:
        raise PictureError("picture_damaged")
    # No maze has this shape, and millions of lines would be slow to look through.
    if max(width, height) > MAX_SIDE * min(width, height):
        raise PictureError("picture_no_grid")
    own = read_own_pixels(width, height, rgba)
    if own:
        return Reading([Found(own)])
    shown = board_colours(width, height, rgba)
    if shown and (board := read_board(shown)):
        return board
    try:
        return recognise(width, height, rgba)
    except PictureError:
        if shown:
            raise PictureError("picture_board_unclear") from None
        raise
