"""The tracer's copies of the code's lists, sets, dicts, objects and scopes, and the log of their changes.

In the log a value is a number, a text, None, or a tuple or frozenset of values. `bytes` name a mirror,
`...` stands for what is not data, and a list for a short one that has no mirror yet.
A change is (step, key, value), or (step, key) if the key went, or (step, index, how many went, what came).
"""

import array
import queue
from collections import deque
from collections.abc import Iterable, Mapping
from itertools import compress, count
from operator import is_, is_not
from typing import Any

ATOMS = frozenset({int, bool, float, complex, str, type(None)})
SEQUENCES = (list, deque, bytearray, array.array)
# The modules in which the harness runs the code.
OWN_MODULES = ("solution", "__main__")
DEEPEST_TUPLE = 4
# In a list this long, short lists that are all alike get their mirrors only when they are used.
LONG_ROW = 64
_ABSENT = object()

Change = tuple[Any, ...]
# Its name, its kind, the name of its type or function, its caller if it is a scope, the step, its contents.
Birth = tuple[bytes, str, str, bytes | None, int, Any]


class Log:
    """`step` is the first at which what happens now can be seen."""

    def __init__(self) -> None:
        self.step = 0
        self.mirrors: dict[int, Mirror] = {}  # By id. Each keeps its subject alive, so no id comes twice.
        self._rows: dict[int, SequenceMirror] = {}  # By the id of a list that has no mirror yet.
        self._names = count()
        self._unborn: list[Mirror] = []
        self._is_bearing = False
        self.births: list[Birth] = []
        self.changes: dict[bytes, list[Change]] = {}

    def new_name(self) -> bytes:
        return b"%x" % next(self._names)

    def value(self, value: Any, depth: int = 0) -> Any:
        if type(value) in ATOMS:
            return value
        if isinstance(value, tuple | frozenset):
            if depth == DEEPEST_TUPLE:
                return ...
            kind = tuple if isinstance(value, tuple) else frozenset
            return kind(self.values(value, depth + 1))
        if isinstance(value, bytes):
            return value.decode("latin-1")
        mirror = self.mirror(value) or self._new_mirror(value)
        return ... if mirror is None else mirror.name

    def values(self, values: Any, depth: int = 0) -> list[Any]:
        if ATOMS.issuperset(map(type, values)):
            return list(values)
        return [self.value(value, depth) for value in values]

    def mirror(self, subject: object) -> "Mirror | None":
        """None for what no variable has led to yet."""
        mirror = self.mirrors.get(id(subject))
        if mirror is None and (row := self._rows.pop(id(subject), None)):
            mirror = self._new_mirror(subject)
            for index in compress(count(), map(id(subject).__eq__, map(id, row.copy))):
                row.note(index, self.value(subject))
        return mirror

    def put_off(self, row: "SequenceMirror") -> bool:
        """Whether the row's items can do without mirrors. A 1000×1000×2 grid would need a million."""
        items = row.copy
        if len(items) < LONG_ROW or set(map(type, items)) != {list}:
            return False
        if not ATOMS.issuperset(map(type, items[0])) or items.count(items[0]) < len(items):
            return False
        owners = dict.fromkeys(map(id, items), row)
        is_own = self.mirrors.keys().isdisjoint(owners.keys()) and self._rows.keys().isdisjoint(owners.keys())
        if is_own and len(owners) == len(items):
            self._rows.update(owners)
            return True
        return False

    def _new_mirror(self, subject: Any) -> "Mirror | None":
        mirror: Mirror
        if isinstance(subject, queue.Queue):
            mirror = SequenceMirror(self, subject.queue, subject)
        elif isinstance(subject, SEQUENCES):
            mirror = SequenceMirror(self, subject)
        elif isinstance(subject, set):
            mirror = SetMirror(self, subject)
        elif isinstance(subject, dict):
            mirror = DictMirror(self, subject)
        elif (subject if isinstance(subject, type) else type(subject)).__module__ in OWN_MODULES:
            mirror = ObjectMirror(self, subject)
        else:
            return None
        self.mirrors[id(subject)] = mirror
        self._unborn.append(mirror)
        if not self._is_bearing:  # A loop, since a chain of objects may be longer than the stack is deep.
            self._is_bearing = True
            while self._unborn:
                new = self._unborn.pop()
                self.births.append((new.name, new.kind, new.title, None, self.step, new.contents()))
            self._is_bearing = False
        return mirror


class Mirror:
    kind = ""
    copy: Any

    def __init__(self, log: Log, subject: Any, owner: object = None) -> None:
        self.log, self.subject, self.owner, self.name = log, subject, owner, log.new_name()
        self.title = type(subject if owner is None else owner).__name__

    def note(self, *change: Any) -> None:
        self.log.changes.setdefault(self.name, []).append((self.log.step, *change))

    def contents(self) -> Any:
        """Make the copy, and return it as the log has it."""
        raise NotImplementedError

    def compare(self) -> None:
        """Note whatever has changed."""
        raise NotImplementedError

    def wrote(self, key: Any) -> None:
        """The same, but quicker, when only this item has."""
        self.compare()

    def called(self, method: str, arguments: tuple[Any, ...]) -> None:
        """The same after one of its methods."""
        if arguments and method in ("add", "remove", "discard", "pop", "setdefault"):
            self.wrote(arguments[0])
        else:
            self.compare()


