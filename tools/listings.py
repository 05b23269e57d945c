"""The strategies' source as Watch shows it, in each language, for the build to write into Watch's markup."""

import json
import re
from functools import cache

from solver.strategies import STRATEGIES, Strategy
from solver.strategies.listing import Listing
from tools.imports import read
from tools.project import ToolError
from ui.parts.watch.listing import ShownListing

KOREAN = "ui/parts/watch/comments.json"
# The words of a comment, or of a docstring on one line.
REMARK = re.compile(r'(?<=# ).+|(?<=""").+(?=""")')


@cache
def listings() -> dict[str, ShownListing]:
    """By the strategy's name. What takes its place on a maze with rules is under NAME_ruled."""
    ruled = {name + "_ruled": strategy.ruled for name, strategy in STRATEGIES.items() if strategy.ruled}
    return {name: _shown(strategy) for name, strategy in (STRATEGIES | ruled).items()}


def _shown(strategy: Strategy) -> ShownListing:
    listing, korean = Listing(strategy), json.loads(read(KOREAN))
    try:
        translated = [REMARK.sub(lambda remark: korean[remark[0]], line) for line in listing.lines]
    except KeyError as missing:
        raise ToolError(f"Watch shows the comment {missing}. Add it in Korean to {KOREAN}.") from None
    return {
        "lines": {"en": listing.lines, "ko": translated},
        "line_of_step": {str(key): at for key, at in listing.line_of_step.items()},
    }
