"""Finds the cell of the input's grid that each statement uses, by working out its `grid[row][column]`."""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from solver.checker.tracing.record import RunRecord
from solver.checker.tracing.unlisted.copies import GridCopy, copy_in
from solver.checker.tracing.unlisted.input_grids import InputGrid, TypedGrids
from solver.maze import Position

STEPS_A_SLICE = 20_000
# After so many lists in a row that hold no grid, a name is taken for one of marks, which may have hundreds.
MOST_MISSES = 16
_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
# These have variables of their own, which the record lacks.
_INNER_SCOPES = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp | ast.Lambda


class Lookup(NamedTuple):
    """A cell that the statement of a step reads or writes. It may lie off the grid, if a test comes first.

    `grid` is None if the statement, which reads grids at other steps, has a list that matches none.
    `level_height` is how many rows make a level, if the code has the grid as a stack of them.
    """

    step: int
    grid: InputGrid | None
    cell: Position | None
    level_height: int


class _Site(NamedTuple):
    """An expression in the source that takes two or three indices, such as `grid[row][column]`."""

    table: ast.expr
    indices: list[ast.expr]
    name: str


class _Read(NamedTuple):
    """A site as it was at one step: the value that it indexed, and the indices."""

    step: int
    name: str
    held: Any
    key: tuple[int, ...]


def lookups_in(
    record: RunRecord, tree: ast.Module, typed: TypedGrids, most_indices: int
) -> Generator[float, None, list[Lookup]]:
    """Return the run's lookups in order, through the expressions that have up to `most_indices` indices."""
    sites: dict[int, list[_Site]] = {}
    for line, site in _sites_in(tree.body, {}):
        if len(site.indices) <= most_indices:
            sites.setdefault(line, []).append(site)
    reads: list[_Read] = []
    copies: dict[Any, GridCopy] = {}
    tried: set[tuple[int, Any]] = set()
    misses = Counter[str]()
    for step, line in enumerate(record.lines[:-1]):
        if not step % STEPS_A_SLICE:
            yield 0
        for site in sites.get(line, ()):
            if (read := _read_at(record, site, step)) is None:
                continue
            reads.append(read)
            is_new = read.held not in copies and (id(site), read.held) not in tried
            if is_new and misses[site.name] < MOST_MISSES:
                tried.add((id(site), read.held))
                misses[site.name] += 1
                if copy := copy_in(record, read.held, len(read.key), step, typed):
                    copies[read.held], misses[site.name] = copy, 0
    has_several = len(typed.grids) > 1
    return list(_lookups(reads, copies, _trusted_names(record, reads, copies, has_several), has_several))


def _trusted_names(
    record: RunRecord, reads: list[_Read], copies: dict[Any, GridCopy], has_several: bool
) -> set[str]:
    """Return the names by which the code reads the input's grids.

    A grid of marks can look like a copy by chance, above all of a grid that has one symbol. So only the
    surest kind of copy counts, and among copies of such a grid only the first that was made. Of several
    grids, a name has to hold a copy as regularly as any other does.
    """
    held_by = {(read.name, read.held) for read in reads}
    named = {(name, held) for name, held in held_by if held in copies}

    def doubt(held: Any) -> tuple[int, ...]:
        copy = copies[held]
        is_uniform = copy.grids[0].is_uniform
        made_at = record.containers[held].made_at if is_uniform and type(held) is bytes else 0
        is_written = has_several and not copy.is_as_made
        return -bool(copy.layout.level_height), not copy.is_exact, is_uniform, is_written, made_at

    least = min([doubt(held) for _, held in named], default=None)
    names = {name for name, held in named if doubt(held) == least}
    if not has_several:
        return names
    tables, matches = (Counter(name for name, _ in each) for each in (held_by, named))
    shares = {name: matches[name] / tables[name] for name in names}
    return {name for name in names if shares[name] == max(shares.values())}


