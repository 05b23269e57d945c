"""From a file's bytes to text, and from the characters that editors and blogs put in to plain ones."""

import codecs
import re

from solver.formats.reading import FormatError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_ZIP_AND_OLD_OFFICE = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_PLAIN = {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
for _odd, _plain in (
    ("“”„″", '"'),
    ("‘’′", "'"),
    ("−–", "-"),
    ("\u00a0\u2002\u2003\u2009\u202f\u3000", " "),
    ("\u2028\u2029\x85", "\n"),
    ("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f", ""),
):
    _PLAIN |= dict.fromkeys(_odd, _plain)
FULL_WIDTH_CELL = re.compile("[ＳＬＥＯＸｓｌｅｏｘ]")


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16, UTF-32 or CP949."""
    if data.startswith(_ZIP_AND_OLD_OFFICE):
        raise FormatError("workbook")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data:
        # With no mark, UTF-16 shows in the zero byte that each Latin letter has on the same side.
        head = data[:4096]
        even, odd = head[::2].count(0), head[1::2].count(0)
        if abs(even - odd) * 8 < len(head):
            raise FormatError("not_a_maze_file")
        encoding = "UTF-16BE" if even > odd else "UTF-16LE"
    try:
        return data.decode(encoding or "UTF-8")
    except UnicodeDecodeError as error:
        refusal = FormatError("not_text", offset=error.start, encoding=encoding or "UTF-8 or CP949")
    try:
        if encoding is None:
            return data.decode("cp949")
    except UnicodeDecodeError:
        pass
    raise refusal


def plain(text: str) -> str:
    """The text with one kind of line end, space and quote, and with no full-width or invisible letters."""
    if "\0" in text:
        raise FormatError("not_a_maze_file")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if not text.isascii():
        for odd, usual in _PLAIN.items():
            text = text.replace(odd, usual)
    return text
