"""The strategies' source as Watch shows it, in each language, for the build to write into Watch's markup."""

import json
import re
from functools import cache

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
    listing, korean = Listing(strategy), json.loads(read(KOREAN))
    try:
        translated = [REMARK.sub(lambda remark: korean[remark[0]], line) for line in listing.lines]
    except KeyError as missing:
        raise ToolError(f"Watch shows the comment {missing}. Add it in Korean to {KOREAN}.") from None
    return {
        "name": name,
        "goal": strategy.goal,
        "rules": [rule.name for rule in RULES if strategy.takes(rule.name)],
        "is_over_cells": strategy.goal == "way_out" and strategy.sides != "held",
        "conditions": listing.conditions,
        "lines": {"en": listing.lines, "ko": translated},
        "line_of_step": {str(key): at for key, at in listing.line_of_step.items()},
    }
