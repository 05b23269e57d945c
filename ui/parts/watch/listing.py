"""A strategy's source, which the build has written into the markup."""

from typing import TypedDict


class ShownListing(TypedDict):
    lines: dict[str, list[str]]  # By language. Only the comments differ.
    line_of_step: dict[str, int]
