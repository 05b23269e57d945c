"""What the page reads by itself, without the engine: plain rows, a list of quoted rows, and a link."""

from solver import link
from solver.errors import MazeError
from solver.rows import read_rows
from ui.editing.maze_data import MazeData, data_of, data_of_link
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal, refusal_of
from ui.platform.memory import short_text

# Enough for 128 quoted, indented rows of 128.
MOST_BYTES_READ = 20_000


def read_plain(data: RawBytes) -> tuple[MazeData | None, Refusal | None]:
    """Return the maze in a text, or why there is none. Both are None if it is left to the importer."""
    text = short_text(data, MOST_BYTES_READ)
    if text is None:
        return None, None
    if link.is_link(text) and text.count("#") > 1:
        return None, None  # A message may have several links, or a "#" that begins none.
    try:
        return data_of_link(text) if link.is_link(text) else data_of(read_rows(text)), None
    except MazeError as error:
        return None, refusal_of(error)
