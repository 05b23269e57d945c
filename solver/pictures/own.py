"""Opening a PNG that Maze Escape wrote: from the maze that it carries, or else from its exact pixels."""

import struct
import zlib

from solver import link
from solver.errors import MazeError
from solver.export import raster, route_to_show
from solver.export.palette import FULL_PALETTE, INDEX, PALETTE
from solver.export.png import MAZE_CHUNK, SIGNATURE
from solver.maze import Maze
from solver.pictures.errors import PictureError
from solver.reading import Found, Reading
from solver.rules.classic import OPEN

_LETTERS = bytes(raster.LETTER_OF.get(index, OPEN) for index in range(256))
_CHANNELS = [bytes(colour[channel] for colour in PALETTE) for channel in range(3)]


def read_own_png(data: bytes) -> Reading | None:
    """None for any other picture, and for ours once its pixels have been changed."""
    if not data.startswith(SIGNATURE):
        return None
    at, checksum, carried = len(SIGNATURE), 0, b""
    while at + 12 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        body = data[at + 8 : at + 8 + length]
        at += length + 12
        if kind == MAZE_CHUNK:
            carried = body
        elif kind == b"IDAT":
            if not carried:
                return None
            checksum = zlib.crc32(body, checksum)
    if carried[:4] != struct.pack(">I", checksum):
        return None
    try:
        return Reading([Found(link.decode(carried[4:].decode("latin-1")))])
    except MazeError as error:
        if error.key == "link_newer":
            return None
        raise PictureError("picture_damaged") from None


def own_size(data: bytes) -> tuple[int, int] | None:
    """The width and height of our own PNG, which follow from its maze."""
    if not (reading := read_own_png(data)):
        return None
    return raster.size_of(reading.mazes[0].maze)


def read_own_pixels(width: int, height: int, rgba: bytes) -> Maze | None:
    """The clipboard and most editors keep the pixels and drop the rest.

    A reading counts only if drawing it again gives the very same picture.
    """
    if rgba[-4 * width :] == (FULL_PALETTE[INDEX["caption"]] + b"\xff") * width:
        raise PictureError("picture_lost_rules")
    if any(bytes(rgba[at : at + 3]) not in PALETTE for at in range(0, 4 * min(width, 4096), 4)):
        return None
    # No two colours of the palette have the same green.
    indices = rgba[1::4].translate(bytes.maketrans(_CHANNELS[1], bytes(range(len(PALETTE)))))
    if indices.translate(None, bytes(range(len(PALETTE)))) or rgba[3::4].strip(b"\xff"):
        return None
    if rgba[0::4] != indices.translate(_CHANNELS[0].ljust(256)):
        return None
    has_route = raster.LEG_1 in indices or raster.LEG_2 in indices
    for scale in range(raster.LARGEST_SCALE, 1, -1):
        rows, columns = height // scale, width // scale
        if height % scale or width % scale or raster.scale_for(rows, columns) != scale:
            continue
        down, across = raster.telling_pixel(scale)
        lines = (indices[y * width + across : (y + 1) * width : scale] for y in range(down, height, scale))
        try:
            maze = Maze(rows, columns, b"".join(lines).translate(_LETTERS))
        except MazeError:
            continue
        if raster.Raster(maze, route_to_show(maze) if has_route else None).pixels == indices:
            return maze
    return None
