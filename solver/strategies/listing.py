"""A strategy's source as a learner sees it: without its `yield`s and annotations, and still runnable."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from types import ModuleType

from solver.strategies import Strategy, walking

_CONDITION = re.compile(r"  # \[(under|unless) (\w+)\]$")
_RULE_TEST = re.compile(r' *(if|elif) "(\w+)" in unshown\.rules:')


class Listing:
    """The source of one strategy. `lines` has its functions, and then the shared ones that they call.

    `conditions` says when each line is shown: "unless knight, under diagonal", or "" for always.

    >>> from solver.strategies import STRATEGIES
    >>> Listing(STRATEGIES["dfs"]).lines[:2]
    ['def dfs(maze):', '    return leg_by_leg(maze, depth_first)']
    """

    def __init__(self, strategy: Strategy) -> None:
        module = sys.modules[strategy.search.__module__]
        self.lines: list[str] = []
        self.conditions: list[str] = []
        # For the line of each `yield` in the strategy's file, the index of the line that did that step.
        self.line_of_step: dict[int, int] = {}
        if strategy.is_plain:
            self._show("from collections import deque", "")
            self._show("", "")
        self._add(module, module)
        self._add(walking, module)
        self._take_out_conditions()

    def _take_out_conditions(self) -> None:
        """Move each condition in a comment to `conditions`, and give it to the block under that line too."""
        condition, depth = "", 0
        for index, line in enumerate(self.lines):
            indent = len(line) - len(line.lstrip())
            if found := _CONDITION.search(line):
                self.lines[index] = line[: found.start()]
                condition, depth = " ".join(found.groups()), indent
            elif indent <= depth:
                condition = ""
            self.conditions[index] = self.conditions[index] or condition

    def _show(self, line: str, condition: str) -> None:
        self.lines.append(line)
        self.conditions.append(condition)

    def _add(self, module: ModuleType, user: ModuleType) -> None:
        """Add the functions of a module that `user` defines or imports."""
        source = inspect.getsource(module)
        for function in ast.parse(source).body:
            if isinstance(function, ast.FunctionDef) and hasattr(user, function.name):
                self._add_function(function, source.split("\n"))

    def _add_function(self, function: ast.FunctionDef, source: list[str]) -> None:
        names = ", ".join(argument.arg for argument in function.args.args)
        found = _CONDITION.search(source[function.lineno - 1])
        comment = found[0] if found else ""
        if self.lines and self.lines[-1]:
            self._show(comment, "")  # A blank line, which comes and goes with the function.
        self._show(f"def {function.name}({names}):{comment}", "")
        nodes = list(ast.walk(function))
        yields = {node.lineno for node in nodes if isinstance(node, ast.Yield)}
        annotated = {node.lineno: node.annotation for node in nodes if isinstance(node, ast.AnnAssign)}
        body = range(function.lineno + 1, (function.end_lineno or 0) + 1)
        for number, line, condition in _without_unshown([(number, source[number - 1]) for number in body]):
            if number in yields:
                # A yield stands after the statement that it reports, but before a return.
                is_last = source[number].lstrip().startswith("return")
                self.line_of_step[number] = len(self.lines) - (0 if is_last else 1)
                continue
            if number in annotated:
                line = line.replace(": " + ast.unparse(annotated[number]), "", 1)
            self._show(line.replace("yield from ", ""), condition)


def _without_unshown(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str, str]]:
    """Yield the number, text and condition of each numbered line, without those that name `unshown`.

    The block under a test of `unshown.rules` moves to the test's place. Such tests do not nest.
    """
    tested: list[str] = []  # The rules of the `if` and the `elif`s so far.
    condition, depth = "", 0
    for number, line in lines:
        indent = len(line) - len(line.lstrip())
        if test := _RULE_TEST.fullmatch(line):
            tested = tested if test[1] == "elif" else []
            condition = ", ".join([*("unless " + rule for rule in tested), "under " + test[2]])
            tested, depth = [*tested, test[2]], indent
        elif tested and line == " " * depth + "else:":
            condition = ", ".join("unless " + rule for rule in tested)
        elif "unshown." not in line:
            if indent <= depth:
                tested, condition = [], ""
            yield number, line[4:] if condition else line, condition
