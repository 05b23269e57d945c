"""The strategies' source, which the build has written into the markup."""

from typing import TypedDict

from solver.rules.book import Rulebook


class ShownListing(TypedDict):
    """The source of one version of a strategy."""

    name: str  # Its description is the message "watch.about_" + name.
    goal: str
    rules: list[str]  # Those that it takes.
    is_over_cells: bool  # It looks for a way out, and marks a cell as visited whatever is held.
    lines: dict[str, list[str]]  # By language. Only the comments differ.
    conditions: list[str]  # When each line is shown: "unless knight, under diagonal", or "" for always.
    line_of_step: dict[str, int]  # For the line of each `yield`, the index of the line to highlight.
    # By problem and language, what to replace in the lines so that they return the judge's answer.
    rewordings: dict[str, dict[str, dict[str, str]]]


def listing_for(versions: list[ShownListing], book: Rulebook) -> ShownListing | None:
    """Return the first version of a strategy that takes these rules, or None if none does."""
    for version in versions:
        if version["goal"] == book.goal and not book.rules_outside(version["rules"]):
            return version
    return None


def shown_indexes(listing: ShownListing, book: Rulebook) -> list[int]:
    """Return the indexes of the lines that are shown under these rules."""
    return [index for index, condition in enumerate(listing["conditions"]) if _holds(condition, book)]


def shown_lines(listing: ShownListing, book: Rulebook, problem: str, language: str) -> list[str]:
    """Return the lines that are shown under these rules, and under the problem with this id, if any."""
    lines = [listing["lines"][language][index] for index in shown_indexes(listing, book)]
    for old, new in listing["rewordings"].get(problem, {}).get(language, {}).items():
        lines = [line.replace(old, new) for line in lines]
    return lines


def _holds(condition: str, book: Rulebook) -> bool:
    clauses = [clause.split() for clause in condition.split(",") if clause]
    return all((rule in book.names) == (word == "under") for word, rule in clauses)
