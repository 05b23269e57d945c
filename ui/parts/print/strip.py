"""The strip of boxes in which a pupil keeps a search's queue, stack or heap. There is no DOM in here."""

from ui.parts.print.jobs import Entries

# In millimetres, a box to write in. It is wider where a row or a column has two digits, and taller in a heap,
# which has a second line for the rank.
BOX_WIDTH, WIDE_BOX_WIDTH, BOX_HEIGHT, HEAP_BOX_HEIGHT = 14, 18, 7, 11
FONT_MM, RIM_MM = 3.5, 0.2
# How much smaller everything may be in a key, which is only read.
READING_SCALE = 0.6


class StripSize:
    """The measures of a strip that is `width` millimetres wide and has `count` boxes, in whole rows.

    One place before the boxes holds the strip's name. `side` is the maze's longer one.
    """

    def __init__(self, width: float, side: int, frontier: str, count: int, scale: float = 1) -> None:
        self.width, self.scale = width, scale
        self.columns = int((width - 2 * RIM_MM) / ((WIDE_BOX_WIDTH if side > 10 else BOX_WIDTH) * scale))
        self.rows = count // self.columns + 1
        self.box_width = (width - 2 * RIM_MM) / self.columns
        self.box_height = (HEAP_BOX_HEIGHT if frontier == "heap" else BOX_HEIGHT) * scale

    @property
    def boxes(self) -> int:
        return self.rows * self.columns - 1

    @property
    def height(self) -> float:
        return self.rows * self.box_height + 2 * RIM_MM


def strip_svg(size: StripSize, name: str, entries: Entries, is_key: bool) -> str:
    """Return a strip's picture. A question has its first entry, and a key all, with the taken crossed out."""
    wide, tall, font = size.box_width, size.box_height, FONT_MM * size.scale
    corners = [(at % size.columns * wide, at // size.columns * tall) for at in range(1, size.boxes + 1)]
    boxes = "".join([f"M{x:.2f} {y:.2f}h{wide:.2f}v{tall:.2f}h-{wide:.2f}z" for x, y in corners])
    texts, strokes = [_text(name, wide / 2, tall / 2, font)], []
    for place, cell in enumerate(entries["cells"][: size.boxes if is_key else 1]):
        (x, y), rank = corners[place], entries["ranks"][place]
        texts.append(_text(cell, x + wide / 2, y + tall * (0.3 if rank else 0.5), font))
        if rank:
            texts.append(_text(rank, x + wide / 2, y + tall * 0.72, font))
        if is_key and place not in entries["waiting"]:
            strokes.append(f"M{x:.2f} {y + tall:.2f}l{wide:.2f} -{tall:.2f}")
    view = f"-{RIM_MM} -{RIM_MM} {size.width:.2f} {size.height:.2f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
        f'<path d="{"".join(strokes)}" stroke="#999" stroke-width="0.15"/>'
        f'<path d="{boxes}" fill="none" stroke="#555" stroke-width="0.2"/>'
        f'<g font-family="sans-serif" font-size="{font:.2f}" font-weight="600" text-anchor="middle">'
        f"{''.join(texts)}</g></svg>"
    )


def _text(words: str, x: float, y: float, font: float) -> str:
    """Return the SVG element of some words that are centred on a point."""
    return f'<text x="{x:.2f}" y="{y + 0.36 * font:.2f}">{words}</text>'
