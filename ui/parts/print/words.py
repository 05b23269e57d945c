"""The sentences that stand above the printed mazes, and above their answers."""

from solver.rules import rulebook
from solver.rules.book import Rulebook
from ui.editing.maze_data import MazeData
from ui.paper.page import Paragraphs, Sentence
from ui.paper.question import has_needed_marks, main_question, rules_of
from ui.parts.print.jobs import DrawingChoices, DrawnMazes, Entries, Figure
from ui.parts.print.order_words import order_question


def question_of(
    maze: MazeData, choices: DrawingChoices, drawn: DrawnMazes, is_strip_short: bool
) -> Paragraphs:
    """Return the task that stands above the mazes."""
    task, goal = choices["task"], rulebook(maze["rules"]).goal
    entries = drawn["figures"][0]["entries"]
    if entries:
        on_strip = _on_strip("print.keep_", entries, choices, goal)
        if is_strip_short:
            on_strip += _sentences("print.boxes_run_out")
        return order_question(maze, choices["search"]) + [on_strip]
    if task == "distances":
        rules = [
            rule for rule in rules_of(maze) if rule[0] not in ("paper.rule_edge", "paper.edge_and_turns")
        ]
        return [_sentences(_in_unit("print.distances", maze)), _plain_marks(maze, "LE") + rules]
    if task == "times" and goal == "spread":
        return [_sentences("print.times_spread", "print.times_answer"), rules_of(maze)]
    if task == "times":
        return [_sentences("print.times_fire"), _sentences("print.fire_spreads")]
    words = main_question(maze, drawn["is_timed"])
    if not has_needed_marks(maze):
        return words
    if drawn["thin"] and drawn["is_timed"]:
        words[1] += _sentences("paper.dots")
    if not drawn["is_timed"] and is_blocked(drawn):
        words[0] += _sentences("paper.or_none")
    if drawn["formula"]:
        words[0].append(("print.judge", {"problem": maze["problem"], "formula": drawn["formula"]}))
    return words


def key_of(
    maze: MazeData, choices: DrawingChoices, drawn: DrawnMazes, is_strip_short: bool
) -> list[Sentence]:
    """Return the sentences that explain how to read the answer key."""
    task, book = choices["task"], rulebook(maze["rules"])
    if task == "route":
        return _route_key(book, drawn["figures"])
    if task == "times":
        return _sentences("print.key_times_spread" if book.goal == "spread" else "print.key_times_fire")
    entries = drawn["figures"][0]["entries"]
    if entries:
        opening = "print.key_order" if book.goal == "way_out" else "print.key_order_flood"
        words = [(opening, {"search": choices["search"]})] + _on_strip(
            "print.key_", entries, choices, book.goal
        )
        return words + _sentences("print.key_boxes_run_out") if is_strip_short else words
    if task == "regions" and "terrain" in book.names:
        return _sentences("print.key_regions", "print.key_digits")
    return _sentences(_in_unit("print.key_distances", maze) if task == "distances" else "print.key_" + task)


def _on_strip(prefix: str, entries: Entries, choices: DrawingChoices, goal: str) -> list[Sentence]:
    """Return the sentence with this prefix on a queue, a stack, or a heap and what it ranks its cells by."""
    rank = choices["search"] if goal == "way_out" else "dijkstra"
    return [(prefix + entries["frontier"], {"rank": rank})]


def _route_key(book: Rulebook, figures: list[Figure]) -> list[Sentence]:
    """Return how to read the routes, and the fire's times if any are shown."""
    keys, legs = [], max([figure["legs"] for figure in figures])
    if legs > 1:
        keys.append("print.key_lever" if book.is_classic else "print.key_legs")
    if book.breaks:
        keys.append("print.key_breaks")
    if book.has_knights_moves:
        keys.append("print.key_jumps")
    others = "print.key_route" if book.counts_moves else "print.key_route_timed"
    of_route = _sentences(*keys + [others]) if legs else []
    has_times = any(figure["has_times"] for figure in figures)
    return _sentences("print.key_fire") + of_route if has_times else of_route


def answer_of(maze: MazeData, figure: Figure, is_timed: bool) -> list[Sentence]:
    """Return what is written beside one maze's answer."""
    cost, goal = figure["cost"], rulebook(maze["rules"]).goal
    if cost is not None and goal == "regions":
        return [("print.regions", {"count": cost})]
    words: list[Sentence] = []
    if cost is not None and cost < 0:
        words = _sentences("print.never" if goal == "spread" else "print.no_way")
    elif cost is not None and is_timed:
        words = [(_in_unit("print.takes", maze), {"cost": cost})]
    if figure["answer_formula"]:
        words.append(("problem.reckoning", {"reckoning": figure["answer_formula"]}))
    return words


def is_blocked(drawn: DrawnMazes) -> bool:
    """Tell whether any of the mazes has the answer -1."""
    return -1 in [figure["cost"] for figure in drawn["figures"]]


def _plain_marks(maze: MazeData, letters: str) -> list[Sentence]:
    """Return the sentence that these marks count as plain floor, if the maze has any of them."""
    marks = [letter for letter in letters if maze["cells"].find(letter.encode()) >= 0]
    return [("print.plain_marks", {"marks": "/".join(marks)})] if marks else []


def _in_unit(key: str, maze: MazeData) -> str:
    """Return the key of a message that speaks of seconds, or of its twin where every move costs one."""
    return key + "_moves" if rulebook(maze["rules"]).counts_moves else key


def _sentences(*keys: str) -> list[Sentence]:
    return [(key, {}) for key in keys]
