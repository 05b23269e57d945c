"""Turns the bytes of a source file into code."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE

from solver.checker.marking import CodeFileError
from solver.checker.marking.files import MOST_FILE_MEGABYTES
from solver.decoding import text_of


def code_in(data: bytes, may_be_empty: bool = False) -> str:
    """Return the text of a source file in any encoding, with line feeds for its line ends."""
    if len(data) > MOST_FILE_MEGABYTES << 20:
        raise CodeFileError("check_too_big", limit=MOST_FILE_MEGABYTES)
    try:
        code = text_of(data)
    except ImportError:
        raise CodeFileError("check_needs_decoder") from None
    if _has_stray_nul(data):
        raise CodeFileError("check_nul", line=data.count(b"\n", 0, data.index(b"\0")) + 1)
    if code is None:
        raise CodeFileError("check_not_text")
    if not (may_be_empty or code.strip()):
        raise CodeFileError("check_empty")
    return code.replace("\r\n", "\n").replace("\r", "\n")


def _has_stray_nul(data: bytes) -> bool:
    """Tell whether a file has a NUL, yet too few for code in UTF-16, as which it would be read."""
    return 0 < 8 * data.count(b"\0") < len(data) and not data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
