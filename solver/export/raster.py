"""Draws shapes as pixels, for a PNG. Pyodide has no Pillow here, so it fills whole runs of pixels itself."""

import re
from itertools import pairwise
from math import ceil, dist, floor, sqrt

from solver.drawing.drawings import Drawing, stamped, stamped_paths, texts_of
from solver.drawing.icon_parts import Point
from solver.drawing.shapes import Arrowheads, Cells, Icon, Numbers, Outline, Path, Shape, Stamps, Text
from solver.drawing.wall_lines import lines_of
from solver.export.polylines import dashed, polylines
from solver.export.sprites import SHADES, icon_sprite, text_sprite

# Letters are smoothed towards white, so only on a ground whose channels are all at least this light.
_NEARLY_WHITE = 0xF8


class Raster:
    """A drawing as `pixels`: a byte each, row after row, which is a colour's place in the `palette`.

    It has no see-through colours. A see-through shape is a pale tint, and shows only on bare floor.
    """

    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self._scale = drawing, drawing.scale
        # The pixel at the maze's top left corner.
        self._left, self._top = round(-drawing.left * self._scale), round(-drawing.top * self._scale)
        self.width = self._left + round(drawing.right * self._scale)
        self.height = self._top + round(drawing.bottom * self._scale)
        self.palette: list[bytes] = []
        self._indexes: dict[tuple[str, float], int] = {}
        self.pixels = bytearray([self._index("paper")]) * (self.width * self.height)
        self._inked = b""  # For each colour, the colour that the shape being drawn turns it into.
        for shape in drawing.shapes:
            self._draw(shape)

    def _index(self, name: str, strength: float = 1) -> int:
        """Return a colour's place in the palette, and add it if it is new. Less strength is nearer white."""
        if (name, strength) not in self._indexes:
            channels = bytes.fromhex(self._drawing.colours[name][1:])
            colour = bytes(round(255 - (255 - channel) * strength) for channel in channels)
            self._indexes[name, strength] = self._place_of(colour)
        return self._indexes[name, strength]

    def _place_of(self, colour: bytes) -> int:
        if colour not in self.palette:
            self.palette.append(colour)
        return self.palette.index(colour)

    def _use_ink(self, name: str, opacity: float) -> None:
        ink = bytes([self._index(name, opacity)])
        self._inked = bytes.maketrans(bytes([self._index("floor")]), ink) if opacity < 1 else ink * 256

    def _draw(self, shape: Shape) -> None:
        match shape:
            case Path():
                self._draw_path(shape)
            case Arrowheads():
                self._draw_path(shape.path())
            case Cells():
                self._draw_cells(shape)
            case Outline():
                self._draw_outline(shape)
            case Icon():
                self._draw_icon(shape)
            case Text():
                self._draw_text(shape)
            case Numbers():
                self._draw_numbers(shape)
            case Stamps():
                for path, cells in stamped_paths(shape, self._drawing.columns):
                    self._repeat(path, cells)
                for figure in stamped(shape, self._drawing.columns):
                    self._draw(figure)

    def _draw_cells(self, cells: Cells) -> None:
        scale, columns = self._scale, self._drawing.columns
        used = [letter for letter in cells.colours if ord(letter) in cells.letters]
        inks, covers = bytearray(256), bytearray(256)
        for letter in used:
            inks[ord(letter)], covers[ord(letter)] = self._index(cells.colours[letter]), 0xFF
        length, line = columns * scale, bytearray(columns * scale)
        for row, first in enumerate(range(0, len(cells.letters), columns)):
            letters = cells.letters[first : first + columns]
            if 0xFF not in letters.translate(covers):
                continue
            for offset in range(scale):
                line[offset::scale] = letters
            # With a line of pixels in one big number, all of them are masked at once.
            ink, kept = int.from_bytes(line.translate(inks)), ~int.from_bytes(line.translate(covers))
            corner = (self._top + row * scale) * self.width + self._left
            before = after = b""
            for at in range(corner, corner + scale * self.width, self.width):
                if self.pixels[at : at + length] != before:
                    before = bytes(self.pixels[at : at + length])
                    after = (int.from_bytes(before) & kept | ink).to_bytes(length)
                self.pixels[at : at + length] = after

    def _draw_outline(self, outline: Outline) -> None:
        self._use_ink(outline.colour, 1)
        scale, pen = self._scale, max(1, round(outline.width * self._scale))
        x, y = self._left - pen // 2, self._top - pen // 2
        for left, top, right, bottom in lines_of(outline, self._drawing.columns):
            left, top = x + floor(left * scale), y + floor(top * scale)
            self._fill_box(left, top, x + floor(right * scale) + pen, y + floor(bottom * scale) + pen)

    def _draw_path(self, path: Path) -> None:
        scale = self._scale / path.unit
        lines = [
            [(self._left + x * scale, self._top + y * scale) for x, y in line]
            for line in polylines(path.outline)
        ]
        if path.fill:
            self._use_ink(path.fill, path.opacity)
            for line in lines:
                self._fill_polygon(line)
        if path.stroke:
            self._use_ink(path.stroke, path.opacity)
            pen, dashes = (
                max(1, round(path.width * self._scale)),
                [dash * self._scale for dash in path.dashes],
            )
            for line in lines:
                if path.cap != "round":
                    # On whole pixels, a level or upright line has the same width everywhere.
                    line = [(floor(x + 0.01) + pen % 2 / 2, floor(y + 0.01) + pen % 2 / 2) for x, y in line]
                for part in dashed(line, dashes):
                    self._stroke(part, pen / 2, path.cap == "round")

    def _stroke(self, line: list[Point], half: float, is_round: bool) -> None:
        """Draw a line that reaches `half` pixels to each side."""
        for (x, y), (to_x, to_y) in pairwise(line):
            if y == to_y:
                self._fill_box(_edge(min(x, to_x)), _edge(y - half), _edge(max(x, to_x)), _edge(y + half))
            elif x == to_x:
                self._fill_box(_edge(x - half), _edge(min(y, to_y)), _edge(x + half), _edge(max(y, to_y)))
            else:
                share = half / dist((x, y), (to_x, to_y))
                across, down = (to_y - y) * share, (x - to_x) * share
                corners = [(x + across, y + down), (to_x + across, to_y + down)]
                self._fill_polygon([*corners, (to_x - across, to_y - down), (x - across, y - down)])
        if is_round:
            for x, y in line:
                self._fill_disc(x, y, half)
        else:
            # A closed line has a corner where it begins, too.
            joints = line if line[0] == line[-1] else line[1:-1]
            for x, y in joints:
                self._fill_box(_edge(x - half), _edge(y - half), _edge(x + half), _edge(y + half))

    def _fill_polygon(self, corners: list[Point]) -> None:
        sides = list(pairwise([*corners, corners[0]]))
        for row in range(_edge(min(y for _, y in corners)), _edge(max(y for _, y in corners))):
            middle = row + 0.5
            crossings = sorted(
                _edge(x + (to_x - x) * (middle - y) / (to_y - y))
                for (x, y), (to_x, to_y) in sides
                if (y <= middle) != (to_y <= middle)
            )
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                self._fill_box(left, row, right, row + 1)

    def _fill_disc(self, x: float, y: float, radius: float) -> None:
        for row in range(_edge(y - radius), _edge(y + radius)):
            half = sqrt(max(0, radius**2 - (row + 0.5 - y) ** 2))
            self._fill_box(_edge(x - half), row, _edge(x + half), row + 1)

    def _fill_box(self, left: int, top: int, right: int, bottom: int) -> None:
        """Ink the pixels of a box, as far as it lies in the picture, in as few slices as it allows."""
        pixels, width, inked = self.pixels, self.width, self._inked
        if left < 0 or top < 0 or right > width or bottom > self.height:
            left, top, right, bottom = max(0, left), max(0, top), min(width, right), min(self.height, bottom)
        if right <= left or bottom <= top:
            return
        if right - left >= bottom - top:
            for at in range(top * width, bottom * width, width):
                pixels[at + left : at + right] = pixels[at + left : at + right].translate(inked)
        else:
            end = bottom * width
            for at in range(top * width + left, top * width + right):
                pixels[at:end:width] = pixels[at:end:width].translate(inked)

    def _repeat(self, path: Path, cells: list[tuple[int, int]]) -> None:
        """Draw a path on each of these cells. It is turned into runs of pixels once, on a cell of its own."""
        scale, names = self._scale, {"paper": "#ffffff", path.fill: "#000000", path.stroke: "#000000"}
        sample = Raster(Drawing([path], 1, 0, 0, 1, 1, names, scale)).pixels
        ink = bytes([self._index(path.stroke or path.fill)])
        runs = [
            (y * self.width + run.start(), y * self.width + run.end(), ink * len(run.group()))
            for y in range(scale)
            for run in re.finditer(b"\1+", sample[y * scale : (y + 1) * scale])
        ]
        for row, column in cells:
            corner = (self._top + row * scale) * self.width + self._left + column * scale
            for first, end, inked in runs:
                self.pixels[corner + first : corner + end] = inked

    def _draw_numbers(self, numbers: Numbers) -> None:
        """Draw numbers with edges that are smoothed towards the ground that each one lies on."""
        ink, blends = self._index(numbers.colour), {}
        for text in texts_of(numbers, self._drawing.columns):
            middle = (self._top + round(text.y * self._scale)) * self.width
            middle += self._left + round(text.x * self._scale)
            for x, y, shade in text_sprite(text.words, text.size * self._scale):
                at = middle + y * self.width + x
                ground = self.pixels[at]
                if shade > SHADES // 2:
                    self.pixels[at] = ink
                else:
                    if ground not in blends:
                        blends[ground] = self._blend(ground, ink)
                    self.pixels[at] = blends[ground]

    def _blend(self, ground: int, ink: int) -> int:
        """Return the place in the palette of a ground's colour with some of an ink's."""
        channels = zip(self.palette[ground], self.palette[ink], strict=True)
        return self._place_of(bytes(round(under + (over - under) * 0.4) for under, over in channels))

    def _draw_icon(self, icon: Icon) -> None:
        side = round(icon.side * self._scale)
        left = self._left + round(icon.x * self._scale - side / 2)
        top = self._top + round(icon.y * self._scale - side / 2)
        inks = [
            self._index("on-mark"),
            *(self._index(icon.name, shade / SHADES) for shade in range(1, SHADES + 1)),
        ]
        for x, y, shade in icon_sprite(icon.letter, side):
            if 0 <= left + x < self.width and 0 <= top + y < self.height:
                self.pixels[(top + y) * self.width + left + x] = inks[shade]

    def _draw_text(self, text: Text) -> None:
        middle, baseline = self._left + round(text.x * self._scale), self._top + round(text.y * self._scale)
        is_blank = [min(colour) >= _NEARLY_WHITE for colour in self.palette]
        for x, y, shade in text_sprite(text.words, text.size * self._scale):
            if 0 <= middle + x < self.width and 0 <= baseline + y < self.height:
                at = (baseline + y) * self.width + middle + x
                if is_blank[self.pixels[at]]:
                    self.pixels[at] = self._index(text.colour, shade / SHADES)
                elif 2 * shade > SHADES:
                    self.pixels[at] = self._index(text.colour)


def _edge(position: float) -> int:
    """Return the first pixel whose middle lies at this position or beyond it."""
    return ceil(position - 0.5)
