"""Recognising the maze in someone else's picture: try each way to read it, and keep one that holds up."""

from collections.abc import Iterable
from operator import gt
from typing import NamedTuple

from solver.maze import Maze, check_size
from solver.pictures import cells as cell
from solver.pictures import checks, grids
from solver.pictures.errors import PictureError
from solver.pictures.framing import FAINT, places, within_dark_margin
from solver.pictures.grids import PixelGrid
from solver.pictures.plane import Box, Plane
from solver.pictures.tones import WALL, Tones
from solver.reading import Found, Note, Reading
from solver.search import solve

_HALF = WALL // 2
_CLEAR = 18
_LETTERS = bytes.maketrans(b"\0\1", b"OX")
# From the least to the most that a failed attempt has to say.
_REFUSALS = ["picture_no_border", "picture_no_grid", "picture_no_corridors", "picture_unclear"]
# In a picture this small, a wall and a wider corridor are more likely cells of one pixel.
_ICON = 24


class _Sighting(NamedTuple):
    cells: Plane  # 1 for a wall.
    grid: PixelGrid
    box: Box
    is_cut_out: bool = False
    dark_walls: bool = True
    has_border: bool = True


def recognise(width: int, height: int, rgba: bytes) -> Reading:
    return _Recogniser(Tones(width, height, rgba)).reading()


