"""What the browser keeps for this site."""

import time

import js

from ui.platform import dom


class Storage:
    """localStorage, which may be full or blocked. Without `writable`, nothing is ever written."""

    def __init__(self, writable: bool = True) -> None:
        self._writable = writable
        self.is_available = dom.attempt("localStorage.getItem", "")[0]

    def get(self, key: str) -> str | None:
        value: str | None = dom.attempt("localStorage.getItem", key)[1]
        return value

    def has(self, key: str) -> bool:
        return bool(dom.attempt("mazeBridge.isStored", key)[1])

    def put(self, key: str, value: str) -> bool:
        return self._writable and dom.attempt("localStorage.setItem", key, value)[0]

    def remove(self, key: str) -> None:
        if self._writable:
            dom.attempt("localStorage.removeItem", key)

    def keys(self, prefix: str) -> list[str]:
        keys = js.Object.keys(js.localStorage) if self.is_available else []
        return [key for key in keys if key.startswith(prefix)]

    def keys_ending_in(self, prefix: str, tail: str) -> list[str]:
        """The keys whose values end so. The values, which may be megabytes, do not cross into Python."""
        return str(dom.attempt("mazeBridge.keysEndingIn", prefix, tail)[1] or "").split()

    def now(self) -> int:
        # Not Date.now(): a whole number from JavaScript is cut to 32 bits.
        return time.time_ns() // 1_000_000

    def new_id(self) -> str:
        return f"{self.now():x}{int(js.Math.random() * 0x1000000):06x}"
