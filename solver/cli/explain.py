"""The `explain` command, which says why a maze has its answer."""

import argparse
import json
from itertools import islice
from typing import TYPE_CHECKING

from solver.cli.source import add_source, read_source
from solver.cli.words import CommandError, errors_naming_maze, note, say
from solver.explain import Explanation, explain
from solver.explain.fire import FireFacts
from solver.explain.remarks import Remark, leg_remarks
from solver.generators.difficulty import measure
from solver.maze import Maze
from solver.messages import message
from solver.route import Route, makeup
from solver.stand_ins import AllDigits

if TYPE_CHECKING:
    from solver.problems import Problem

# Of more regions or pockets than this, the report lists only the largest. `--json` has them all.
MOST_AREAS_LISTED = 20
LONGEST_ANSWER_NOTED = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--json", action="store_true", help=say("help.explain_json"))
    parser.add_argument("--difficulty", action="store_true", help=say("help.measure"))


def run(arguments: argparse.Namespace) -> int:
    mazes, problem = read_source(arguments), arguments.problem
    for number, maze in enumerate(mazes, 1):
        if number > 1 and not arguments.json:
            print()
        if problem and problem.notation.has_nothing_to_search(maze):
            reason = _why_no_search(problem, maze)
            if len(mazes) == 1:
                raise reason
            cost = problem.cost(maze)
            remark = message("error." + reason.key, "en", reason.values)
            fields: dict[str, object] = {"moves": cost, "cost": cost, "remarks": [remark]}
            print(json.dumps(fields) if arguments.json else remark)
            continue
        with errors_naming_maze(number, len(mazes)):
            if problem:
                _note_judges_answer(problem, maze)
            explanation = explain(maze)
        if maze.lever is None and not problem and maze.rulebook.is_classic:
            note("no_lever")
        with AllDigits():
            if arguments.json:
                fields = _json_fields(maze, explanation)
                if arguments.difficulty:
                    measured = measure(maze)
                    fields["difficulty"] = measured._asdict() if measured else None
                print(json.dumps(fields))
            else:
                lines = _report_lines(maze, explanation)
                if arguments.difficulty:
                    lines += _difficulty_lines(maze)
                print("\n".join(lines))
    return 0


def _why_no_search(problem: "Problem", maze: Maze) -> CommandError:
    notation, answer = problem.notation, problem.answer(maze)
    if notation.has_corners:
        return CommandError("problem_no_walk", answer=answer)
    return CommandError(
        "problem_on_goal" if notation.starts_on_goal(maze) else "problem_no_exit", answer=answer
    )


def _note_judges_answer(problem: "Problem", maze: Maze) -> None:
    """Say what the judge expects, or where that is long, which command prints it."""
    answer = problem.output((maze,)).strip().replace("\n", " / ")
    if len(answer) > LONGEST_ANSWER_NOTED:
        note("problem_long_answer", problem=problem.id)
    else:
        note("problem_answer", answer=answer)


def _json_fields(maze: Maze, explanation: Explanation) -> dict[str, object]:
    if maze.rulebook.goal != "way_out":
        return _common_fields(maze, explanation) | _flood_fields(explanation)
    route = explanation.route
    if route is None:
        return {
            name: getattr(explanation, name)
            for name in ("moves", "failed_leg", "walls_to_remove", "shortest_routes")
        }
    fields = {"moves": route.moves, **_common_fields(maze, explanation), "failed_leg": route.failed_leg}
    fields |= {"walls_to_remove": explanation.walls_to_remove, "shortest_routes": None}
    if maze.rulebook.has_fire:
        fields["fire"] = _fire_fields(explanation.fire) if explanation.fire else None
    if "jumps" in maze.rulebook.names:
        fields["fewest_jumps"] = explanation.fewest_jumps
    return fields


def _common_fields(maze: Maze, explanation: Explanation) -> dict[str, object]:
    """Return the fields that every maze with rules has."""
    caveat = explanation.removal and explanation.removal.caveat()
    return {
        "cost": explanation.cost,
        "rules": maze.rules,
        "causes": _in_english(explanation.causes),
        "remarks": _in_english(explanation.remarks + ([caveat] if caveat else [])),
    }


