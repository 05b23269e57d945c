"""The jobs of Print: making a set of mazes, and drawing each maze with its answer and its QR code."""

from collections.abc import Generator
from typing import NamedTuple, TypedDict

from solver import link
from solver.drawing.flood_values import fire_values
from solver.drawing.shown_answer import answer_to_show
from solver.explain.judged import asks_for_more, judges_wording
from solver.generators.variants import as_share
from solver.maze import Maze
from solver.problems import chosen_problem
from solver.qr import qr_svg, squares_across
from solver.rules import rulebook
from solver.rules.book import FIRE
from solver.rules.classic import START, WALL
from solver.search import find_route, solve
from solver.sheets.exercises import distance_key, time_key
from solver.sheets.picture import PictureFile, can_be_thin, picture_of
from solver.sheets.search_order import search_order, search_to_watch
from ui.editing.maze_data import MazeData, data_of, data_of_link, maze_of
from ui.engine.wire import RawBytes
from ui.parts.print.sets import new_mazes, page_traits
from ui.recipe.recipe import Recipe


class DrawingChoices(TypedDict):
    """The choices that the engine needs in order to draw the mazes."""

    task: str  # One of those in tasks.py.
    search: str
    thin: bool  # If the mazes allow it.
    answers: bool
    page: str  # The address that QR codes lead to, or empty for none.
    is_small: bool  # Whether mazes share a page.
    most_squares: int  # Across a QR code.


class Entries(TypedDict):
    """What a search's strip holds: every cell that is added, in order."""

    frontier: str  # What the strip is: "queue", "stack" or "heap".
    cells: list[str]  # Each as "(row, column)".
    ranks: list[str]  # What a heap ranks each by. In a queue or a stack they are empty.
    waiting: list[int]  # The places of those that are never taken.
    most: int  # How many there could be, for all that the maze shows: one for each open cell.


class Figure(TypedDict):
    """One maze as it is printed: its pictures, its answer and its QR code."""

    media_type: str
    question: RawBytes
    answer: RawBytes | None
    size: list[int]  # The maze's rows and columns.
    span: list[float]  # The pictures' height and width, in cells.
    least_cell_mm: float  # The smallest side of a cell at which the answer can be read.
    entries: Entries | None  # Of the task on a search's order.
    cost: int | None  # The maze's answer, if that is asked for.
    legs: int
    has_times: bool  # Whether the answer's picture has a time in each cell.
    answer_formula: str  # How the judge's answer comes of the cost, if it is not that number.
    code: RawBytes | None
    squares: int  # Across the QR code. With no code, 0 unless it was left out for its size.


class DrawnMazes(TypedDict):
    """The figures of all the mazes, and what they have in common."""

    figures: list[Figure]
    thin: bool
    is_timed: bool
    formula: str  # That makes the judge's answer of the time, such as " + 1".
    judge_asks_more: bool  # Whether the mazes have a problem whose question is not the board's own.


class _Task(NamedTuple):
    """One maze's pictures and answer. With no `answer` it has no key, and with no `cost` none is asked."""

    question: PictureFile
    answer: PictureFile | None = None
    cost: int | None = None
    legs: int = 0
    entries: Entries | None = None


class MadeSet(TypedDict):
    """A set of mazes to print."""

    mazes: list[MazeData]
    links: list[str]  # The same mazes, small enough to keep.


def open_set(links: list[str]) -> MadeSet:
    """Return the set that was kept as these links."""
    return {"mazes": [data_of_link(each) for each in links], "links": links}


def make_set(recipe: Recipe, count: int, seed: int) -> Generator[float, None, MadeSet]:
    """Make `count` mazes of a recipe, no two alike, and yield the progress."""
    mazes = yield from new_mazes(recipe, count, seed)
    return {
        "mazes": [data_of(maze, recipe["problem"]) for maze in mazes],
        "links": [link.encode(maze, recipe["problem"]) for maze in mazes],
    }


def open_in_groups(links_and_names: list[tuple[str, str]]) -> list[list[MazeData]]:
    """Return the mazes of some links, each with its name as its title, in groups that can share a page."""
    groups: dict[object, list[MazeData]] = {}
    for text, name in links_and_names:
        opened = data_of_link(text)
        maze, problem = maze_of(opened), opened["problem"]
        groups.setdefault((problem, page_traits(maze)), []).append(data_of(maze, problem, name))
    return list(groups.values())


def draw_groups(
    groups: list[tuple[list[MazeData], DrawingChoices]],
) -> Generator[float, None, list[DrawnMazes]]:
    """Draw each group of mazes by its own choices, and yield the progress."""
    drawn = []
    for number, (mazes, choices) in enumerate(groups):
        drawn.append(
            (yield from as_share(draw(mazes, choices), number / len(groups), (number + 1) / len(groups)))
        )
    return drawn


