"""Opens a PNG that Maze Escape exported, from the maze that it carries in a chunk of its own."""

import struct
import zlib

from solver import link
from solver.errors import MazeError
from solver.pictures.errors import PictureError
from solver.pictures.own_pixels import THIN_FLOOR
from solver.pictures.signatures import PNG_SIGNATURE
from solver.reading import Found, Reading

# The case of each letter is a flag: optional, private, and to be dropped by an editor that changes pixels.
# The chunk holds the CRC-32 of the picture's packed pixels, and then the maze's link.
MAZE_CHUNK = b"mzES"


def read_own_png(data: bytes) -> Reading | None:
    """Return the maze that a PNG carries, or None if it has none or its pixels have been changed since."""
    if not data.startswith(PNG_SIGNATURE):
        return None
    at, checksum, carried, is_thin = len(PNG_SIGNATURE), 0, b"", False
    while at + 12 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        body = data[at + 8 : at + 8 + length]
        at += length + 12
        if kind == MAZE_CHUNK:
            carried = body
        elif kind == b"PLTE":
            is_thin = any(body[first : first + 3].hex() == THIN_FLOOR for first in range(0, length, 3))
        elif kind == b"IDAT":
            if not carried:
                return None
            checksum = zlib.crc32(body, checksum)
    if carried[:4] != struct.pack(">I", checksum):
        return None
    try:
        return Reading([Found(link.decode(carried[4:].decode("latin-1")), is_thin=is_thin)])
    except MazeError as error:
        if error.key == "link_newer":
            return None
        raise PictureError("picture_damaged") from None
