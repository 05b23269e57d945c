"""A run as it was recorded: the line of each step, and every container as it was at any step."""

import io
import pickle
from array import array
from collections.abc import Iterator
from typing import Any, NamedTuple


class _Gone:
    def __repr__(self) -> str:
        return "GONE"


# The value of a key that is not there.
GONE: Any = _Gone()


class Ending(NamedTuple):
    """`kind` is that of an `Outcome`, or the limit that was met: "steps", "bytes" or "seconds"."""

    kind: str
    line: int
    text: str
    printed: str


class Box:
    """A "sequence", "set", "dict", "object" or "scope". `harness/mirrors.py` describes its values."""

    __slots__ = ("_now", "_undoing", "born", "caller", "changes", "first", "kind", "title")

    def __init__(self, kind: str, title: str, caller: "Box | None", born: int, first: Any) -> None:
        self.kind, self.title, self.caller, self.born, self.first = kind, title, caller, born, first
        self.changes: list[tuple[Any, ...]] = []
        self._now: Any = None
        self._undoing: list[Any] = []

    def at(self, step: int) -> Any:
        """Its list or dict, which holds only until the next call. A near step is quickly reached."""
        changes, undoing = self.changes, self._undoing
        if not changes:
            return self.first
        if self._now is None:
            self._now = self.first.copy()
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
    """The record comes from where the code ran, so it may name no class or function."""

    def find_class(self, module: str, name: str) -> Any:
        if module == "builtins" and name in ("complex", "Ellipsis"):
            return super().find_class(module, name)
        raise pickle.UnpicklingError(f"{module}.{name} is no plain value")


class Record:
    """A step is the moment before a statement runs. One more, the last, follows the run."""

    def __init__(self) -> None:
        self.lines = array("I")
        self.scopes: list[Box] = []
        self.boxes: dict[bytes, Box] = {}
        self.ending = Ending("hung", 0, "", "")

    @property
    def last(self) -> int:
        return len(self.lines) - 1

    def read(self, data: bytes, cut_short: str = "hung") -> Iterator[float]:
        """Yields its progress. `cut_short` is the kind of ending if the record has none."""
        stream, boxes = io.BytesIO(data), self.boxes
        self.ending = Ending(cut_short, 0, "", "")
        while stream.tell() < len(data):
            lines, scopes, births, changes, ending = _PlainValues(stream).load()
            for name, kind, title, caller, born, first in births:
                boxes[name] = Box(kind, title, boxes.get(caller), born, first)
            for name, more in changes.items():
                boxes[name].changes += more
            self.lines.extend(lines)
            self.scopes += map(boxes.__getitem__, scopes)
            self.ending = Ending(*ending) if ending else self.ending
            yield stream.tell() / len(data)
        self.lines.append(self.ending.line or (self.lines[-1] if self.lines else 0))
        self.scopes.append(self.scopes[-1] if self.scopes else Box("scope", "", None, 0, {}))

    def calls(self, step: int) -> list[Box]:
        """The scopes in use, from the innermost out to the globals. Of a recursion, only the innermost."""
        found: dict[str, Box] = {}
        scope: Box | None = self.scopes[step]
        while scope is not None:
            found.setdefault(scope.title, scope)
            scope = scope.caller
        return list(found.values())

    def line_before(self, step: int) -> int:
        """The line that made the changes which are first seen at a step."""
        return self.lines[max(0, step - 1)]
