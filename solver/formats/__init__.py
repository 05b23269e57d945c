"""Reading a maze in whatever form people have it."""

from solver import link
from solver.formats.messages import FormatError
from solver.formats.reading import MAX_BYTES, Found, Reading
from solver.rows import read_rows


def read(data: bytes | str, wall: int | None = None) -> Reading:
    """The mazes in a file or a pasted text. `wall` is the digit that is a wall in a grid of 0 and 1."""
    if len(data) > MAX_BYTES:
        raise FormatError("file_too_big", limit=MAX_BYTES >> 20)
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise FormatError("not_text", offset=error.start, encoding="UTF-8") from None
    return Reading([Found(link.decode(text) if link.is_link(text) else read_rows(text))])