class _Recogniser:
    def __init__(self, tones: Tones) -> None:
        self._tones = tones
        self._refusal = PictureError(_REFUSALS[0])

    def reading(self) -> Reading:
        ink = self._tones.ink(dark_walls=True)
        dark = self._bordered(ink, places(ink))
        if dark and not self._runs_into_margin(dark):
            return self._described(dark)
        # Light walls on a dark ground look like dark walls that run into their margin. Gaps tell which.
        refusal = self._refusal
        negative = self._tones.ink(dark_walls=False)
        light = self._bordered(negative, places(negative))
        if (
            light
            and not self._runs_into_margin(light)
            and (light.grid.is_thin or _leads_through(light.cells))
        ):
            return self._described(light._replace(dark_walls=False))
        self._refusal = refusal
        box = within_dark_margin(ink)
        trimmed = self._bordered(ink, [(box, False)] if box and box != ink.box else [])
        if trimmed and len(cell.gaps(trimmed.cells)) == 2:
            return self._described(trimmed)
        if dark and dark.grid.is_exact and checks.is_crisp(ink):
            return self._described(dark)
        if not dark and (bare := self._borderless(ink)):
            return self._described(bare)
        raise self._refusal

    def _bordered(self, whole: Plane, boxes: Iterable[tuple[Box, bool]]) -> _Sighting | None:
        for box, is_cut_out in boxes:
            ink = whole.crop(box)
            if min(ink.width, ink.height) < 5 or not checks.looks_bordered(ink):
                continue
            ways = [(grids.lattice, FAINT), (grids.lattice, _HALF), (grids.squares, _HALF)]
            for find, threshold in ways if max(ink.width, ink.height) > _ICON else ways[2:]:
                mask = ink.between(threshold, 255)
                grid = find(mask)
                if grid is None:
                    self._refuse("picture_no_grid")
                elif cells := self._cells(ink, mask, grid, box, threshold, bordered=True):
                    seen = _Sighting(cells, grid, box, is_cut_out)
                    if box == whole.box or checks.is_crisp(ink) or _stands_clear(seen, whole):
                        return seen
                    self._refuse("picture_no_border")
        return None

    def _borderless(self, ink: Plane) -> _Sighting | None:
        """With no outer wall to go by, only a crisp picture that is all maze will do."""
        mask = ink.between(_HALF, 255)
        if not checks.is_crisp(ink) or not any(1 in side for side in mask.sides()):
            return None
        grid = grids.squares(mask)
        if grid is None or not grid.is_exact:
            return None
        cells = self._cells(ink, mask, grid, ink.box, _HALF, bordered=False)
        return cells and _Sighting(cells, grid, ink.box, has_border=False)

    def _cells(
        self, ink: Plane, mask: Plane, grid: PixelGrid, box: Box, threshold: int, bordered: bool
    ) -> Plane | None:
        levels = cell.middles(ink, grid)
        cells = levels.between(threshold, 255)
        if grid.is_thin:
            cells = cell.with_corners(cells)
        if bordered and not checks.has_border(cells):
            return self._refuse("picture_no_border")
        if not checks.has_maze_proportions(cells, grid):
            return self._refuse("picture_no_grid")
        unclear = cell.stray_pixel(mask, grid) or self._odd_cell(levels, cells, grid, box, threshold)
        if unclear:
            return self._refuse("picture_unclear", x=box.left + unclear[0], y=box.top + unclear[1])
        check_size(cells.height, cells.width)
        return cells if checks.is_joined(cells) else self._refuse("picture_no_corridors")

    def _odd_cell(
        self, levels: Plane, cells: Plane, grid: PixelGrid, box: Box, threshold: int
    ) -> tuple[int, int] | None:
        """The (x, y) of a cell that is halfway between wall and floor, or a wall of another colour."""
        # Only a hairline has a reason to be pale, and then the floor has to be all the clearer.
        hairlines = grid.is_thin and grid.wall < 3.5 and threshold == FAINT
        low, high = (_CLEAR, FAINT) if hairlines else (FAINT, WALL - FAINT)
        if grid.corridor < 2 and self._tones.vivid:
            # JPEG smears colour over neighbouring pixels, so single ones count only in a crisp picture.
            low, high = 1, WALL
        unclear = bytearray(levels.between(low, high - 1).pixels)
        for row in range(0, levels.height, 2) if grid.is_thin else ():
            corners = slice(row * levels.width, (row + 1) * levels.width, 2)
            unclear[corners] = bytes(map(gt, unclear[corners], cells.pixels[corners]))
        at = unclear.find(1)
        if at < 0 and self._tones.vivid is None:
            at = checks.odd_colour(cell.middles(self._tones.hues.crop(box), grid), levels.between(high, 255))
        row, column = divmod(at, levels.width)
        return None if at < 0 else (cell.middle(grid.columns[column]), cell.middle(grid.rows[row]))

    def _refuse(self, key: str, **values: int) -> Plane | None:
        if _REFUSALS.index(key) > _REFUSALS.index(self._refusal.key):
            self._refusal = PictureError(key, **values)
        return None

    def _runs_into_margin(self, seen: _Sighting) -> bool:
        """Whether the outer wall cannot be told from a margin of its own colour."""
        grid = seen.grid
        if seen.box != self._tones.hues.box and (not grid.is_thin or cell.gaps(seen.cells)):
            return False
        if not grid.is_lattice:
            sides = zip(seen.cells.sides(), seen.cells.peeled().sides(), strict=True)
            return any(0 not in side and behind.count(0) <= 2 for side, behind in sides)
        most = max(1.5 * grid.wall, min(3 * grid.wall, grid.corridor / 2))
        outer = (spans[at] for spans in (grid.rows, grid.columns) for at in (0, -1))
        return any(end - begin > most for begin, end in outer)

    def _described(self, seen: _Sighting) -> Reading:
        cells, box, vivid = seen.cells, seen.box, self._tones.vivid
        maze = _maze(cells)
        key = "picture_dark_walls" if seen.dark_walls else "picture_light_walls"
        notes = [Note(key, {"height": maze.height, "width": maze.width})]
        if seen.is_cut_out:
            size = {"width": box.right - box.left, "height": box.bottom - box.top}
            notes.append(Note("picture_cropped", {"x": box.left, "y": box.top, **size}))
        if seen.grid.is_thin:
            notes.append(Note("picture_thin_walls"))
        if vivid and 1 in vivid.crop(box).pixels:
            notes.append(Note("picture_colours"))
        gaps = cell.gaps(cells)
        if not seen.has_border:
            notes.append(Note("picture_open_edge"))
        elif len(gaps) == 2:
            maze = maze.with_marks(start=gaps[0], exit=gaps[1])
            notes.append(Note("picture_gaps"))
        else:
            notes.append(Note("picture_no_gaps", {"count": len(gaps)}))
        return Reading([Found(maze)], notes)


def _stands_clear(seen: _Sighting, whole: Plane) -> bool:
    """Blur runs a dark margin into the outer wall, where it may close the gaps or pass for more maze."""
    rim = b"".join(whole.sides())
    if 2 * len(rim.translate(None, bytes(range(FAINT)))) < len(rim):
        return True
    return len(cell.gaps(seen.cells)) == 2 and not (seen.is_cut_out and seen.grid.corridor < 6)


def _maze(cells: Plane) -> Maze:
    return Maze(cells.height, cells.width, cells.pixels.translate(_LETTERS))


def _leads_through(cells: Plane) -> bool:
    """Whether a way joins two gaps, in a maze too big for that to be chance."""
    gaps = cell.gaps(cells)
    if len(gaps) != 2 or min(cells.height, cells.width) < 7:
        return False
    return solve(_maze(cells).with_marks(start=gaps[0], exit=gaps[1])).moves > 0