def _lookups(
    reads: list[_Read], copies: dict[Any, GridCopy], names: set[str], has_several: bool
) -> Iterator[Lookup]:
    """Yield the lookup of each read by one of these names. Grids that are alike are taken in their order."""
    grids: dict[tuple[str, Any], InputGrid] = {}
    taken: set[tuple[str, int]] = set()
    for step, name, held, key in reads:
        if name not in names:
            continue
        if (copy := copies.get(held)) is None:
            if has_several:
                yield Lookup(step, None, None, 0)
            continue
        if (name, held) not in grids:
            fresh = [grid for grid in copy.grids if (name, grid.first_line) not in taken]
            grids[name, held] = fresh[0] if fresh else copy.grids[-1]
            taken.add((name, grids[name, held].first_line))
        yield Lookup(step, grids[name, held], copy.layout.cell(key), copy.layout.level_height)


def _sites_in(statements: list[ast.stmt], aliases: dict[str, ast.expr]) -> Iterator[tuple[int, _Site]]:
    """Yield the sites of these statements and of those within them, each with its statement's line.

    In the body of `for i, row in enumerate(grid)`, `row` is an alias of `grid[i]`.
    """
    for statement in statements:
        inner = aliases
        match statement:
            case ast.For(
                target=ast.Tuple(elts=[ast.Name() as index, ast.Name() as item]),
                iter=ast.Call(func=ast.Name(id="enumerate"), args=[table], keywords=[]),
            ):
                inner = aliases | {item.id: ast.Subscript(_spelled_out(table, aliases), index, ast.Load())}
        for part in ast.iter_child_nodes(statement):
            if isinstance(part, ast.expr):
                yield from ((statement.lineno, site) for site in _sites_of(_spelled_out(part, aliases)))
            else:
                body = [part] if isinstance(part, ast.stmt) else vars(part).get("body", [])
                yield from _sites_in(body, inner)


def _spelled_out(expression: ast.expr, aliases: dict[str, ast.expr]) -> ast.expr:
    """Return an expression with each alias that it reads replaced by what that stands for."""

    class Speller(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return aliases.get(node.id, node) if isinstance(node.ctx, ast.Load) else node

    spelled: ast.expr = Speller().visit(deepcopy(expression)) if aliases else expression
    return spelled


def _sites_of(node: ast.AST) -> Iterator[_Site]:
    """Yield the sites in an expression. `edges[i][0]` is none, since a fixed index picks a field."""
    if isinstance(node, _INNER_SCOPES):
        return
    if isinstance(node, ast.Subscript):
        table: ast.expr = node
        indices: list[ast.expr] = []
        while isinstance(table, ast.Subscript) and not isinstance(table.slice, ast.Constant):
            indices = [table.slice, *indices]
            table = table.value
            if len(indices) in (2, 3):
                yield _Site(table, indices, ast.unparse(table))
    for part in ast.iter_child_nodes(node):
        yield from _sites_of(part)


def _read_at(record: RunRecord, site: _Site, step: int) -> _Read | None:
    """Return what a site indexes at a step, or None if the record does not tell."""
    try:
        key = tuple([_value(record, index, step) for index in site.indices])
        held = _value(record, site.table, step)
    except (LookupError, TypeError, ZeroDivisionError):
        return None
    is_table = type(held) is bytes or (type(held) is tuple and list not in map(type, held))
    return _Read(step, site.name, held, key) if is_table and {int} == set(map(type, key)) else None


def _value(record: RunRecord, node: ast.expr, step: int) -> Any:
    """Return the value that a simple expression had at a step. Raise LookupError for any other."""
    match node:
        case ast.Name():
            variables = record.scopes[step].at(step)
            return (variables if node.id in variables else record.globals.at(step))[node.id]
        case ast.Constant() if type(node.value) in (int, str):
            return node.value
        case ast.BinOp():
            left, right = _value(record, node.left, step), _value(record, node.right, step)
            if type(left) is int and type(right) is int:
                return _OPERATORS[type(node.op)](left, right)
        case ast.Subscript():
            return _contents(record, node.value, step)[_value(record, node.slice, step)]
        case ast.Attribute():
            return _contents(record, node.value, step)[node.attr]
    raise LookupError


def _contents(record: RunRecord, node: ast.expr, step: int) -> Any:
    """Return the items or the fields that an expression's value had at a step."""
    value = _value(record, node, step)
    return record.containers[value].at(step) if type(value) is bytes else value
