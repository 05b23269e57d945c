"""Runs a Python solution, each time in a new module. The command line and the page's worker share this."""

import ast
import io
import json
import math
import numbers
import random
import re
import reprlib
import sys
import traceback
import types
import warnings
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from solver.languages.harness.process import (
    MOST_OUTPUT,
    MOST_PRINTED_BYTES,
    Exited,
    Output,
    Process,
    replaced,
)
from solver.languages.harness.recursion import LEETCODE_CALLS, USUAL_CALLS, RecursionLimit, drop_traceback

FILE = "<solution>"
# The kind, the line or 0, and the text of an outcome: see Outcome in solver/checker/trials.py.
Result = tuple[str, int, str]
# What LeetCode imports for a method. The last puts back `pow` and `open`.
LIBRARIES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator"
    " io sys json typing builtins"
)
# LeetCode has these too, from a package.
SORTED_CONTAINERS = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet")
# Memory that runs out so many calls deep has gone into the calls.
DEEP_CALLS = 10_000
# Only on an input of over so many characters can right code outgrow a stack.
LONG_INPUT = 1000
# How many lists may lie inside each other in a function's result.
MOST_DEPTH = 20
IS_IN_BROWSER = sys.platform == "emscripten"


def input_in(line: str) -> str:
    """Return the input that a line stands for: see `harness_line` in solver/checker/trials.py."""
    return line.replace("|", "\n").replace("\x01", "|")


def _is_own_test(statement: ast.stmt, name: str) -> bool:
    """Return whether a top-level statement calls the solution, which would spoil a case's first state."""
    parts = list(ast.walk(statement))
    if any(isinstance(part, ast.FunctionDef | ast.ClassDef | ast.Lambda) for part in parts):
        return False
    called = [part.func for part in parts if isinstance(part, ast.Call)]
    return any(name in (getattr(each, "id", None), getattr(each, "attr", None)) for each in called)


def _describe(error: BaseException, limit: RecursionLimit) -> Result:
    """Return the outcome for an exception from code that ran under this limit. It loses its traceback."""
    lines = _lines(error)
    line = lines[-1] if lines else 0
    depth = drop_traceback(error)
    if isinstance(error, RecursionError):
        if limit.was_met_at(depth):
            return "recursion", line, limit.description()
        return "stack", line, "stack overflow"
    if isinstance(error, MemoryError):
        # Python's calls lie in its memory, of which a browser has less than a judge.
        is_stack = IS_IN_BROWSER and depth > DEEP_CALLS
        return ("stack", line, "stack overflow") if is_stack else ("memory", 0, "")
    if isinstance(error, Exited):
        return "crash", line, error.fault
    if isinstance(error, FileNotFoundError):
        return "file", line, _one_line(str(error.filename))
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, ModuleNotFoundError):
        # No fault of the search, wherever it is imported. Pyodide's own words advise installing it.
        return "module", line, str(error.name or text).split("\n")[0]
    return "crash", line, _one_line(text)


def _lines(error: BaseException) -> list[int]:
    """Return the lines of the person's code in an exception's traceback, the outermost first."""
    frames = traceback.walk_tb(error.__traceback__)
    return [line for frame, line in frames if frame.f_code.co_filename == FILE]


def _one_line(text: str) -> str:
    """Return a text as one short line, without the addresses that differ from run to run."""
    return " ".join(re.sub(r" at 0x\w+", "", text[:1000]).split())


def _is_whole_number(value: Any) -> bool:
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    return is_number and abs(value) < 2**63 and value == int(value)


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _plain(value: Any, depth: int) -> Any:
    """Return a simple value, or lists of them `depth` deep, fit for JSON. Raise TypeError for the rest."""
    if depth and _is_list(value):
        return [_plain(item, depth - 1) for item in value]
    if _is_whole_number(value):
        return int(value)
    if isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise TypeError


def _returned(value: Any, result_type: str) -> Result:
    """Return the outcome for a function's answer: its JSON if it has the type, or else a description."""
    if result_type == "int":
        has_type = _is_whole_number(value)
    elif result_type == "any":
        has_type = value is not None
    else:
        has_type = _is_list(value) and (result_type == "in_place" or all(map(_is_whole_number, value)))
    if has_type:
        with suppress(TypeError, ValueError):
            return "returned", 0, json.dumps(_plain(value, MOST_DEPTH), separators=(",", ":"))
    shortener = reprlib.Repr()
    shortener.maxother = 200  # Or it would cut an address in two, where _one_line could not find it.
    return "value", 0, _one_line(shortener.repr(value))