def draw(mazes: list[MazeData], choices: DrawingChoices) -> Generator[float, None, DrawnMazes]:
    """Draw each maze's question and answer, and yield the progress."""
    thin = choices["thin"] and all(can_be_thin(maze_of(each)) for each in mazes)
    is_timed = not thin or bool(mazes[0]["problem"]) or not rulebook(mazes[0]["rules"]).is_classic
    figures = []
    for number, data in enumerate(mazes):
        yield number / len(mazes)
        figures.append(_figure(data, choices, thin, is_timed))
    problem = chosen_problem(mazes[0]["problem"])
    formula = problem.scoring.formula(2).removeprefix("2").partition(" =")[0] if problem else ""
    return {
        "figures": figures,
        "thin": thin,
        "is_timed": is_timed,
        "formula": formula,
        "judge_asks_more": asks_for_more(problem),
    }


def _figure(data: MazeData, choices: DrawingChoices, thin: bool, is_timed: bool) -> Figure:
    maze, problem = maze_of(data), chosen_problem(data["problem"])
    is_marked = maze.has_needed_marks()
    if choices["task"] == "route":
        task = _route_task(maze, choices, thin, is_timed) if is_marked else _unmarked(maze, choices, thin)
    elif choices["task"] in ("spread", "regions"):
        task = _flood_task(maze, choices)
    elif choices["task"] == "order":
        task = _order_task(maze, choices["search"])
    else:
        task = _times_task(maze, choices["task"])
    code, squares = "", 0
    # A code leads to a search in Watch, or else to Play, which only a way out has.
    if choices["page"] and is_marked and (choices["task"] == "order" or maze.rulebook.goal == "way_out"):
        address = f"{choices['page']}#{_code_fragment(maze, data['problem'], choices, thin)}"
        code = qr_svg(address) if len(address) <= link.QR_LIMIT else ""
        squares = squares_across(code) if code else choices["most_squares"] + 1
    return {
        "media_type": task.question.media_type,
        "question": task.question.data,
        "answer": task.answer.data if task.answer and choices["answers"] else None,
        "size": [maze.height, maze.width],
        "span": list(task.question.span),
        "least_cell_mm": (task.answer or task.question).least_cell_mm,
        "entries": task.entries,
        "cost": task.cost,
        "legs": task.legs,
        "has_times": task.answer is not None and task.answer.has_times,
        "answer_formula": "" if task.cost is None else judges_wording(problem, task.cost),
        "code": code.encode() if 0 < squares <= choices["most_squares"] else None,
        "squares": squares,
    }


def _code_fragment(maze: Maze, problem: str, choices: DrawingChoices, thin: bool) -> str:
    """Return the fragment of the link in a maze's QR code: to the task's search in Watch, or else to Play."""
    if choices["task"] != "order":
        return f"tab=play&{'walls=thin&' if thin else ''}{link.encode(maze, problem)}"
    watched, strategy = search_to_watch(maze, choices["search"])
    return f"tab=watch&strategy={strategy}&step=0&{link.encode(watched, problem)}"


def _unmarked(maze: Maze, choices: DrawingChoices, thin: bool) -> _Task:
    return _Task(picture_of(maze, thin, is_small=choices["is_small"]))


def _route_task(maze: Maze, choices: DrawingChoices, thin: bool, is_timed: bool) -> _Task:
    """Return the task of finding the way. Its key shows when each cell catches fire, if there is room."""
    route, is_small, answer = find_route(maze), choices["is_small"], None
    if choices["answers"]:
        shown = None if route.failed_leg else route
        if FIRE in maze.cells:
            answer = picture_of(maze, thin, route=shown, is_small=is_small, flood=fire_values(maze))
        if answer is None or not answer.has_times:
            answer = picture_of(maze, thin, is_timed, shown, is_small=is_small)
    return _Task(picture_of(maze, thin, is_timed, is_small=is_small), answer, route.cost, len(route.steps))


def _flood_task(maze: Maze, choices: DrawingChoices) -> _Task:
    """Return the task of counting the regions, or of finding how long spreading takes."""
    is_small, answer = choices["is_small"], None
    if choices["answers"]:
        answer = picture_of(maze, is_small=is_small, flood=answer_to_show(maze)[1])
    return _Task(picture_of(maze, is_small=is_small), answer, solve(maze).cost)


def _times_task(maze: Maze, name: str) -> _Task:
    """Return the task of filling in the times or the distances. The cells where it all begins have theirs."""
    goal = maze.rulebook.goal
    key = time_key(maze) if name == "times" else distance_key(maze)
    origins = maze.places(FIRE if name == "times" and goal == "way_out" else START)
    given = {cell: key[cell] for cell in origins}
    cost = solve(maze).cost if name == "times" and goal == "spread" else None
    return _Task(picture_of(maze, numbers=given), picture_of(maze, numbers=key), cost)


def _order_task(maze: Maze, search: str) -> _Task:
    """Return the task of numbering the cells in a search's order, with what its strip comes to hold."""
    frontier, added, numbers = search_order(maze, search)
    # The order in which a flood's several sources are taken is for the pupil to work out.
    given = dict.fromkeys(maze.places(START), "1") if maze.rulebook.goal == "way_out" else {}
    entries: Entries = {
        "frontier": frontier,
        "cells": [f"({row}, {column})" for row, column in added],
        "ranks": list(added.values()),
        "waiting": [place for place, cell in enumerate(added) if cell not in numbers],
        "most": len(maze.cells) - maze.cells.count(WALL),
    }
    return _Task(picture_of(maze, numbers=given), picture_of(maze, numbers=numbers), entries=entries)
