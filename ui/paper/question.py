"""What a sheet asks about a maze, and the rules that it states."""

from solver.messages import TABLE
from solver.rules import rulebook
from ui.editing.maze_data import MazeData
from ui.paper.page import Paragraphs, Sentence


def has_needed_marks(maze: MazeData) -> bool:
    """Tell whether a maze has the marks without which its rules give no answer."""
    return all(maze["cells"].find(bytes([mark])) >= 0 for mark in rulebook(maze["rules"]).needed_marks)


def main_question(maze: MazeData, is_timed: bool) -> Paragraphs:
    """Return the question of the maze's goal, and its rules. A route has those only if it `is_timed`."""
    book = rulebook(maze["rules"])
    if book.goal != "way_out":
        return [[("paper.ask_" + book.goal, {})], rules_of(maze)]
    if not has_needed_marks(maze):
        return []
    levers = maze["cells"].count(b"L")
    values = {
        "best": "short" if book.counts_moves else "quick",
        "levers": "many" if levers > 1 else "one",
        "exits": "many" if maze["cells"].count(b"E") > 1 else "one",
    }
    if book.leaves_by_edge:
        key = "paper.off_by_levers" if levers else "paper.off_board"
    else:
        key = "paper.by_levers" if levers else "paper.to_exit"
    words: list[Sentence] = [(key, values)]
    if levers > 1:
        words.append(("paper.any_order", {}))
    if not is_timed:
        return [words]
    words += [("paper.how_many" if book.counts_moves else "paper.how_long", {}), ("paper.or_none", {})]
    return [words, rules_of(maze)]


def rules_of(maze: MazeData) -> list[Sentence]:
    """Return the sentences on how one moves. The question itself says what levers and exits are for."""
    book = rulebook(maze["rules"])
    is_diagonal = "diagonal" in book.names
    if book.goal != "way_out":
        keys = ["paper." + book.goal + ("_diagonal" if is_diagonal else "_straight")]
        keys += [f"paper.{book.goal}_{name}" for name in ("terrain", "colours") if name in book.names]
        return [(key, {}) for key in keys]
    is_straight = not is_diagonal and "knight" not in book.names
    words: list[Sentence] = [("paper.moves", {})] if is_straight else []
    if book.has_fire or not book.counts_moves:
        words.append(("paper.moves_take_one", {}))
    for name in book.names:
        if name not in ("levers", "exits"):
            # A sheet has nothing but its words, so it tells some rules more fully than the page does.
            key = "paper.rule_" + name
            words.append((key if key in TABLE else f"rule.{name}_about", {"number": book.numbers[name]}))
        if name == "fire" and "keys" in book.names:
            words.append(("paper.fire_and_doors", {}))
        if name == "edge" and book.turn_price:
            words.append(("paper.edge_and_turns", {}))
    return words
