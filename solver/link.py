"""Share links: a maze in an address's fragment. docs/formats.md describes the bytes."""

import io
import sys
import zlib

from solver.errors import MazeError
from solver.maze import BLANKS, MAX_SIDE, Maze, check_size
from solver.rules.classic import MARKS, OPEN

if sys.implementation.name != "micropython":
    import binascii
else:
    # There `binascii` is written in Python, and makes megabytes of garbage of one link.
    import ubinascii as binascii  # type: ignore[no-redef]

VERSION = 1
CHAT_LIMIT = 2000
_PLAIN, _DEFLATED = 0, 1
_CHECKSUM_LENGTH = 8
_HEADER_LENGTH = 28
_FRONT_LENGTH = 300
# Cells converted as one integer. MicroPython's conversions are quadratic, so not the whole board.
_CHUNK = 240
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


def encode(maze: Maze) -> str:
    """The compact fragment for a maze, without the "#".

    >>> decode(encode(Maze.from_rows(["SOL", "XXE"]))).rows()
    ['SOL', 'XXE']
    """
    walls = _pack(maze.cells)
    deflated = zlib.compress(walls, wbits=-15)
    packing, walls = (_DEFLATED, deflated) if len(deflated) < len(walls) else (_PLAIN, walls)
    numbers = [packing, maze.height, maze.width] + [maze.cells.find(bytes([mark])) + 1 for mark in MARKS]
    body = b"".join([_varint(number) for number in numbers]) + walls
    payload = binascii.b2a_base64(body).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    text = f"{VERSION}.{payload}"
    return "m=" + text + _checksum(text)


def decode(link: str) -> Maze:
    """The maze in a link, or in just its fragment.

    >>> decode("https://example.org/#maps=SOL%2CXXE").rows()
    ['SOL', 'XXE']
    """
    fields = parameters(link)
    if "m" in fields:
        return _decode_compact(fields["m"])
    if "maps" in fields:
        # People also put the contest's own ["SOL", "XXE"] there.
        return Maze.from_rows([row.strip(BLANKS + "[]\"'") for row in fields["maps"].split(",")])
    raise MazeError("link_empty")


def cell_count(link: str) -> int:
    """About how many cells the link's maze has, told without decoding it."""
    # The size stands at the front, and on MicroPython a look through all of a big link takes 30 ms.
    front = link[:_FRONT_LENGTH]
    fields = {} if "%" in front else parameters(front)
    if len(fields.get("m", "")) < 2 * _HEADER_LENGTH:
        fields = parameters(link)
    if "m" not in fields:
        return len(fields.get("maps", ""))
    height, width = _size(fields["m"])
    return height * width


def verify(link: str) -> tuple[int, int]:
    """The height and width in a compact link, once its checksum is found right. It decodes no walls."""
    text = parameters(link).get("m", "")
    size = _size(text)
    _check_sum(text)
    return size


def parameters(link: str) -> dict[str, str]:
    """The name=value pairs of a link's fragment, percent-decoded."""
    fragment = _unquote(link.strip(BLANKS).split("#", 1)[-1])
    pairs = [field.partition("=") for field in fragment.split("&")]
    return {name: value for name, _, value in pairs}


def is_link(text: str) -> bool:
    """Whether a text is meant as a link, be it a sound one or not."""
    text = text.strip(BLANKS)
    if "\n" in text:
        return False
    starts = ("http://", "https://", "m=", "maps=")
    fields = ("#m=", "#maps=", "&m=", "&maps=")
    return (text.startswith(starts) and not text.startswith(("m=[", "maps=["))) or any(
        field in text for field in fields
    )


def is_local(address: str) -> bool:
    """Whether an address can be opened only on the computer that made it."""
    host = address.lower().split("://", 1)[-1].split("/", 1)[0].split("#", 1)[0]
    if host.startswith("["):
        return host.startswith("[::1]")
    host = host.split(":", 1)[0]
    loopback = host.startswith("127.") and not host.strip("0123456789.")
    return loopback or host in ("", "localhost", "0.0.0.0") or host.endswith(".localhost")


