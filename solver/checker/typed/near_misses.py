"""Tells when two outputs differ only in a way that some problems allow."""

import math
import re

from solver.checker.reporting import Sentence

# This is LeetCode's tolerance, and no narrower than the other judges' usual ones.
_TOLERANCE = 1e-5
_DECIMAL = re.compile(r"(-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
_ITEM = re.compile(r"[^\s,\[\]]+")


def near_miss(expected: str, got: str) -> Sentence | None:
    """Return the remark on two outputs that are not the same, if they are nearly so.

    >>> near_miss("0.33333", "0.3333333333"), near_miss("[1,2]", "[2,1]"), near_miss("100000", "100001")
    (('typed.other_rounding', {}), ('typed.other_order', {}), None)
    """
    wanted, given = (_DECIMAL.split(" ".join(text.split())) for text in (expected, got))
    # The pieces are, in turn, what lies between the numbers and the numbers.
    if wanted[::2] == given[::2] and all(map(_is_close, wanted[1::2], given[1::2])):
        return "typed.other_rounding", {}
    if _in_order(expected) == _in_order(got) and _ITEM.findall(expected) != _ITEM.findall(got):
        return "typed.other_order", {}
    return None


def _is_close(one: str, other: str) -> bool:
    is_near = math.isclose(float(one), float(other), rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)
    return one == other or ("." in one + other and is_near)


def _in_order(output: str) -> list[str]:
    """Return an output's rows, or the items of its only row, sorted."""
    rows = [row.strip("[] ") for row in re.split(r"\n|\],\[", output)]
    return sorted(rows if len(rows) > 1 else _ITEM.findall(output))
