"""Recognising the maze in someone else's picture: try each way to read it, and keep one that holds up."""

from bisect import bisect
from typing import NamedTuple

from solver.formats.reading import Found, Reading
from solver.maze import Maze, check_size
from solver.pictures import cells as cell
from solver.pictures import grids
from solver.pictures.framing import FAINT, places
from solver.pictures.grids import Grid
from solver.pictures.messages import PictureError, note
from solver.pictures.plane import Box, Plane
from solver.pictures.tones import HUES, WALL, Tones

_HALF = WALL // 2
_LETTERS = bytes.maketrans(b"\0\1", b"OX")
# From the least to the most that a failed attempt has to say.
_REFUSALS = ["picture_no_border", "picture_no_grid", "picture_no_corridors", "picture_unclear"]
# In a picture this small, a wall and a wider corridor are more likely cells of one pixel.
_ICON = 24


class _Sighting(NamedTuple):
    cells: Plane  # 1 for a wall.
    grid: Grid
    box: Box
    dark_walls: bool
    is_cut_out: bool = False
    has_border: bool = True


def recognise(width: int, height: int, rgba: bytes) -> Reading:
    return _Recogniser(Tones(width, height, rgba)).reading()


class _Recogniser:
    def __init__(self, tones: Tones) -> None:
        self._tones = tones
        self._refusal = PictureError(_REFUSALS[0])

    def reading(self) -> Reading:
        dark = self._bordered(dark_walls=True)
        if dark and not self._runs_into_margin(dark):
            return self._described(dark)
        # Light walls on a dark ground look like dark walls that run into their margin. Gaps tell which.
        refusal = self._refusal
        light = self._bordered(dark_walls=False)
        if light and not self._runs_into_margin(light) and (light.grid.is_thin or _has_two_gaps(light)):
            return self._described(light)
        self._refusal = refusal
        if dark and _has_two_gaps(trimmed := _without_margin(dark)):
            return self._described(trimmed)
        if dark and (dark.grid.corridor == 1 or dark.grid.is_thin):
            return self._described(dark)
        if not dark and (bare := self._borderless()):
            return self._described(bare)
        raise self._refusal

    def _bordered(self, dark_walls: bool) -> _Sighting | None:
        whole = self._tones.ink(dark_walls)
        for box, is_cut_out in places(whole):
            ink = whole.crop(box)
            if min(ink.width, ink.height) < 5 or not _looks_bordered(ink):
                continue
            ways = [(grids.lattice, FAINT), (grids.lattice, _HALF), (grids.squares, _HALF)]
            for find, threshold in ways if max(whole.width, whole.height) > _ICON else ways[2:]:
                mask = ink.between(threshold, 255)
                grid = find(mask)
                if grid is None:
                    self._refuse("picture_no_grid")
                elif cells := self._cells(ink, mask, grid, box, threshold, bordered=True):
                    return _Sighting(cells, grid, box, dark_walls, is_cut_out)
        return None

    def _borderless(self) -> _Sighting | None:
        """With no outer wall to go by, only a crisp picture that is all maze will do."""
        ink = self._tones.ink(dark_walls=True)
        mask = ink.between(_HALF, 255)
        if ink.pixels.translate(None, bytes([0, WALL])) or not any(1 in side for side in mask.sides()):
            return None
        grid = grids.squares(mask)
        if grid is None or any(end - begin != grid.wall for begin, end in grid.rows + grid.columns):
            return None
        cells = self._cells(ink, mask, grid, ink.box, _HALF, bordered=False)
        return cells and _Sighting(cells, grid, ink.box, True, has_border=False)

    def _cells(
        self, ink: Plane, mask: Plane, grid: Grid, box: Box, threshold: int, bordered: bool
    ) -> Plane | None:
        levels = cell.middles(ink, grid)
        cells = levels.between(threshold, 255)
        if grid.is_thin:
            cells = cell.with_corners(cells)
        if bordered and not cell.has_border(cells):
            return self._refuse("picture_no_border")
        if not _has_maze_proportions(cells, grid):
            return self._refuse("picture_no_grid")
        unclear = cell.stray_pixel(mask, grid) or self._odd_cell(levels, grid, box, threshold)
        if unclear:
            return self._refuse("picture_unclear", x=box.left + unclear[0], y=box.top + unclear[1])
        check_size(cells.height, cells.width)
        return cells if cell.is_joined(cells) else self._refuse("picture_no_corridors")

    def _odd_cell(self, levels: Plane, grid: Grid, box: Box, threshold: int) -> tuple[int, int] | None:
        """The (x, y) of a cell that is halfway between wall and floor, or a wall of another colour."""
        # Only a hairline has a reason to be pale.
        palest = FAINT if grid.is_thin and grid.wall < 3.5 and threshold == FAINT else WALL - FAINT
        doubts = bytearray(levels.between(FAINT, palest - 1).pixels)
        for row in range(0, levels.height, 2) if grid.is_thin else ():
            doubts[row * levels.width : (row + 1) * levels.width : 2] = bytes(levels.width // 2 + 1)
        at = doubts.find(1)
        if at < 0 and self._tones.vivid is None:
            at = _odd_colour(cell.middles(self._tones.hues.crop(box), grid), levels.between(palest, 255))
        row, column = divmod(at, levels.width)
        return None if at < 0 else (cell.middle(grid.columns[column]), cell.middle(grid.rows[row]))

    def _refuse(self, key: str, **values: int) -> Plane | None:
        if _REFUSALS.index(key) > _REFUSALS.index(self._refusal.key):
            self._refusal = PictureError(key, **values)
        return None

    def _runs_into_margin(self, seen: _Sighting) -> bool:
        """Whether the outer wall cannot be told from a margin of its own colour."""
        grid = seen.grid
        if seen.box != self._tones.hues.box:
            return False
        if not grid.is_lattice:
            return _without_margin(seen).cells != seen.cells
        most = max(1.5 * grid.wall, min(3 * grid.wall, grid.corridor / 2))
        outer = (spans[at] for spans in (grid.rows, grid.columns) for at in (0, -1))
        return any(end - begin > most for begin, end in outer)

    def _described(self, seen: _Sighting) -> Reading:
        cells, box, vivid = seen.cells, seen.box, self._tones.vivid
        maze = Maze(cells.height, cells.width, cells.pixels.translate(_LETTERS))
        key = "picture_dark_walls" if seen.dark_walls else "picture_light_walls"
        notes = [note(key, height=maze.height, width=maze.width)]
        if seen.is_cut_out:
            size = {"width": box.right - box.left, "height": box.bottom - box.top}
            notes.append(note("picture_cropped", x=box.left, y=box.top, **size))
        if seen.grid.is_thin:
            notes.append(note("picture_thin_walls"))
        if vivid and 1 in vivid.crop(box).pixels:
            notes.append(note("picture_colours"))
        gaps = cell.gaps(cells)
        if not seen.has_border:
            notes.append(note("picture_open_edge"))
        elif len(gaps) == 2:
            maze = maze.with_marks(start=gaps[0], exit=gaps[1])
            notes.append(note("picture_gaps"))
        else:
            notes.append(note("picture_no_gaps", count=len(gaps)))
        return Reading([Found(maze)], notes)


def _looks_bordered(ink: Plane) -> bool:
    """A quick look at the sides, which spares most pictures that are no maze the search for a grid."""
    inner = ink.crop(Box(1, 1, ink.width - 1, ink.height - 1))
    pale = bytes(range(FAINT))
    return all(
        any(2 * len(line.translate(None, pale)) > len(line) for line in lines)
        for lines in zip(ink.sides(), inner.sides(), strict=True)
    )


def _has_maze_proportions(cells: Plane, grid: Grid) -> bool:
    """A lattice has open rooms. Squares have passages one cell wide, or else they are mere pixels."""
    if grid.is_lattice:
        rooms = b"".join(cells.row(row)[1::2] for row in range(1, cells.height, 2))
        return 10 * rooms.count(1) <= len(rooms)
    lengths = grids.run_lengths(cells, 0)
    return 25 * bisect(lengths, 1) >= len(lengths)


def _odd_colour(hues: Plane, walls: Plane) -> int:
    """The index of a wall whose colour is far from most walls', or -1."""
    kept = int.from_bytes(walls.pixels) * 255
    # The floor becomes 255, which is no hue.
    shown = (int.from_bytes(hues.pixels) | ~kept & (1 << 8 * len(hues.pixels)) - 1).to_bytes(len(hues.pixels))
    present = [hue for hue in range(216) if hue in shown]
    red, green, blue = HUES[max(present, key=shown.count, default=0)]
    for hue in present:
        shifts = [part - usual for part, usual in zip(HUES[hue], (red, green, blue), strict=True)]
        if max(shifts) - min(shifts) >= 4:
            return shown.index(hue)
    return -1


def _has_two_gaps(seen: _Sighting) -> bool:
    return cell.has_border(seen.cells) and len(cell.gaps(seen.cells)) == 2


def _without_margin(seen: _Sighting) -> _Sighting:
    """Take off each solid outer line that has an outer wall right behind it."""
    cells = seen.cells
    top, bottom, left, right = (
        _margin([line(at) for at in order])
        for line, size in ((cells.row, cells.height), (cells.column, cells.width))
        for order in (range(size // 2), range(size - 1, size // 2, -1))
    )
    return seen._replace(cells=cells.crop(Box(left, top, cells.width - right, cells.height - bottom)))


def _margin(lines: list[bytes]) -> int:
    solid = next((count for count, line in enumerate(lines) if 0 in line), 0)
    is_outer_wall = solid and lines[solid].count(0) <= 2
    return solid if is_outer_wall else max(0, solid - 1)
