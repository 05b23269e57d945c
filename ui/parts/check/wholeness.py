"""Tells a whole solution from a piece of one, and which problems it may be for."""

import js

from solver.problems import Problem

_READS = r"input\(|stdin|open\(0|require\(|\bmain ?\(|readLine\("
_PRINTS = r"print|\bcout\b|\bputs\b|console\.|write"
# A keyword, or the type that a function returns.
_BEFORE_A_DEFINITION = r"\b(?:def|function|fun|func|int|long|auto|void|int ?\[\]|vector<int>)"
# How a solution begins on Programmers, and on LeetCode.
_ANY_FUNCTION = (
    r"^(?:\S.*[ *&])?solution ?(?:\(.*[:{]|\(.*\)\s*\{|=[^=])|^class Solution\b|^var \w+ = function"
)


def has_match(text: str, pattern: str) -> bool:
    """Return whether a pattern occurs in a text, by JavaScript's regular expressions."""
    return bool(js.RegExp.new(pattern, "m").test(text))


def is_whole(text: str, problem: Problem) -> bool:
    """Return whether code defines the problem's function, or reads and prints as its program has to."""
    if problem.signature.is_program:
        return has_match(text, _READS) and has_match(text, _PRINTS)
    name = problem.signature.name
    return has_match(text, _BEFORE_A_DEFINITION + rf"\s+{name}\b|\b{name}\s*=[^=]")


def is_any_solution(text: str) -> bool:
    """Return whether code is a whole solution of some problem, which need not be listed."""
    return has_match(text, _ANY_FUNCTION) or (has_match(text, _READS) and has_match(text, _PRINTS))
