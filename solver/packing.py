"""A maze's cells as the bytes of a link. docs/reference/stored-formats.md describes them."""

import io
import zlib
from collections.abc import Sequence

from solver.errors import MazeError
from solver.rules.course import indexes_of
from solver.stand_ins import IS_MICROPYTHON

# So many cells are converted as one integer. The whole board would be slow: on MicroPython it is quadratic.
_CHUNK = 240
_DIGITS = b"0123456789abcdef"


def varint(number: int) -> bytes:
    """Return a number as seven bits to a byte, the lowest first. The top bit says that more follow."""
    digits = []
    while number > 127:
        digits.append(number & 127 | 128)
        number >>= 7
    return bytes(digits + [number])


def read_varint(data: bytes, at: int) -> tuple[int, int]:
    """Return the number that `varint` wrote at an offset, and the offset of what follows it."""
    number = 0
    for place, byte in enumerate(data[at : at + 10]):
        number |= (byte & 127) << 7 * place
        if byte < 128:
            return number, at + place + 1
    raise MazeError("link_damaged")


def join_records(records: Sequence[bytes]) -> bytes:
    """Return some strings of bytes as one, in which each follows its length."""
    return b"".join([varint(len(record)) + record for record in records])


def split_records(data: bytes, count: int) -> list[bytes]:
    """Return the `count` records that `join_records` was given."""
    records, at = [], 0
    for _ in range(count):
        length, at = read_varint(data, at)
        if at + length > len(data):
            raise MazeError("link_damaged")
        records.append(data[at : at + length])
        at += length
    if at != len(data):
        raise MazeError("link_damaged")
    return records


def choose_ground(cells: bytes, letters: str) -> tuple[bytes, bytes]:
    """Return the ground, which is the letters to write cell by cell, and the letters whose places to list.

    Letters other than O and X are listed, unless together they fill over an eighth of the board.
    """
    counts = [(cells.count(bytes([letter])), letter) for letter in letters.encode() if letter not in b"OX"]
    others = bytes([letter for count, letter in sorted(counts, reverse=True) if count])
    common = len(_DIGITS) - 2 if 8 * sum([count for count, _ in counts]) > len(cells) else 0
    return b"OX" + others[:common], others[common:]


def pack(cells: bytes, ground: bytes, others: bytes) -> bytes:
    """Return each cell's place in `ground`, in one bit or in four. The `others` count as its first letter."""
    for letter in others:
        cells = cells.replace(bytes([letter]), ground[:1])
    digits = _translated(cells, ground, _DIGITS)
    if len(ground) > 2:
        return bytes.fromhex((digits + b"0" * (len(digits) % 2)).decode())
    digits += b"0" * (-len(digits) % 8)
    chunks = [digits[at : at + _CHUNK] for at in range(0, len(digits), _CHUNK)]
    return b"".join([int(chunk.decode(), 2).to_bytes(len(chunk) // 8, "big") for chunk in chunks])


def packed_length(count: int, ground: bytes) -> int:
    """Return how many bytes `pack` makes of so many cells."""
    return (count + 1) // 2 if len(ground) > 2 else (count + 7) // 8


def unpack(packed: bytes, count: int, ground: bytes) -> bytearray:
    """Return the `count` cells that `pack` was given, with the first letter of `ground` for the others."""
    if len(ground) > 2:
        # A digit that has no letter becomes one that no maze can have.
        digits, letters = packed.hex(), ground + b"?" * len(_DIGITS)
    else:
        size = _CHUNK // 8
        # The leading 1 keeps bin() from dropping a chunk's leading zeros.
        chunks = [b"\1" + packed[at : at + size] for at in range(0, len(packed), size)]
        digits, letters = "".join([bin(int.from_bytes(chunk, "big"))[3:] for chunk in chunks]), ground
    return bytearray(_translated(digits.encode()[:count], _DIGITS, letters))


def list_places(cells: bytes, letter: int) -> bytes:
    """Return a letter's list of places: the letter, how many cells have it, and the gap before each."""
    indexes = indexes_of(letter, cells)
    gaps = [index - (indexes[order - 1] + 1 if order else 0) for order, index in enumerate(indexes)]
    return b"".join([varint(number) for number in [letter, len(gaps)] + gaps])


def put_places(cells: bytearray, data: bytes, lists: int, floor: int) -> None:
    """Write into the cells the letters of so many lists from `list_places`. Each must land on floor."""
    at = 0
    for _ in range(lists):
        letter, at = read_varint(data, at)
        count, at = read_varint(data, at)
        index = -1
        for _ in range(count):
            gap, at = read_varint(data, at)
            index += gap + 1
            if index >= len(cells) or cells[index] != floor or letter == floor or letter > 127:
                raise MazeError("link_damaged")
            cells[index] = letter
    if at != len(data):
        raise MazeError("link_damaged")


def _translated(text: bytes, old: bytes, new: bytes) -> bytes:
    """Replace each byte of `old` in a text by its match in `new`, since MicroPython has no `translate`.

    Where the two share letters, the replacing goes by way of unused bytes.
    """
    pairs = [(old[at : at + 1], new[at : at + 1]) for at in range(min(len(old), len(new)))]
    used = [(before, after) for before, after in pairs if before in text]
    if any(after in old for _, after in used):
        through = [bytes([at]) for at in range(len(used))]
        used = [(pair[0], through[at]) for at, pair in enumerate(used)] + [
            (through[at], pair[1]) for at, pair in enumerate(used)
        ]
    for before, after in used:
        text = text.replace(before, after)
    return text


def inflate(data: bytes, limit: int) -> bytes:
    """Return at most `limit` bytes of a raw deflate stream, however much more it holds."""
    if IS_MICROPYTHON:
        import deflate

        try:
            return bytes(deflate.DeflateIO(io.BytesIO(data), deflate.RAW, 15).read(limit))
        except (OSError, EOFError):
            raise MazeError("link_damaged") from None
    try:
        return zlib.decompressobj(-15).decompress(data, limit)
    except zlib.error:
        raise MazeError("link_damaged") from None