class Subject:
    """The Python solution under test. `brief` is `Language.harness_brief`, and `emit` gets what it prints."""

    _own_depth = 0  # How many calls deeper than the code the tracer goes.

    def __init__(self, source: str, brief: str, emit: Callable[[bytes], object]) -> None:
        self._emit = emit
        self._style, self._name, self._result_type, self._declaration = brief.split("|")
        self._given: dict[str, Any] = {"__file__": "solution.py"}
        if self._style == "method":
            for library in LIBRARIES.split():
                exec(f"from {library} import *; import {library}", self._given)
        self._refusal: Result | None = None
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(source, FILE)
                tree.body = [statement for statement in tree.body if not _is_own_test(statement, self._name)]
                self._code = compile(self._prepared(tree), FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self._refusal = "syntax", getattr(error, "lineno", 0) or 0, getattr(error, "msg", str(error))
            return
        needed = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
        ends = [statement.end_lineno or 0 for statement in tree.body if isinstance(statement, needed)]
        self._last_definition = max(ends, default=0)

    def _prepared(self, tree: ast.Module) -> ast.Module:
        """Return the tree to compile. The tracer adds its probes here."""
        return tree

    def call(self, line: str, listen: bool = True) -> Result:
        """Run one case, whose input is one line. A function prints only if we `listen`."""
        if self._refusal:
            return self._refusal
        is_program = self._style == "program"
        room = MOST_PRINTED_BYTES if listen else 0
        output = Output(self._emit, MOST_OUTPUT if is_program else room)
        name = "__main__" if is_program else "solution"
        module = sys.modules[name] = types.ModuleType(name)
        vars(module).update(self._given, print=output.print)
        random.seed(0)
        calls = LEETCODE_CALLS if self._style == "method" else USUAL_CALLS
        other_calls = self._own_depth + sum(1 for _ in traceback.walk_stack(sys._getframe()))
        limit = self._limit = RecursionLimit(calls, other_calls, len(line))
        run = self._run_program if is_program else self._call_function
        try:
            with replaced(sys, setrecursionlimit=limit.set, getrecursionlimit=limit.get):
                return run(module, line, output)
        finally:
            vars(module).clear()

    def _run_program(self, module: types.ModuleType, line: str, output: Output) -> Result:
        process, result = Process(output), ("finished", 0, "")
        try:
            process.run(self._code, vars(module), input_in(line))
        except BaseException as error:
            result = _describe(error, self._limit)
        return ("file", *process.local_file) if process.local_file else result

    def _call_function(self, module: types.ModuleType, line: str, output: Output) -> Result:
        stdout = output.as_text()
        with replaced(sys, stdin=io.TextIOWrapper(io.BytesIO()), stdout=stdout, stderr=stdout):
            try:
                if refusal := self._load(vars(module)):
                    return refusal
                owner = module.Solution() if self._style == "method" else module
                arguments = json.loads("[" + input_in(line) + "]")
                value = getattr(owner, self._name)(*arguments)
                if (self._style, self._result_type) == ("method", "any") and isinstance(value, deque | set):
                    value = list(value)  # LeetCode takes these for a list.
                answer = arguments[0] if self._result_type == "in_place" else value
                return _returned(answer, self._result_type)
            except BaseException as error:
                result = _describe(error, self._limit)
                lack = self._lack_behind(error, result[0], line) if self._style == "method" else None
                return ("unsupported", result[1], lack) if lack else result

    def _lack_behind(self, error: BaseException, kind: str, line: str) -> str | None:
        """Return what LeetCode has and this Python lacks, if that is why a method failed on this input."""
        if isinstance(error, NameError) and error.name in SORTED_CONTAINERS:
            return error.name
        if kind == "stack" and len(line) > LONG_INPUT and not IS_IN_BROWSER:
            return "deep recursion through a built-in function"
        return None

    def _load(self, names: dict[str, Any]) -> Result | None:
        """Run the code's top level. Return why its solution cannot be called, if it cannot."""

        def find() -> object:
            return (
                getattr(names.get("Solution"), self._name, None)
                if self._style == "method"
                else names.get(self._name)
            )

        try:
            exec(self._code, names)
        except MemoryError:
            raise
        except BaseException as error:
            lines = _lines(error)
            # What follows the last definition is the person's own test, which may want input or may fail.
            if find() is None or not lines or lines[0] <= self._last_definition:
                kind, line, text = _describe(error, self._limit)
                return kind if kind in ("module", "file") else "load", line, text
        return None if callable(find()) else ("missing", 0, self._declaration)
