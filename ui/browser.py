"""The thin layer between Python and the browser."""

import gc
import json
import time

import js
import uctypes
from _pyscript import interpreter
from pyscript.ffi import is_none, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

root = js.document.documentElement
_room = 0


def element(identifier: str) -> "Any":
    return js.document.getElementById(identifier)


def each(selector: str, within: "Any" = js.document) -> "list[Any]":
    found = within.querySelectorAll(selector)
    return [found.item(at) for at in range(found.length)]


def make(tag: str, *children: "Any", **attributes: object) -> "Any":
    """A new element. Write `class_` for class and `aria_label` for aria-label. Strings become text."""
    made = js.document.createElement(tag)
    for name, value in attributes.items():
        made.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    for child in children:
        made.append(child)
    return made


def attribute(target: "Any", name: str) -> str | None:
    value = target.getAttribute(name)
    return None if is_none(value) else str(value)


def on(target: "Any", event: str, handler: "Callable[[Any], object]", **options: bool) -> None:
    target.addEventListener(event, handler, to_js(options))


def on_click(target: "Any", action: "Callable[[], object]") -> None:
    on(target, "click", lambda _: action())


def page_address() -> str:
    """Without the fragment, which may hold a megabyte of maze."""
    return str(js.location.origin + js.location.pathname)


def asset(path: str) -> str:
    """The address of a file of this build."""
    return str(js.URL.new(root.getAttribute("data-assets") + path, page_address()).href)


def attempt(path: str, *arguments: object) -> "tuple[bool, Any]":
    """Call a browser function that may throw: whether it worked, and its value.

    MicroPython cannot catch a JavaScript exception, so JavaScript has to.
    """
    outcome = js.mazeBridge.attempt(path, *arguments)
    return outcome.ok, None if is_none(outcome.value) else outcome.value


def collect_less_often() -> None:
    """MicroPython collects after every 16 kB, which is at every event, and scans the whole board."""
    gc.threshold(1 << 20)  # type: ignore[attr-defined]


def make_room(size: int) -> None:
    """Grow MicroPython's heap before a big string arrives: the first try to grow that far can fail."""
    global _room
    while _room < size:
        try:
            _room = len(bytearray(size + size // 8))
        except MemoryError:
            _room += size // 4 + 1  # So that a heap that is truly full ends the loop.


def python_bytes(data: "Any") -> bytearray:
    """A copy of a Uint8Array. A long text crosses five times sooner this way than as a string."""
    make_room(2 * data.length)
    buffer = bytearray(data.length)
    js.mazeBridge.copyIn(interpreter._module, uctypes.addressof(buffer), data)
    return buffer


def js_bytes(buffer: bytes | bytearray | memoryview) -> "Any":
    """A copy as a Uint8Array, which leaves no garbage on Python's side."""
    return js.mazeBridge.copyOut(interpreter._module, uctypes.addressof(buffer), len(buffer))


def copy_text(text: "Any", done: "Callable[[bool], object]") -> None:
    """Put a string, or UTF-8 bytes from the engine, on the clipboard."""
    js.mazeBridge.copy(text).then(done)


def copy_later(done: "Callable[[bool], object]") -> "Callable[[Any], object]":
    """Begin to copy during a click, as WebKit insists. Give the result the text, or None to call it off."""
    text, is_wanted = js.mazeBridge.deferred(), True
    js.mazeBridge.copy(text.promise).then(lambda copied: is_wanted and done(copied))

    def give(value: "Any") -> None:
        nonlocal is_wanted
        is_wanted = value is not None
        (text.resolve if is_wanted else text.reject)(value)

    return give


def guard_leaving(has_unsaved_work: "Callable[[], bool]") -> None:
    """Have the browser ask first, when leaving the page would lose something."""

    def ask(event: "Any") -> None:
        if has_unsaved_work():
            event.preventDefault()
            event.returnValue = True  # What Chrome before 119 looks for.

    on(js.window, "beforeunload", ask)


class Timer:
    """Calls an action once, after a delay that starting again puts off."""

    def __init__(self, action: "Callable[[], object]") -> None:
        self._action = action
        self._handle = 0

    @property
    def is_running(self) -> bool:
        return self._handle != 0

    def start(self, milliseconds: int) -> None:
        self.stop()
        self._handle = js.setTimeout(self._fire, milliseconds)

    def stop(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0

    def _fire(self) -> None:
        self._handle = 0
        self._action()


class Storage:
    """localStorage, which may be full or blocked. Without `writable`, nothing is ever written."""

    def __init__(self, writable: bool = True) -> None:
        self._writable = writable
        self.is_available = attempt("localStorage.getItem", "")[0]

    def get(self, key: str) -> str | None:
        value: str | None = attempt("localStorage.getItem", key)[1]
        return value

    def has(self, key: str) -> bool:
        return bool(attempt("mazeBridge.isStored", key)[1])

    def put(self, key: str, value: str) -> bool:
        return self._writable and attempt("localStorage.setItem", key, value)[0]

    def remove(self, key: str) -> None:
        if self._writable:
            attempt("localStorage.removeItem", key)

    def keys(self, prefix: str) -> list[str]:
        keys = js.Object.keys(js.localStorage) if self.is_available else []
        return [key for key in keys if key.startswith(prefix)]

    def keys_ending_in(self, prefix: str, tail: str) -> list[str]:
        """The keys whose values end so. The values, which may be megabytes, do not cross into Python."""
        return str(attempt("mazeBridge.keysEndingIn", prefix, tail)[1] or "").split()

    def now(self) -> int:
        # Not Date.now(): a whole number from JavaScript is cut to 32 bits.
        return time.time_ns() // 1_000_000

    def new_id(self) -> str:
        return f"{self.now():x}{int(js.Math.random() * 0x1000000):06x}"


class Address:
    """The address bar, and what this entry of the tab's history remembers across a reload."""

    def fragment(self) -> str:
        return python_bytes(js.mazeBridge.fragment()).decode()

    def short_fragment(self) -> str:
        """For its parameters, which MicroPython would be slow to find beside a big maze."""
        return str(js.mazeBridge.shortFragment())

    def remembered(self) -> list[str | None]:
        """The storage keys of this entry's maze and of the one to go back to, and the name of its tab."""
        state = js.history.state
        known: list[str | None] = json.loads(state) if isinstance(state, str) else []
        return (known + [None] * 3)[:3]

    def remember(self, own: str | None, earlier: str | None, keep_fragment: bool) -> None:
        self._replace([own, earlier, self.remembered()[2]], keep_fragment)

    def remember_tab(self, name: str) -> None:
        self._replace(self.remembered()[:2] + [name], keep_fragment=True)

    def _replace(self, state: list[str | None], keep_fragment: bool) -> None:
        # Only on a change: Safari throws after a hundred calls in a few seconds.
        if self.remembered() != state or (not keep_fragment and self.fragment()):
            address = [] if keep_fragment else [js.location.pathname + js.location.search]
            attempt("history.replaceState", json.dumps(state), "", *address)