def _unquote(text: str) -> str:
    pieces = text.split("%")
    if len(pieces) == 1:
        return text
    try:
        decoded = [pieces[0].encode()]
        for piece in pieces[1:]:
            escaped = len(piece) >= 2 and not piece[:2].strip("0123456789abcdefABCDEF")
            decoded.append(
                bytes.fromhex(piece[:2]) + piece[2:].encode() if escaped else b"%" + piece.encode()
            )
        return b"".join(decoded).decode()
    except UnicodeError:
        raise MazeError("link_damaged") from None


def _checksum(text: str) -> str:
    return binascii.crc32(text.encode()).to_bytes(4, "big").hex()


def _check_sum(text: str) -> None:
    if _checksum(text[:-_CHECKSUM_LENGTH]) != text[-_CHECKSUM_LENGTH:]:
        raise MazeError("link_damaged")


def _size(text: str) -> tuple[int, int]:
    numbers, _ = _read_header(_from_base64(_payload(text)[:_HEADER_LENGTH]))
    return numbers[1], numbers[2]


def _payload(text: str) -> str:
    """What follows the version, up to the checksum."""
    version, dot, rest = text.partition(".")
    if not dot or not 0 < len(version) < 5 or version.strip("0123456789") or version.startswith("0"):
        raise MazeError("link_damaged")
    if int(version) > VERSION:
        raise MazeError("link_newer")
    return rest[:-_CHECKSUM_LENGTH]


def _decode_compact(text: str) -> Maze:
    body = _from_base64(_payload(text))
    _check_sum(text)
    (packing, height, width, *marks), walls = _read_header(body)
    count = height * width
    length = (count + 7) // 8
    if packing == _DEFLATED:
        walls = _inflate(walls, length + 1)
    if packing > _DEFLATED or len(walls) != length:
        raise MazeError("link_damaged")
    cells = _unpack(walls, count)
    for order, mark in enumerate(MARKS):
        place = marks[order]
        if place:
            if place > count or cells[place - 1] != OPEN:
                raise MazeError("link_damaged")
            cells[place - 1] = mark
    return Maze(height, width, cells)


def _from_base64(payload: str) -> bytes:
    if len(payload) > MAX_SIDE * MAX_SIDE or len(payload) % 4 == 1 or payload.strip(_BASE64):
        raise MazeError("link_damaged")
    standard = payload.replace("-", "+").replace("_", "/")
    return binascii.a2b_base64(standard.encode() + b"=" * (-len(standard) % 4))


def _varint(number: int) -> bytes:
    digits = []
    while number > 127:
        digits.append(number & 127 | 128)
        number >>= 7
    return bytes(digits + [number])


def _read_header(body: bytes) -> tuple[list[int], bytes]:
    """The six numbers that open a body, and the bytes after them."""
    numbers = []
    number = shift = 0
    for at, byte in enumerate(body[: _HEADER_LENGTH * 3 // 4]):
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
            if len(numbers) == 6:
                check_size(numbers[1], numbers[2])
                return numbers, body[at + 1 :]
    raise MazeError("link_damaged")


def _pack(cells: bytes) -> bytes:
    bits = cells.replace(b"X", b"1")
    for floor in (b"O", b"S", b"L", b"E"):
        bits = bits.replace(floor, b"0")
    bits += b"0" * (-len(bits) % 8)
    chunks = [bits[at : at + _CHUNK] for at in range(0, len(bits), _CHUNK)]
    return b"".join([int(chunk.decode(), 2).to_bytes(len(chunk) // 8, "big") for chunk in chunks])


def _unpack(walls: bytes, count: int) -> bytearray:
    size = _CHUNK // 8
    # The leading 1 keeps bin() from dropping a chunk's leading zeros.
    chunks = [
        bin(int.from_bytes(b"\1" + walls[at : at + size], "big"))[3:] for at in range(0, len(walls), size)
    ]
    return bytearray("".join(chunks).encode()[:count].replace(b"1", b"X").replace(b"0", b"O"))


def _inflate(data: bytes, limit: int) -> bytes:
    """At most `limit` bytes of a raw deflate stream, however much more it holds."""
    if sys.implementation.name == "micropython":
        import deflate

        try:
            return bytes(deflate.DeflateIO(io.BytesIO(data), deflate.RAW, 15).read(limit))
        except (OSError, EOFError):
            raise MazeError("link_damaged") from None
    try:
        return zlib.decompressobj(-15).decompress(data, limit)
    except zlib.error:
        raise MazeError("link_damaged") from None
