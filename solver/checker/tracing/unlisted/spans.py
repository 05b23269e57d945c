"""Divides a run among the grids of a typed input, by which of them the code is reading."""

from collections import Counter
from itertools import groupby, pairwise
from typing import NamedTuple

from solver.checker.tracing.outline import SourceOutline
from solver.checker.tracing.record import Container, RunRecord
from solver.checker.tracing.unlisted.input_grids import InputGrid
from solver.checker.tracing.unlisted.lookups import Lookup


class GridSpan(NamedTuple):
    """The steps that the code spent on one grid, or on one that is not known, and its lookups there."""

    steps: range
    grid: InputGrid | None
    lookups: list[Lookup]


def takes_turns(lookups: list[Lookup]) -> bool:
    """Return whether the code keeps going back to a grid that it had left, as a search of levels does."""
    turns = Counter(line for line, _ in groupby(each.grid.first_line for each in lookups if each.grid))
    return max(turns.values(), default=0) > 2


def grid_spans(record: RunRecord, outline: SourceOutline, lookups: list[Lookup]) -> list[GridSpan]:
    """Return spans that cover the run, given at least one lookup.

    Of grids that the code reads side by side, only the one that it reads most is shown.
    """
    if takes_turns(lookups):
        line = Counter(each.grid.first_line for each in lookups if each.grid).most_common(1)[0][0]
        lookups = [each for each in lookups if each.grid and each.grid.first_line == line]
    stays = [list(stay) for _, stay in groupby(lookups, lambda each: each.grid)]
    indents = {loop.lineno: loop.col_offset for loop in outline.loops}
    turns = [_turn(record, indents, one[-1].step, other[0].step) for one, other in pairwise(stays)]
    bounds = pairwise([0, *turns, record.last + 1])
    return [GridSpan(range(*pair), stay[0].grid, stay) for pair, stay in zip(bounds, stays, strict=True)]


def _turn(record: RunRecord, indents: dict[int, int], last: int, first: int) -> int:
    """Return the step at which the code turns from a grid that it `last` read to one that it `first` reads.

    That is where the outermost loop goes round, or failing one where the outermost new call begins.
    """
    before = set(_stack(record.scopes[last]))
    depths = {scope: depth for depth, scope in enumerate(_stack(record.scopes[first]))}
    rounds = [
        (depths[scope], indents[record.lines[step]], -step)
        for step in range(last + 1, first + 1)
        if record.lines[step] in indents and (scope := record.scopes[step]) in before and scope in depths
    ]
    if rounds:
        return min(first, 1 - min(rounds)[2])
    return next((max(last + 1, scope.made_at) for scope in depths if scope not in before), first)


def _stack(scope: Container) -> list[Container]:
    """Return the calls that are under way in a scope, from the globals to itself."""
    scopes = [scope]
    while scopes[-1].caller is not None:
        scopes.append(scopes[-1].caller)
    return scopes[::-1]
