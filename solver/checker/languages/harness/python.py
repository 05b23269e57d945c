"""Runs a Python solution, each time in a new module. It stands alone: the page's worker runs it too."""

import ast
import io
import json
import numbers
import os
import random
import re
import reprlib
import sys
import tempfile
import threading
import traceback
import types
import warnings
from collections.abc import Callable
from typing import Any

FILE = "<solution>"
# A little more than the checker shows, so that it can tell that there was more.
MOST_PRINTED = 2001
# The kind, the line or 0, and the text: see Outcome.
Result = tuple[str, int, str]
# What LeetCode imports for a method. The last puts back `pow`.
LIBRARIES = (
    "string re collections heapq bisect copy math random itertools functools operator sys typing builtins"
)


if sys.platform == "emscripten":
    # A browser's Python has no threads. A solution starts one for its larger stack, so a call will do.
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None


class Output(io.RawIOBase):
    """Passes on the first of what is printed as it comes, so that it is not lost if the code hangs."""

    name = "<stdout>"

    def __init__(self, emit: Callable[[bytes], object], room: int) -> None:
        self._emit = emit
        self.room = room

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self.room > 0:
            text = bytes(data[: 4 * self.room]).decode(errors="replace")[: self.room]
            self.room -= len(text)
            self._emit(text.encode())
        return len(data)

    def print(self, *values: object, **options: Any) -> None:
        # Formatting a board at every step, only to throw it away, would run into the time limit.
        if self.room > 0 or options.get("file") not in (None, sys.stdout, sys.stderr):
            print(*values, **options)


def _text_stream(output: Output) -> io.TextIOWrapper:
    return io.TextIOWrapper(output, "utf-8", "backslashreplace", "\n", write_through=True)


def _is_own_test(statement: ast.stmt, name: str) -> bool:
    """Whether a top-level statement calls the solution, which would spoil the state that a case starts in."""
    parts = list(ast.walk(statement))
    if any(isinstance(part, ast.FunctionDef | ast.ClassDef | ast.Lambda) for part in parts):
        return False
    called = [part.func for part in parts if isinstance(part, ast.Call)]
    return any(name in (getattr(each, "id", None), getattr(each, "attr", None)) for each in called)


def _describe(error: BaseException, lines: list[int]) -> Result:
    line = lines[-1] if lines else 0
    if isinstance(error, MemoryError):
        return "memory", 0, ""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, ModuleNotFoundError):
        # No fault of the search, wherever it is imported. Pyodide's own words advise installing it.
        return "module", line, str(error.name or text).split("\n")[0]
    return "recursion" if isinstance(error, RecursionError) else "crash", line, _steady(text)


def _lines(error: BaseException) -> list[int]:
    frames = traceback.walk_tb(error.__traceback__)
    return [line for frame, line in frames if frame.f_code.co_filename == FILE]


def _steady(text: str) -> str:
    """One short line, without the addresses that differ from run to run."""
    return " ".join(re.sub(r" at 0x\w+", "", text[:1000]).split())


def _returned(value: Any) -> Result:
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if is_number and abs(value) < 2**63 and value == int(value):
        return "number", 0, str(int(value))
    shortener = reprlib.Repr()
    shortener.maxother = 200  # Or it would cut an address in two, where _steady could not find it.
    return "value", 0, _steady(shortener.repr(value))


def _give_input(text: str) -> None:
    """On descriptor 0 itself, for `open(0)` and `os.read`."""
    with tempfile.TemporaryFile() as file:
        file.write(text.encode())
        file.seek(0)
        copy = os.dup(file.fileno())  # If the last run closed descriptor 0, this file has it, and closes it.
    os.dup2(copy, 0)
    os.close(copy)


class Subject:
    """`call` is as `starters.call_of` gives it."""

    _own_depth = 0  # Of the calls that the tracer makes from the code's deepest.

    def __init__(self, source: str, call: str, emit: Callable[[bytes], object]) -> None:
        self._emit = emit
        self._style, self._name, self._declaration = call.split("|")
        self._given: dict[str, Any] = {"__file__": "solution.py"}
        for library in LIBRARIES.split() if self._style == "method" else ():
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
        """What is compiled. The tracer adds its probes here."""
        return tree

    def call(self, line: str, listen: bool = True) -> Result:
        if self._refusal:
            return self._refusal
        is_program = self._style == "program"
        output = Output(self._emit, MOST_PRINTED if listen or is_program else 0)
        name = "__main__" if is_program else "solution"
        module = sys.modules[name] = types.ModuleType(name)
        vars(module).update(self._given, print=output.print)
        random.seed(0)
        kept = sys.stdin, sys.stdout, sys.stderr
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        sys.stdout = sys.stderr = _text_stream(output)
        # Python's usual thousand, beyond the calls that led here.
        sys.setrecursionlimit(1000 + self._own_depth + sum(1 for _ in traceback.walk_stack(sys._getframe())))
        try:
            if is_program:
                return self._run(vars(module), line.replace("|", "\n"))
            if refusal := self._load(vars(module)):
                return refusal
            owner = module.Solution() if self._style == "method" else module
            return _returned(getattr(owner, self._name)(*json.loads(f"[{line}]")))
        except BaseException as error:
            return _describe(error, _lines(error))
        finally:
            sys.stdin, sys.stdout, sys.stderr = kept
            vars(module).clear()

    def _run(self, names: dict[str, Any], text: str) -> Result:
        _give_input(text)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
        sys.stderr = _text_stream(Output(self._emit, 0))
        try:
            exec(self._code, names)
        except SystemExit as ending:
            if ending.code not in (None, 0):
                raise
        for thread in threading.enumerate():  # A program may do its work in one with a larger stack.
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        return "finished", 0, ""

    def _load(self, names: dict[str, Any]) -> Result | None:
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
                kind, line, text = _describe(error, lines)
                return kind if kind == "module" else "load", line, text
        return None if callable(find()) else ("missing", 0, self._declaration)


def main(path: str, home: str, call: str) -> None:
    token = os.environ.pop("MAZE_ESCAPE_TOKEN")
    inputs, out = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform == "linux":
        import resource

        # The checker watches the memory in use. This catches what is too sudden for it.
        if resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    sys.path.append(home)
    sys.argv[:] = ["solution.py"]
    with open(path, encoding="utf-8") as file:
        subject = Subject(file.read(), call, out.write)

    def say(kind: str, line: int, text: object) -> None:
        out.write(f"\n{token}{kind}\t{line}\t{text}\n".encode(errors="backslashreplace"))

    for line in inputs:
        say("begin", 0, os.getpid())
        say(*subject.call(line.strip()))


if __name__ == "__main__":
    main(*sys.argv[1:])
