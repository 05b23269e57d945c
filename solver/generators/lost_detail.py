"""Finding a detail of a shape that is too fine to show in a maze of some size."""

from solver.explain.remarks import Remark
from solver.generators.kinds import GENERATORS, Kind
from solver.generators.shapes import silhouette_of
from solver.generators.silhouette import Silhouette
from solver.maze import MAX_SIDE
from solver.rules import rulebook

# A square holds a detail if this share of it is ink where the maze has none, or paper where the maze has ink.
LEAST_DETAIL = 0.1
# The sizes at which a lost detail is looked for again, as factors.
GROWTHS = (1.25, 1.5, 2, 2.5, 3, 4)
_PLACES = (
    ("top_left", "top", "top_right"),
    ("left", "middle", "right"),
    ("bottom_left", "bottom", "bottom_right"),
)


def lost_detail(
    kind: str, height: int, width: int, rules: str, shape: str | Silhouette, largest: int = MAX_SIDE
) -> Remark | None:
    """Return the sentence on where a shape loses a detail in a maze of this size, or None if it loses none.

    The sentence has `rows` and `columns` if a size of up to `largest` shows all of the shape.
    """
    frame = 2 if rulebook(rules).leaves_by_edge else 0
    silhouette = silhouette_of(shape, height - frame, width - frame)
    place = _place_of_loss(GENERATORS[kind], silhouette, height - frame, width - frame)
    if place is None:
        return None
    for growth in GROWTHS:
        rows, columns = int(height * growth) | 1, int(width * growth) | 1
        if max(rows, columns) > largest:
            break
        if _place_of_loss(GENERATORS[kind], silhouette, rows - frame, columns - frame) is None:
            return "shape.lost_until", {"place": place, "rows": rows, "columns": columns}
    return "shape.lost", {"place": place}


def _place_of_loss(kind: Kind, shape: Silhouette, height: int, width: int) -> str | None:
    """Return the ninth of the shape in which a detail is lost, or None.

    That is ink with no square of maze beside it, or a gap with maze all around it.
    """
    rows, columns = kind.squares_along(height), kind.squares_along(width)
    (counts, samples), squares = shape.ink_counts(rows, columns), shape.fitted(rows, columns)
    blank = b"X" * columns
    lines = [blank] + [bytes(squares[at : at + columns]) for at in range(0, len(squares), columns)] + [blank]
    lines = [b"X" + line + b"X" for line in lines]
    for at, count in enumerate(counts):
        if LEAST_DETAIL <= count / samples <= 1 - LEAST_DETAIL:
            row, column = divmod(at, columns)
            if len(set(b"".join(line[column : column + 3] for line in lines[row : row + 3]))) == 1:
                return _ninth_of(row, column, counts, columns)
    return None


def _ninth_of(row: int, column: int, counts: bytearray, columns: int) -> str:
    """Return the name of the part of the inked squares' box in which a square lies."""
    rows_used, columns_used = zip(*(divmod(at, columns) for at, count in enumerate(counts) if count), strict=True)
    down, across = (
        int(3 * (line + 0.5 - min(used)) / (max(used) + 1 - min(used)))
        for line, used in ((row, rows_used), (column, columns_used))
    )
    return _PLACES[down][across]
