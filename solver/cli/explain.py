"""Say why: which leg fails and the fewest walls to remove, or how many shortest routes there are."""

import argparse
import json

from solver.cli.source import add_source, read_source
from solver.cli.words import CommandError, note, say
from solver.explain import Explanation, all_digits, explain
from solver.generators.difficulty import measure
from solver.maze import Maze
from solver.messages import message
from solver.route import makeup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--json", action="store_true", help=say("help.explain_json"))
    parser.add_argument("--difficulty", action="store_true", help=say("help.measure"))


def run(arguments: argparse.Namespace) -> int:
    for number, maze in enumerate(read_source(arguments)):
        if problem := arguments.problem:
            answer = problem.answer(maze)
            if not problem.is_walk(maze):
                raise CommandError("problem_no_walk", answer=answer)
            note("problem_answer", answer=answer)
        found = explain(maze)
        if maze.lever is None and not problem and not found.route:
            note("no_lever")
        with all_digits():
            if arguments.json:
                fields = _fields(maze, found)
                if arguments.difficulty:
                    measured = measure(maze)
                    fields["difficulty"] = measured._asdict() if measured else None
                print(json.dumps(fields))
            else:
                lines = _lines(maze, found) + (_difficulty(maze) if arguments.difficulty else [])
                print("\n".join([""] + lines if number else lines))
    return 0


def _fields(maze: Maze, found: Explanation) -> dict[str, object]:
    route = found.route
    if route is None:
        return {
            name: getattr(found, name)
            for name in ("moves", "failed_leg", "walls_to_remove", "shortest_routes")
        }
    return {
        "moves": route.moves,
        "cost": route.cost,
        "rules": maze.rules,
        "failed_leg": route.failed_leg,
        "causes": _causes(found),
        "walls_to_remove": None,
        "shortest_routes": None,
    }


def _lines(maze: Maze, found: Explanation) -> list[str]:
    route = found.route
    if route is None:
        return _blocked(found, maze.lever is not None) if found.failed_leg else _solved(found)
    if route.failed_leg:
        return ["Cost: -1", *_causes(found), message("why.classic_walls", "en", {})]
    legs = [
        message("made.leg", "en", {"cost": cost, "piece": goal})
        for cost, goal in zip(route.leg_costs, route.goals, strict=True)
    ]
    parts = [message(key, "en", values) for key, values in makeup(route, maze.rulebook)]
    lines = [f"Cost: {route.cost} = {' + '.join(legs)}", "Made of: " + ", ".join(parts)]
    return [*lines, message("why.classic_routes", "en", {})]


def _causes(found: Explanation) -> list[str]:
    return [message(key, "en", values) for key, values in found.causes]


def _difficulty(maze: Maze) -> list[str]:
    measured = measure(maze)
    return [message("difficulty.measure", "en", measured._asdict())] if measured else []


def _blocked(found: Explanation, has_lever: bool) -> list[str]:
    origin = "lever" if has_lever and found.failed_leg == "exit" else "start"
    return [
        f"Moves: -1 (no way from the {origin} to the {found.failed_leg})",
        f"Fewest walls to remove: {len(found.walls_to_remove)}",
        *(f"  row {row}, column {column}" for row, column in found.walls_to_remove),
    ]


def _solved(found: Explanation) -> list[str]:
    def by_leg(legs: list[int], sign: str) -> str:
        return f" = {legs[0]} to the lever {sign} {legs[1]} to the exit" if len(legs) == 2 else ""

    return [
        f"Moves: {found.moves}{by_leg(found.leg_moves, '+')}",
        f"Shortest routes: {found.shortest_routes}{by_leg(found.leg_routes, 'x')}",
        f"Cells on a shortest route: {found.cells_on_routes}",
    ]
