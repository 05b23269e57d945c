"""A recorded run: the line of each step, and every container as it was at any step."""

import io
import pickle
from array import array
from collections.abc import Iterator
from typing import Any, NamedTuple

from solver.checker.tracing.errors import TraceError


class _Gone:
    """The type of GONE, the value of a key that is not there."""

    def __repr__(self) -> str:
        return "GONE"


GONE: Any = _Gone()


class RunEnding(NamedTuple):
    """How a recorded run ended. `kind` is an `Outcome`'s, or the limit met: "steps", "bytes" or "seconds"."""

    kind: str
    line: int
    text: str
    printed: str


class Container:
    """One of the code's lists, sets, dicts, objects or scopes, with all its changes.

    `kind` is "sequence", "set", "dict", "object" or "scope". `title` names its type, or a scope's function.
    `harness/mirrors.py` describes its values and changes.
    """

    __slots__ = ("_now", "_undoing", "caller", "changes", "initial", "kind", "made_at", "title")

    def __init__(self, kind: str, title: str, caller: "Container | None", made_at: int, initial: Any) -> None:
        self.kind, self.title, self.caller, self.made_at, self.initial = kind, title, caller, made_at, initial
        self.changes: list[tuple[Any, ...]] = []
        self._now: Any = None
        self._undoing: list[Any] = []

    def at(self, step: int) -> Any:
        """Return the contents at a step, as a list or dict that the next call changes.

        It redoes or undoes only the changes since the step that was last asked for.
        """
        changes, undoing = self.changes, self._undoing
        if not changes:
            return self.initial
        if self._now is None:
            self._now = self.initial.copy()
        now = self._now
        while len(undoing) < len(changes) and changes[len(undoing)][0] <= step:
            undoing.append(apply(now, changes[len(undoing)]))
        while undoing and changes[len(undoing) - 1][0] > step:
            old, change = undoing.pop(), changes[len(undoing)]
            if len(change) == 4:
                now[change[1] : change[1] + len(change[3])] = old
            elif old is GONE:
                now.pop(change[1], None)
            else:
                now[change[1]] = old
        return now


def apply(contents: Any, change: tuple[Any, ...]) -> Any:
    """Make a change, and return the value, or the stretch of a sequence, that it replaced."""
    key = change[1]
    if len(change) == 2:
        return contents.pop(key, GONE)
    if len(change) == 4:
        old, contents[key : key + change[2]] = contents[key : key + change[2]], change[3]
        return old
    old, contents[key] = contents[key] if type(contents) is list else contents.get(key, GONE), change[2]
    return old


class _PlainValues(pickle.Unpickler):
    """An unpickler that refuses classes and functions, since the record comes from where the code ran."""

    def find_class(self, module: str, name: str) -> Any:
        if module == "builtins" and name in ("complex", "Ellipsis"):
            return super().find_class(module, name)
        raise pickle.UnpicklingError(f"{module}.{name} is no plain value")


class RunRecord:
    """One run of someone's code, as the tracer recorded it, step by step.

    A step is the moment before a statement runs. The last step follows the run.
    """

    def __init__(self) -> None:
        self.lines = array("I")
        self.scopes: list[Container] = []
        self.containers: dict[bytes, Container] = {}
        self.ending = RunEnding("hung", 0, "", "")

    @property
    def last(self) -> int:
        """The number of the last step."""
        return len(self.lines) - 1

    @property
    def globals(self) -> Container:
        """The scope of the code's global variables, which is the first container that the tracer sends."""
        return next(iter(self.containers.values()))

    def read(self, data: bytes, cut_short: str = "hung") -> Iterator[float]:
        """Read the tracer's bytes, and yield the progress. Without an ending, its kind is `cut_short`."""
        stream = io.BytesIO(data)
        self.ending = RunEnding(cut_short, 0, "", "")
        while stream.tell() < len(data):
            try:
                self._add_piece(_PlainValues(stream).load())
            except Exception as error:  # The code shares its Python with the tracer, and can garble a piece.
                raise TraceError("trace_garbled") from error
            yield stream.tell() / len(data)
        self.lines.append(self.ending.line or (self.lines[-1] if self.lines else 0))
        self.scopes.append(self.scopes[-1] if self.scopes else Container("scope", "", None, 0, {}))

    def _add_piece(self, piece: Any) -> None:
        lines, scopes, new_containers, changes, ending = piece
        containers = self.containers
        for name, kind, title, caller, made_at, initial in new_containers:
            containers[name] = Container(kind, title, containers.get(caller), made_at, initial)
        for name, more in changes.items():
            containers[name].changes += more
        self.lines.extend(lines)
        self.scopes += map(containers.__getitem__, scopes)
        self.ending = RunEnding(*ending) if ending else self.ending

    def calls(self, step: int) -> list[Container]:
        """Return the scopes in use at a step, from the innermost to the globals, one for each function."""
        found: dict[str, Container] = {}
        scope: Container | None = self.scopes[step]
        while scope is not None:
            found.setdefault(scope.title, scope)
            scope = scope.caller
        return list(found.values())

    def calling_line(self, scope: Container) -> int:
        """Return the line from which a scope's function was called, or 0 for the globals."""
        if scope.caller is not None:
            for step in range(scope.made_at - 1, scope.caller.made_at - 1, -1):
                if self.scopes[step] is scope.caller:
                    return self.lines[step]
        return 0

    def line_before(self, step: int) -> int:
        """Return the line that made the changes which are first seen at a step."""
        return self.lines[max(0, step - 1)]
