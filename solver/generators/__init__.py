"""Generating mazes. The same kind, size and seed give the same maze on every Python.

>>> generate("spiral", 5, 7, seed=0).rows()
['SOOOOOO', 'XXXXXXO', 'OOOOLXO', 'OXXXXXO', 'OOOOOOE']
"""

from collections.abc import Generator
from random import Random

from solver.explain.work import finish
from solver.generators.errors import GeneratorError
from solver.generators.furnishing import check_furnishable
from solver.generators.islands import RegionsDesign
from solver.generators.kinds import GENERATORS
from solver.generators.outline import set_outline
from solver.generators.plot import Plot
from solver.generators.silhouette import Silhouette
from solver.generators.sources import SpreadingDesign
from solver.generators.variants import DIFFICULTIES, Design, choose_variant
from solver.generators.way_out import WayOutDesign
from solver.maze import Maze, check_size
from solver.rules import rulebook
from solver.rules.classic import EXIT

DEFAULT_DENSITY = 0.3
DESIGNS: dict[str, type[Design]] = {
    "way_out": WayOutDesign,
    "spread": SpreadingDesign,
    "regions": RegionsDesign,
}


def generate(
    kind: str,
    height: int,
    width: int,
    seed: int,
    density: float | None = None,
    rules: str = "",
    difficulty: str | None = None,
    shape: str | Silhouette | None = None,
    lever: bool = True,
    ends: str | None = None,
) -> Maze:
    """Return a solvable maze of exactly this size, with its marks well apart, in which the rules matter.

    `difficulty` is one of `DIFFICULTIES`. `shape` is "circle", "heart", "star", any other word, or a
    picture's silhouette from `solver.generators.tracing.traced`. `spread` and `regions` ignore `lever`.
    With `ends` as "rim", the start and the exit lie on the rim, where thin walls leave a gap for them.
    """
    return finish(
        generate_in_steps(kind, height, width, seed, density, rules, difficulty, shape, lever, ends)
    )


def generate_in_steps(
    kind: str,
    height: int,
    width: int,
    seed: int,
    density: float | None = None,
    rules: str = "",
    difficulty: str | None = None,
    shape: str | Silhouette | None = None,
    lever: bool = True,
    ends: str | None = None,
) -> Generator[float, None, Maze]:
    """Make the same maze as `generate`, and yield the progress from 0 to 1 on the way."""
    if kind not in GENERATORS:
        raise GeneratorError("unknown_kind", kind=kind, kinds=", ".join(GENERATORS))
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise GeneratorError("unknown_difficulty", difficulty=difficulty, choices=", ".join(DIFFICULTIES))
    chosen, book = GENERATORS[kind], rulebook(rules)
    check_size(height, width)
    frame = book.frame_cells
    if min(height, width) < chosen.smallest + frame:
        key = "too_small_for_edge" if frame else "too_small_for_kind"
        raise GeneratorError(key, kind=kind, height=height, width=width, smallest=chosen.smallest + frame)
    if density is not None and kind != "random":
        raise GeneratorError("needless_density")
    if density is not None and not 0 <= density <= 1:
        raise GeneratorError("bad_density", density=density)
    if not lever and "levers" in book.numbers:
        raise GeneratorError("levers_without_lever")
    if ends not in (None, "rim"):
        raise GeneratorError("unknown_ends", ends=ends)
    if ends and EXIT not in book.pieces:
        raise GeneratorError("no_ends", rules="edge" if book.leaves_by_edge else book.goal)
    if book.goal == "way_out":
        check_furnishable(height, width, book)
    # Python promises the same sequence in every version from random() alone, so all else is built on it.
    chance = Random(seed).random
    plot = Plot(height - frame, width - frame, chance, DEFAULT_DENSITY if density is None else density)
    plot.has_lever, plot.has_ends_on_rim = lever, bool(ends)
    mark_cells = None
    suits_corners = book.goal == "way_out" and not (book.has_fire or book.leaves_by_edge)
    if difficulty or shape is not None or not lever or ends or not suits_corners:
        silhouette = None if shape is None else _silhouette_of(shape, height - frame, width - frame)
        mark_cells = yield from set_outline(chosen, plot, silhouette, frame)
    design = DESIGNS[book.goal](chosen, plot, mark_cells, book, DIFFICULTIES.get(difficulty or ""))
    return (yield from choose_variant(design, height, width))


def _silhouette_of(shape: str | Silhouette, height: int, width: int) -> Silhouette:
    from solver.generators.shapes import silhouette_of  # The page makes no shapes, and does not load them.

    return silhouette_of(shape, height, width)
