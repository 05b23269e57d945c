"""What there is to say about spreading: which cells nothing reaches, or how the last one is reached."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.explain.remarks import Remark, remark_on
from solver.flood import UNREACHED
from solver.goals.regions import Regions
from solver.goals.spreading import Spreading
from solver.maze import Maze, Position
from solver.rules.classic import OPEN, START, WALL
from solver.search.plain import states_up_to


class SpreadingFacts(NamedTuple):
    """A maze's spreading, and the reason for its answer.

    If that is -1, `pockets` are the regions of the cells that nothing reaches. If it is more than 0,
    `last_way` has the cells of a quickest way from a source to the first of the cells that are reached last.
    """

    spreading: Spreading
    pockets: Regions | None
    last_way: list[Position]


def spreading_facts(maze: Maze) -> SpreadingFacts:
    """Spread from a maze's sources, and find the reason for the answer."""
    spreading = Spreading(maze)
    if spreading.unreached_count:
        return SpreadingFacts(spreading, _pockets(maze, spreading), [])
    return SpreadingFacts(spreading, None, _way_to_last(maze, spreading) if spreading.latest else [])


def spreading_causes(maze: Maze, facts: SpreadingFacts) -> list[Remark]:
    """Return why some cells are never reached, if there are any."""
    if facts.pockets is None:
        return []
    if START not in maze.cells:
        return [("why.no_source", {})]
    count = facts.spreading.unreached_count
    return [("why.walled_off", {"count": count, "pockets": facts.pockets.cost})]


def spreading_remarks(maze: Maze, facts: SpreadingFacts) -> list[Remark]:
    """Return which cell is last and from which source, or else whether diagonals would reach every cell."""
    spreading, way = facts.spreading, facts.last_way
    if facts.pockets is not None:
        if "diagonal" in maze.rulebook.names:
            return []
        cost = Spreading(maze.with_rules(maze.rules + ", diagonal")).cost
        return [("why.diagonal_reaches", {"cost": cost})] if cost >= 0 else []
    if not way:
        return [("why.no_time" if START in maze.cells else "why.all_walls", {})]
    count = sum(time == spreading.latest for time in spreading.times)
    key = "why.last_cell" if count == 1 else "why.last_cells"
    return [
        remark_on(way[-1], key, count=count, time=spreading.latest),
        remark_on(way[0], "why.from_source"),
    ]


def _pockets(maze: Maze, spreading: Spreading) -> Regions:
    """Return the regions of the open cells that are never reached. Each cell counts as one."""
    cells = bytes(
        OPEN if time == UNREACHED and letter != WALL else WALL
        for letter, time in zip(maze.cells, spreading.times, strict=True)
    )
    rules = "diagonal, regions" if "diagonal" in maze.rulebook.names else "regions"
    return Regions(Maze(maze.height, maze.width, cells, rules))


def _way_to_last(maze: Maze, spreading: Spreading) -> list[Position]:
    """Return a quickest way from a source to the first of the last cells.

    It goes backwards, from each cell to a neighbour whose time is less by the cell's price. Terrain of no
    price has dead ends and circles of such neighbours, so this is a depth-first search.
    """
    times, pieces = spreading.times, maze.rulebook.pieces
    cell = next(at for at, time in enumerate(times) if time == spreading.latest)
    leads_to, waiting = {cell: cell}, []
    while maze.cells[cell] != START:
        time_before = times[cell] - pieces[maze.cells[cell]].price
        for near in _neighbours(maze, cell):
            if times[near] == time_before and near not in leads_to:
                leads_to[near] = cell
                waiting.append(near)
        cell = waiting.pop()
    return [divmod(at, maze.width) for at in reversed(states_up_to(cell, leads_to))]


def _neighbours(maze: Maze, cell: int) -> Iterator[int]:
    """Yield a cell's neighbours, those at its sides last, so that a way keeps straight where it can."""
    row, column = divmod(cell, maze.width)
    for direction in reversed(maze.rulebook.directions):
        down, right = maze.rulebook.offsets[direction]
        if 0 <= row + down < maze.height and 0 <= column + right < maze.width:
            yield cell + down * maze.width + right
