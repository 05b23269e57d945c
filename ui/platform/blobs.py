"""Text or bytes that stay in the browser's memory: as a file, or with only their beginning read."""

from typing import Any

import js
from pyscript.ffi import to_js


def blob_of(data: Any, media_type: str = "") -> Any:
    """Return a JavaScript Blob of a string, or of bytes from the engine."""
    return js.Blob.new(js.Array.of(data), to_js({"type": media_type}))


def blob_url(data: Any, media_type: str = "") -> str:
    """Return a blob: URL for a string or bytes. It lasts until it is revoked."""
    return str(js.URL.createObjectURL(blob_of(data, media_type)))


def beginning_of(data: Any) -> str:
    """Return the first thousand bytes of a Uint8Array as text, which is enough to tell what it holds."""
    return str(js.TextDecoder.new().decode(data.subarray(0, 1000)))
