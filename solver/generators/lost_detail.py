"""Finding a detail of a shape that is too fine to show in a maze of some size."""

from solver.explain.remarks import Remark
from solver.generators.kinds import GENERATORS, Kind
from solver.generators.shapes import shape_named, silhouette_of
from solver.generators.silhouette import Silhouette
from solver.maze import MAX_SIDE
from solver.rules import rulebook
from solver.rules.classic import WALL

# A detail is ink with no maze near it, or a gap with nothing but maze around it. The less of its square it
# fills, the farther that has to hold: here is each least share, with its distance in squares.
LEAST_DETAILS = ((0.3, 1), (0.04, 2))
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
    if isinstance(shape, str) and shape_named(shape):
        return None  # They suit a coarse grid. Only the very tip of the heart's cleft comes and goes.
    frame = rulebook(rules).frame_cells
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
    """Return the ninth of the shape in which a detail is lost, or None."""
    rows, columns = kind.squares_along(height), kind.squares_along(width)
    (counts, samples), squares = shape.ink_counts(rows, columns), shape.fitted(rows, columns)

    def letter_at(row: int, column: int) -> int:
        return squares[row * columns + column] if 0 <= row < rows and 0 <= column < columns else WALL

    for at, count in enumerate(counts):
        row, column = divmod(at, columns)
        for share, distance in LEAST_DETAILS:
            if min(count, samples - count) >= share * samples:
                near = range(-distance, distance + 1)
                if all(
                    letter_at(row + down, column + right) == squares[at] for down in near for right in near
                ):
                    return _ninth_of(row, column, counts, columns)
    return None


def _ninth_of(row: int, column: int, counts: bytearray, columns: int) -> str:
    """Return the name of the part of the inked squares' box in which a square lies."""
    rows_used, columns_used = zip(
        *(divmod(at, columns) for at, count in enumerate(counts) if count), strict=True
    )
    down, across = (
        int(3 * (line + 0.5 - min(used)) / (max(used) + 1 - min(used)))
        for line, used in ((row, rows_used), (column, columns_used))
    )
    return _PLACES[down][across]
