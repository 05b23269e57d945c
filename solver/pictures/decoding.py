"""Turning a picture file into pixels with Pillow. On the page the browser does this."""

import io
import warnings

from solver.pictures.errors import PictureError
from solver.pictures.header import check_pixels


def decode(data: bytes) -> tuple[int, int, bytes]:
    """The width, the height and the RGBA bytes of the first frame, the right way up."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise PictureError("picture_needs_pillow") from None
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF"))
            check_pixels(*image.size)
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):
                # Pillow would clip 16-bit grey to 8 bits, not scale it.
                deep, clear = image.convert("I"), image.info.get("transparency")
                grey = deep.point([level >> 8 for level in range(65536)], "L")
                alpha = deep.point([255 * (level != clear) for level in range(65536)], "L")
                image = Image.merge("LA", (grey, alpha))
            return image.width, image.height, image.convert("RGBA").tobytes()
    except (PictureError, MemoryError):
        raise
    except Exception as error:
        # Pillow's decoders raise OSError, SyntaxError, struct.error and more, by where the damage lies.
        raise PictureError("picture_damaged") from error
