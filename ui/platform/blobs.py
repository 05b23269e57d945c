"""Text or bytes as a file in the browser's memory."""

from typing import Any

import js
from pyscript.ffi import to_js


def blob_of(data: Any, media_type: str = "") -> Any:
    """Return a JavaScript Blob of a string, or of bytes from the engine."""
    return js.Blob.new(js.Array.of(data), to_js({"type": media_type}))


def blob_url(data: Any, media_type: str = "") -> str:
    """Return a blob: URL for a string or bytes. It lasts until it is revoked."""
    return str(js.URL.createObjectURL(blob_of(data, media_type)))
