"""The pixels of a picture file or of a phrase, drawn by the browser."""

from collections.abc import Callable
from typing import Any

import js

from solver.phrases import broken_into_lines
from ui.platform import dom
from ui.recipe.recipe import ShapePicture

PICTURE_SIDE = 320
TYPE_SIZE, LINE_STEP = 64, 76


def load_picture(file: Any, loaded: Callable[[ShapePicture | None], object]) -> None:
    """Call `loaded` with the pixels of a picture file, or with None if the file is no picture."""
    image = dom.make("img", src=js.URL.createObjectURL(file))

    def finish(event: Any) -> None:
        js.URL.revokeObjectURL(image.src)
        if event.type == "error":
            loaded(None)
            return
        # An SVG may have no size of its own.
        sides = image.naturalWidth or PICTURE_SIDE, image.naturalHeight or PICTURE_SIDE
        width, height = (max(1, side * PICTURE_SIDE // max(sides)) for side in sides)
        pen = dom.make("canvas", width=width, height=height).getContext("2d")
        pen.imageSmoothingQuality = "high"
        pen.drawImage(image, 0, 0, width, height)
        loaded(_pixels(pen))

    for event in ("load", "error"):
        dom.on(image, event, finish)


def pixels_of_phrase(phrase: str, height: int, width: int) -> ShapePicture:
    """Draw a phrase in the lines that suit a board of this size, and return the pixels.

    It is bolder than bold, so that corridors fit in its strokes.
    """
    canvas = dom.make("canvas")
    pen = canvas.getContext("2d")
    font = f"bold {TYPE_SIZE}px {js.getComputedStyle(js.document.body).fontFamily}"
    pen.font = font
    lines = broken_into_lines(
        phrase.split(), lambda line: pen.measureText(line).width, LINE_STEP, height, width
    )
    widths = [int(pen.measureText(line).width) for line in lines]
    canvas.width, canvas.height = max(widths) + TYPE_SIZE, 2 * TYPE_SIZE + (len(lines) - 1) * LINE_STEP
    pen.font, pen.textBaseline, pen.lineJoin = font, "middle", "round"  # A new size resets the pen.
    for number, line in enumerate(lines):
        place = (canvas.width - widths[number]) // 2, TYPE_SIZE + number * LINE_STEP
        pen.fillText(line, *place)
        pen.strokeText(line, *place)
    return _pixels(pen)


def _pixels(pen: Any) -> ShapePicture:
    width, height = pen.canvas.width, pen.canvas.height
    rgba = js.Uint8Array.new(pen.getImageData(0, 0, width, height).data.buffer)
    return {"width": width, "height": height, "rgba": rgba}