class SequenceMirror(Mirror):
    kind = "sequence"

    def contents(self) -> list[Any]:
        self.copy = list(self.subject)
        if self.log.put_off(self):
            return [list(self.copy[0])] * len(self.copy)
        return self.log.values(self.copy)

    def wrote(self, key: Any) -> None:
        if isinstance(key, int) and len(self.subject) == len(self.copy):
            value = self.copy[key] = self.subject[key]
            self.note(key % len(self.copy), self.log.value(value))
        else:
            self.compare()

    def called(self, method: str, arguments: tuple[Any, ...]) -> None:
        size, growth = len(self.copy), len(self.subject) - len(self.copy)
        if growth == 1 and method == "append":
            self._splice(size, 0, [self.subject[-1]])
        elif growth == 1 and method == "appendleft":
            self._splice(0, 0, [self.subject[0]])
        elif growth == -1 and method == "popleft":
            self._splice(0, 1, [])
        elif growth == -1 and method == "pop":
            self._splice(arguments[0] % size if arguments else size - 1, 1, [])
        else:
            self.compare()

    def compare(self) -> None:
        now, copy = list(self.subject), self.copy
        growth = len(now) - len(copy)
        if growth < 0 and all(map(is_, now, copy[-growth:])):
            self._splice(0, -growth, [])
        elif growth > 0 and all(map(is_, now[growth:], copy)):
            self._splice(0, 0, now[:growth])
        else:
            for index in list(compress(count(), map(is_not, now, copy))):
                copy[index] = now[index]
                self.note(index, self.log.value(now[index]))
            if growth:
                self._splice(min(len(now), len(copy)), max(0, -growth), now[len(copy) :])

    def _splice(self, index: int, gone: int, come: list[Any]) -> None:
        values = self.log.values(come)
        self.copy[index : index + gone] = come
        self.note(index, gone, values)


class SetMirror(Mirror):
    """In the log it is a dict whose values are all True."""

    kind = "set"

    def contents(self) -> dict[Any, bool]:
        self.copy = set(self.subject)
        return dict.fromkeys(self.log.values(self.subject), True)

    def wrote(self, key: Any) -> None:
        key = frozenset(key) if isinstance(key, set) else key
        if key in self.subject:
            self.copy.add(key)
            self.note(self.log.value(key), True)
        elif key in self.copy:
            self.copy.remove(key)
            self.note(self.log.value(key))

    def compare(self) -> None:
        for key in self.copy ^ self.subject:
            self.wrote(key)


class DictMirror(Mirror):
    kind = "dict"

    def fields(self) -> Mapping[Any, Any]:
        fields: Mapping[Any, Any] = self.subject
        return fields

    def contents(self) -> dict[Any, Any]:
        copy = self.copy = dict(self.fields())
        return dict(zip(self.log.values(copy), self.log.values(copy.values()), strict=True))

    def wrote(self, key: Any) -> None:
        fields = self.fields()
        if key in fields:
            value = self.copy[key] = fields[key]
            self.note(self.log.value(key), self.log.value(value))
        elif key in self.copy:
            del self.copy[key]
            self.note(self.log.value(key))

    def compare(self) -> None:
        self.follow(self.fields().items())

    def follow(self, fields: Iterable[tuple[Any, Any]]) -> None:
        """The tracer does this at every step, for the variables."""
        copy, log, keys = self.copy, self.log, []
        for key, value in fields:
            keys.append(key)
            if copy.get(key, _ABSENT) is not value:
                copy[key] = value
                self.note(log.value(key), log.value(value))
        if len(keys) < len(copy):
            for key in copy.keys() - keys:
                del copy[key]
                self.note(log.value(key))


class ObjectMirror(DictMirror):
    """Of one of the code's own classes, or of an instance."""

    kind = "object"

    def fields(self) -> Mapping[str, Any]:
        subject = self.subject
        if isinstance(subject, type):
            own = vars(subject).items()
            return {name: value for name, value in own if name[0] != "_" and not hasattr(value, "__get__")}
        slots = [name for name in getattr(type(subject), "__slots__", ()) if hasattr(subject, name)]
        return {name: getattr(subject, name) for name in slots} | getattr(subject, "__dict__", {})


class ScopeMirror(DictMirror):
    """The variables of one call, or the globals."""

    kind = "scope"

    def __init__(self, log: Log, title: str, caller: "ScopeMirror | None") -> None:
        super().__init__(log, None)
        self.copy = {}
        log.births.append((self.name, self.kind, title, caller.name if caller else None, log.step, {}))
