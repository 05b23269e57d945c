"""Reads a maze from a picture.

`read_pixels` tries three readers in turn: for a picture that we exported, by its exact pixels; for a
screenshot of our board, by the themes' colours; and for anyone else's picture, `recognition.py`.
"""

from solver.maze import MAX_SIDE
from solver.pictures.board import read_board
from solver.pictures.board_colours import board_colours, has_caption, marks_in
from solver.pictures.decoding import check_pixels, decode
from solver.pictures.errors import PictureError
from solver.pictures.own import read_own_png
from solver.pictures.own_pixels import read_own_pixels
from solver.pictures.recognition import recognise
from solver.reading import Reading


def read_picture(data: bytes) -> Reading:
    """Read the maze in a PNG, JPEG, GIF, BMP or WebP file. Any but our own PNG needs Pillow."""
    return read_own_png(data) or read_pixels(*decode(data))


def read_pixels(width: int, height: int, rgba: bytes) -> Reading:
    """Read the maze in a decoded picture, which has four bytes a pixel, row after row."""
    check_pixels(width, height)
    if len(rgba) != 4 * width * height:
        raise PictureError("picture_damaged")
    # No maze has this shape, and millions of lines would be slow to look through.
    if max(width, height) > MAX_SIDE * min(width, height):
        raise PictureError("picture_no_grid")
    own = read_own_pixels(width, height, rgba)
    if own:
        return Reading([own])
    shown = board_colours(width, height, rgba)
    if shown is None:
        return recognise(width, height, rgba)
    if has_caption(width, height, rgba):
        raise PictureError("picture_lost_rules")
    if board := read_board(shown, rgba):
        return board
    # Read as someone else's picture, it would lose its marks and its pieces, and gain an outer wall.
    if marks_in(shown.pixels):
        raise PictureError("picture_board_no_cells")
    return recognise(width, height, rgba)
