"""Finding the rules that are idle in a maze with a way out: those without which the answer is the same."""

from collections.abc import Generator

from solver.maze import Maze
from solver.route import Route
from solver.rules import rules_text, rules_without
from solver.rules.book import Rulebook
from solver.rules.course import MAX_STATES
from solver.rules.table import RULES
from solver.search import find_route


def can_outrun_fire(book: Rulebook) -> bool:
    """Whether the walker has moves that the fire lacks."""
    return book.crosses_walls or "diagonal" in book.names


def rules_of_ways_out(book: Rulebook) -> list[str]:
    """Return the rules that give a maze its ways out, and cannot be judged by turning them off.

    Without `edge` there is no way out. Under fire, all but one of several exits are meant to burn.
    """
    return [name for name in book.names if name == "edge" or (name == "exits" and book.has_fire)]


def rules_that_can_matter(book: Rulebook) -> list[str]:
    """Return the names of the rules that are on and can change the answer.

    A number of 0 switches a rule off, but a price of 0 under a mark, which is a part of `terrain`, counts.
    Fire that touches a route follows it to the exit. So with one exit, and a walker who cannot outrun it,
    fire cannot make the way longer: if the quickest route burns, they all do.
    """
    left_out = rules_of_ways_out(book)
    if not left_out and not can_outrun_fire(book):
        left_out.append("fire")
    rules = [rule for rule in RULES if rule.name in book.numbers and rule.name not in left_out]
    return [rule.name for rule in rules if book.numbers[rule.name] or not rule.most or rule.part_of]


def count_idle_rules(maze: Maze) -> Generator[float, None, int | None]:
    """Return how many rules are idle in a maze, or None if it has no route or all of them together are.

    A rule that matters only in a dull way counts too. Idle fire, which is plain to see, counts for as much
    as all the rules. This yields 1 between searches.
    """
    book = maze.rulebook
    names = rules_that_can_matter(book)
    if not names:
        return 0
    route = find_route(maze)
    yield 1
    if route.failed_leg or _cost_under(", ".join(rules_of_ways_out(book)), maze) == route.cost:
        return None
    idle = _skips_every_key(maze, route) + _strands_the_knight(maze, route) + _has_jumps_to_spare(maze, route)
    if len(names) > 1:
        for name in names:
            yield 1
            if _cost_under(rules_without(book, name), maze) == route.cost:
                idle += len(names) if name == "fire" else 1
    return idle


def _cost_under(rules: str, maze: Maze) -> int:
    return find_route(maze.with_rules(rules)).cost


def _skips_every_key(maze: Maze, route: Route) -> bool:
    """Whether the route fetches none of the maze's keys. A door that is only walked around is dull."""
    keys = [chr(piece.letter) for piece in maze.course().pieces if piece.gives]
    return bool(keys) and not any(key in route.goals for key in keys)


def _strands_the_knight(maze: Maze, route: Route) -> bool:
    """Whether a knight's route is only a few moves, as when it can reach little of the board."""
    return "knight" in maze.rulebook.names and route.moves < max(3, min(maze.height, maze.width) // 4)


def _has_jumps_to_spare(maze: Maze, route: Route) -> bool:
    """Whether one more jump would not help. A limit that is enough to cross the board need not bind."""
    book = maze.rulebook
    if not 0 < book.jumps <= (maze.height + maze.width) // 4:
        return False
    if maze.course().count_states(most_breaks=0) * (book.jumps + 2) > MAX_STATES:
        return False  # The search with one more could be refused, although this maze's own is not.
    return _cost_under(rules_text(book.numbers | {"jumps": book.jumps + 1}), maze) == route.cost
