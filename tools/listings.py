"""The strategies' source as Watch shows it, in each language, for the build to write into Watch's markup."""

import json
import re
from collections.abc import Iterable
from functools import cache

from solver.problems import PROBLEMS
from solver.problems.scoring import RouteScoring
from solver.rules.table import RULES
from solver.strategies import STRATEGIES, Strategy
from solver.strategies.listing import Listing
from tools.imports import read
from tools.project import ToolError
from ui.parts.watch.listing import ShownListing

KOREAN = "ui/parts/watch/comments.json"
# The words of a comment, or of a docstring on one line.
REMARK = re.compile(r'(?<=# ).+|(?<=""").+(?=""")')


@cache
def listings() -> dict[str, list[ShownListing]]:
    """Return each strategy's listings by its name, one for each version."""
    found = {}
    for name, strategy in STRATEGIES.items():
        found[name] = [_shown(name, strategy)]
        for version in strategy.versions[1:]:  # Each is named after its module.
            found[name].append(_shown(version.search.__module__.rpartition(".")[2], version))
    return found


def _shown(name: str, strategy: Strategy) -> ShownListing:
    listing = Listing(strategy)
    return {
        "name": name,
        "goal": strategy.goal,
        "rules": [rule.name for rule in RULES if strategy.takes(rule.name)],
        "is_over_cells": strategy.goal == "way_out" and strategy.sides != "held",
        "conditions": listing.conditions,
        "lines": {"en": listing.lines, "ko": _in_korean(listing.lines)},
        "line_of_step": {str(key): at for key, at in listing.line_of_step.items()},
        "rewordings": _rewordings() if strategy.is_plain else {},
    }


def _rewordings() -> dict[str, dict[str, dict[str, str]]]:
    """Return what to replace in a plain BFS, for each problem whose judge counts in its own way."""
    found = {}
    for problem in PROBLEMS:
        scoring, changes = problem.scoring, {}
        if not isinstance(scoring, RouteScoring):
            continue
        if scoring.unit == "cells":
            changes["# The fewest moves to the exit."] = "# The first cell counts too."
            changes["return distance[r][c]"] = "return distance[r][c] + 1"
        if scoring.no_route != -1:
            changes["return -1"] = "return " + json.dumps(scoring.no_route)
        if changes:
            korean = dict(zip(_in_korean(changes), _in_korean(changes.values()), strict=True))
            found[problem.id] = {"en": changes, "ko": korean}
    return found


def _in_korean(lines: Iterable[str]) -> list[str]:
    korean = json.loads(read(KOREAN))
    try:
        return [REMARK.sub(lambda remark: korean[remark[0]], line) for line in lines]
    except KeyError as missing:
        raise ToolError(f"Watch shows the comment {missing}. Add it in Korean to {KOREAN}.") from None
