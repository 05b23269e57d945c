"""What the first bytes of a picture say, before any of it is decoded."""

import re
import struct

from solver.export.png import SIGNATURE
from solver.limits import MAX_PIXELS
from solver.pictures.errors import PictureError

_JPEG = b"\xff\xd8\xff"
_GIF = (b"GIF87a", b"GIF89a")
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")  # Those that a length follows.
_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def is_picture(data: bytes) -> bool:
    return data.startswith((SIGNATURE, _JPEG, *_GIF))


def check_picture(data: bytes) -> tuple[int, int]:
    """The width and height of a PNG, JPEG or GIF that is within the limit."""
    try:
        if data.startswith(SIGNATURE) and data[12:16] == b"IHDR":
            width, height = struct.unpack_from(">II", data, 16)
        elif data.startswith(_GIF):
            width, height = _gif_size(data)
        elif data.startswith(_JPEG):
            width, height = _jpeg_size(data)
        else:
            raise PictureError("picture_damaged")
    except (struct.error, IndexError):
        raise PictureError("picture_damaged") from None
    check_pixels(width, height)
    return width, height


def check_pixels(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise PictureError("picture_damaged")
    if width * height > MAX_PIXELS:
        raise PictureError("picture_too_big", width=width, height=height, limit=MAX_PIXELS // 1_000_000)


def _jpeg_size(data: bytes) -> tuple[int, int]:
    """Segments are stepped over whole, since one may hold a thumbnail with a size of its own."""
    at = 2
    while marker := _MARKER.search(data, at):
        at = marker.end()
        if data[at - 1] in _FRAME_MARKERS:
            height, width = struct.unpack_from(">HH", data, at + 3)
            return width, height
        at += struct.unpack_from(">H", data, at)[0]
    raise PictureError("picture_damaged")


def _gif_size(data: bytes) -> tuple[int, int]:
    """Decoders grow the canvas to fit the first frame, so that counts too."""
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    at = 13 + (6 << (flags & 7) if flags & 128 else 0)
    while data[at] == ord("!"):
        at += 2
        while data[at]:
            at += data[at] + 1
        at += 1
    if data[at] != ord(","):
        raise PictureError("picture_damaged")
    left, top, across, down = struct.unpack_from("<HHHH", data, at + 1)
    return max(width, left + across), max(height, top + down)
