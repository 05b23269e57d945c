"""What a maze looks like: its ground, its grid and the pieces that stand on it, as shapes."""

from solver.drawing.shapes import Cells, Icon, Letters, Opening, Outline, Path, Shape, Stamps, Text, rectangle
from solver.drawing.style import Style
from solver.rules.book import Piece, Rulebook
from solver.rules.classic import MARKS, OPEN, WALL

FADED_OPACITY = 0.3


class MazeShapes:
    """Makes the shapes of a maze, in three groups, so that a route and a tab's own shapes can go between.

    `marks` has the index of the start, the lever and the exit, by their letters, which spares a search of
    the cells. Nothing here takes longer on a bigger maze, but for what is in view.
    """

    def __init__(
        self, cells: Letters, width: int, book: Rulebook, marks: dict[int, int], style: Style
    ) -> None:
        self._cells, self._width, self._book, self._marks, self._style = cells, width, book, marks, style

    def ground(self) -> list[Shape]:
        """Return the floor, the walls and the tints under pieces, but for those that lie above the grid."""
        style = self._style
        below = self._coloured([letter for letter in self._book.letters if letter not in style.above_grid])
        if style.double_lines is None:
            return below
        floor = self._book.letters.replace("X", "")
        outline = Outline(self._cells, floor, style.thin_wall_width, style.double_lines)
        outline.is_cut_at_edge = self._book.leaves_by_edge  # No wall may close the ways off the board.
        outline.colour, outline.openings = style.thin_wall_colour, style.openings
        walls: list[Shape] = [outline]
        return walls + below + [_arrow(opening, style.opening_arrow) for opening in style.openings]

    def grid(self) -> list[Shape]:
        """Return the lines between the cells and around them, and the cells that hide those lines."""
        style, width, height = self._style, self._width, len(self._cells) // self._width
        top, left, bottom, right = style.window
        shapes: list[Shape] = []
        if style.grid_width and style.double_lines is None:
            lines = [f"M{left} {row}H{right}" for row in range(top + 1, bottom)]
            lines += [f"M{column} {top}V{bottom}" for column in range(left + 1, right)]
            shapes.append(Path("".join(lines), "grid", style.grid_width, is_crisp=True))
        if style.frame_width and style.double_lines is None:
            frame = rectangle(0, 0, width, height)
            shapes.append(Path(frame, style.frame_colour, style.frame_width, is_crisp=True))
        return shapes + self._coloured(list(style.above_grid))

    def pieces(self) -> list[Shape]:
        """Return the marks' icons, and the letter of any other ground than floor and wall."""
        style, pieces = self._style, self._book.pieces
        marks = [piece for piece in pieces.values() if piece.is_mark]
        if not style.icon_side:
            return [Cells(self._cells, {chr(piece.letter): piece.name for piece in marks})]
        many = [piece for piece in marks if piece.most != 1 or piece.letter not in MARKS]
        shapes = self._ground_letters()
        shapes += self._stamps([piece for piece in many if chr(piece.letter) in style.faded], FADED_OPACITY)
        shapes += self._stamps([piece for piece in many if chr(piece.letter) not in style.faded], 1)
        for letter, index in sorted(self._marks.items()):
            shapes.append(self._icon(pieces[letter], *divmod(index, self._width)))
        return shapes

    def _coloured(self, letters: list[str]) -> list[Shape]:
        """Return the cells with these letters in the colours of their ground, if the style paints any."""
        style, colours = self._style, {}
        for letter in letters:
            colour = ground_colour(self._book.pieces[ord(letter)])
            if colour == "wall":
                is_painted = style.paints_walls and style.double_lines is None
            else:
                is_painted = style.paints_floor if colour == "floor" else style.paints_tints
            if is_painted:
                colours[letter] = colour
        return [Cells(self._cells, colours)] if colours else []

    def _ground_letters(self) -> list[Shape]:
        size = self._style.digit_size
        # In the cell's top left corner, clear of the route.
        x, y = 0.0625 + size / 3, 0.0625 + size * 0.75
        letters = lettered_ground(self._book)
        figures = {letter: Text(letter, x, y, size, "on-terrain") for letter in letters}
        return [Stamps(self._cells, figures, 1)] if figures and size else []

    def _stamps(self, pieces: list[Piece], opacity: float) -> list[Shape]:
        if not pieces:
            return []
        icons = {chr(piece.letter): self._icon(piece, 0, 0) for piece in pieces}
        stamps = Stamps(self._cells, icons, self._style.icon_side)
        stamps.opacity = opacity
        return [stamps]

    def _icon(self, piece: Piece, row: int, column: int) -> Icon:
        return Icon(piece.name, chr(piece.letter), column + 0.5, row + 0.5, self._style.icon_side)


def _arrow(opening: Opening, length: float) -> Path:
    """Return the arrow that points into an opening, or out of it."""
    # A broader head would not fit between the walls of a shape.
    half_head = min(0.8, 0.34 * length)
    tip, tail = (-0.1, length - 0.1) if opening["leads_in"] else (length - 0.1, -0.1)
    neck = (tip + tail) / 2
    side = [(tail, half_head / 3), (neck, half_head / 3), (neck, half_head)]
    corners = side + [(tip, 0.0)] + [(out, -aside) for out, aside in reversed(side)]
    x, y, down, right = opening["x"], opening["y"], opening["down"], opening["right"]
    points = [
        f"{x + out * right + aside * down:.2f} {y + out * down + aside * right:.2f}" for out, aside in corners
    ]
    return Path("M" + " ".join(points) + "z", fill="arrow")


def ground_colour(piece: Piece) -> str:
    """Return the name of the colour of a cell that holds this piece."""
    if piece.letter == WALL:
        return "wall"
    return "floor" if piece.letter == OPEN or piece.letter in MARKS else "under-" + piece.name


def lettered_ground(book: Rulebook) -> list[str]:
    """Return the letters that are written in their cells: those of any ground but floor and wall."""
    return [letter for letter in book.letters if letter not in "OX" and not book.is_mark(ord(letter))]