def _fire_fields(fire: FireFacts) -> dict[str, object]:
    return {
        "cost_without_fire": fire.plain_route.cost,
        "cut": fire.cut._asdict() if fire.cut else None,
        "closest_call": fire.closest_call._asdict() if fire.closest_call else None,
    }


def _flood_fields(explanation: Explanation) -> dict[str, object]:
    """Return the fields of spreading, or of regions."""
    areas = [area._asdict() for area in explanation.areas()]
    if regions := explanation.regions:
        return {
            "regions": areas,
            "with_diagonal": regions.with_diagonal,
            "without_diagonal": regions.without_diagonal,
        }
    assert explanation.spreading
    way = explanation.spreading.last_way
    return {
        "unreached": explanation.spreading.spreading.unreached_count,
        "pockets": areas,
        "last_cell": way[-1] if way else None,
        "source": way[0] if way else None,
    }


def _report_lines(maze: Maze, explanation: Explanation) -> list[str]:
    sentences = _in_english(explanation.causes + explanation.remarks)
    if maze.rulebook.goal != "way_out":
        name = "Regions" if explanation.regions else "Time"
        return [f"{name}: {explanation.cost}", *sentences, *_area_lines(explanation)]
    route = explanation.route
    if route is None:
        return (
            _blocked_lines(explanation, maze.lever is not None)
            if explanation.failed_leg
            else _solved_lines(explanation)
        )
    if route.failed_leg:
        return ["Cost: -1", *sentences, *_removal_lines(explanation)]
    return [*_cost_lines(maze, route), *sentences, message("why.classic_routes", "en", {})]


def _cost_lines(maze: Maze, route: Route) -> list[str]:
    legs = _in_english(leg_remarks(route))
    parts = [message(key, "en", values) for key, values in makeup(route, maze.rulebook)]
    return [f"Cost: {route.cost} = {' + '.join(legs)}", "Made of: " + ", ".join(parts)]


def _area_lines(explanation: Explanation) -> list[str]:
    """List the largest regions or pockets, each by its size and its first cell."""
    areas = explanation.areas()
    lines = [
        f"  size {size} at row {row}, column {column}"
        for (row, column), size in islice(areas, MOST_AREAS_LISTED)
    ]
    if more := sum(1 for _ in areas):
        lines.append(f"  and {more} more")
    return lines


def _in_english(remarks: list[Remark]) -> list[str]:
    return [message(key, "en", values) for key, values in remarks]


def _difficulty_lines(maze: Maze) -> list[str]:
    measured = measure(maze)
    return [message("difficulty.measure", "en", measured._asdict())] if measured else []


def _blocked_lines(explanation: Explanation, has_lever: bool) -> list[str]:
    origin = "lever" if has_lever and explanation.failed_leg == "exit" else "start"
    return [
        f"Moves: -1 (no way from the {origin} to the {explanation.failed_leg})",
        *_removal_lines(explanation),
    ]


def _removal_lines(explanation: Explanation) -> list[str]:
    assert explanation.removal is not None
    walls, caveat = explanation.removal.walls, explanation.removal.caveat()
    heading = _in_english([caveat]) if caveat else [f"Fewest walls to remove: {len(walls)}"]
    return heading + [f"  row {row}, column {column}" for row, column in walls]


def _solved_lines(explanation: Explanation) -> list[str]:
    def by_leg(legs: list[int], sign: str) -> str:
        return f" = {legs[0]} to the lever {sign} {legs[1]} to the exit" if len(legs) == 2 else ""

    return [
        f"Moves: {explanation.moves}{by_leg(explanation.leg_moves, '+')}",
        f"Shortest routes: {explanation.shortest_routes}{by_leg(explanation.leg_routes, 'x')}",
        f"Cells on a shortest route: {explanation.cells_on_routes}",
    ]
