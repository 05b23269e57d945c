"""Share links: a maze in an address's fragment. docs/reference/stored-formats.md describes the bytes."""

import zlib

from solver import packing
from solver.errors import MazeError
from solver.maze import BLANKS, Maze, check_size
from solver.rules.classic import MARKS, OPEN
from solver.stand_ins import IS_MICROPYTHON

if not IS_MICROPYTHON:
    import binascii
else:
    # There `binascii` is written in Python, and makes megabytes of garbage of one link.
    import ubinascii as binascii  # type: ignore[no-redef]

VERSION = 2
CHAT_LIMIT = 2000  # Chat apps cut a longer link.
QR_LIMIT = 2953  # The bytes that the largest QR code holds.
# What a sentence puts after a link. Apps that find links in a message often take it along.
PUNCTUATION = ".,;:!?)]>\"'`*"
# What one link may hold, when it has all the mazes of a judge's input.
MOST_MAZES, MOST_CELLS = 1000, 16_000_000
# How a body is stored. That of `SEVERAL` is a list of packed mazes, which `case_link` writes.
_PLAIN, _DEFLATED, SEVERAL = 0, 1, 2
_CHECKSUM_LENGTH = 8
_HEADER_LENGTH = 28
_FRONT_LENGTH = 300
_LONGEST_RULES = 200
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


def encode(maze: Maze, problem: str = "") -> str:
    """Return the compact fragment of a maze's link, without the "#". `problem` is a problem's id.

    Version 1 holds only the classic rules. Version 2 has the rules inside the checksum and not in a field of
    their own, since an older page would ignore that field and answer under the wrong rules.

    >>> decode(encode(Maze.from_rows(["SOL", "XXE"]))).rows()
    ['SOL', 'XXE']
    """
    return fragment_of(pack(maze), problem)


def pack(maze: Maze) -> bytes:
    """Return a maze as the bytes of a link: its version, and then its body."""
    version = 1 if maze.rulebook.is_classic else 2
    numbers, data, deflated = _write_version_1(maze) if version == 1 else _write_version_2(maze)
    storage, data = (_DEFLATED, deflated) if len(deflated) < len(data) else (_PLAIN, data)
    header = b"".join([packing.varint(number) for number in [storage, maze.height, maze.width] + numbers])
    return bytes([version]) + header + data


def fragment_of(packed: bytes, problem: str, other_fields: str = "") -> str:
    """Return the fragment that holds some packed bytes. `other_fields` each end in "&"."""
    payload = binascii.b2a_base64(packed[1:]).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    text = f"{packed[0]}.{payload}"
    # The checksum comes last because chat apps drop a trailing "-", "_" or ".".
    return (f"problem={problem}&" if problem else "") + other_fields + "m=" + text + _checksum(text)


def decode(link: str) -> Maze:
    """Return the maze in a link, or in just its fragment. Of several, it is the one that the link opens.

    >>> decode("https://example.org/#maps=SOL%2CXXE").rows()
    ['SOL', 'XXE']
    """
    fields = parameters(link)
    mazes, shown = packed_mazes(fields)
    if mazes:
        return unpack(mazes[shown])
    if "maps" in fields:
        # People also put the contest's own ["SOL", "XXE"] there.
        rows = [row.strip(BLANKS + "[]\"'") for row in fields["maps"].split(",")]
        return Maze.from_rows(rows, fields.get("rules"))
    raise MazeError("link_empty")


def packed_mazes(fields: dict[str, str]) -> tuple[list[bytes], int]:
    """Return the mazes in a link's field `m`, still packed, and the place of the one that it opens."""
    if "m" not in fields:
        return [], 0
    text = fields["m"]
    body = _from_base64(_payload(text))
    _verify_checksum(text)
    (storage, _, _, count, cells, _), data = _read_header(body)
    if storage != SEVERAL or text.startswith("1."):
        return [bytes([int(text[0])]) + body], 0
    if not 1 < count <= MOST_MAZES or cells > MOST_CELLS:
        raise MazeError("link_damaged")
    mazes = packing.split_records(data, count)
    if cells != sum([height * width for height, width in map(packed_size, mazes)]):
        raise MazeError("link_damaged")
    numbers = [str(number) for number in range(1, count + 1)]
    return mazes, numbers.index(fields["case"]) if fields.get("case") in numbers else 0


def packed_size(packed: bytes) -> tuple[int, int]:
    """Return a packed maze's height and width."""
    numbers, _ = _read_header(packed[1:_HEADER_LENGTH])
    return numbers[1], numbers[2]


def unpack(packed: bytes) -> Maze:
    """Return the maze that `pack` was given."""
    (storage, height, width, *numbers), data = _read_header(packed[1:])
    if storage > _DEFLATED or not 0 < packed[0] <= VERSION:
        raise MazeError("link_newer" if packed[0] > VERSION else "link_damaged")
    read = _read_version_1 if packed[0] == 1 else _read_version_2
    return read(height, width, numbers, data, storage == _DEFLATED)


def cell_count(link: str) -> int:
    """Return about how many cells the link's mazes have, without decoding them."""
    fields = _front_fields(link)
    if "m" not in fields:
        return len(fields.get("maps", ""))
    storage, height, width, _, cells, _ = _header_of(fields["m"])
    return cells if storage == SEVERAL else height * width


def verify(link: str) -> tuple[int, int]:
    """Check a compact link's checksum, and return its first maze's height and width without decoding it."""
    text = parameters(link).get("m", "")
    numbers = _header_of(text)
    _verify_checksum(text)
    return numbers[1], numbers[2]


def maze_count(link: str) -> int:
    """Return how many mazes a compact link holds, without decoding them."""
    numbers = _header_of(_front_fields(link).get("m", ""))
    return numbers[3] if numbers[0] == SEVERAL else 1


def _front_fields(link: str) -> dict[str, str]:
    """Return a link's fields, of which `m` may be cut short after its header."""
    # The header stands at the front, and on MicroPython a look through all of a big link takes 30 ms.
    front = link[:_FRONT_LENGTH]
    fields = {} if "%" in front else parameters(front)
    return parameters(link) if len(fields.get("m", "")) < 2 * _HEADER_LENGTH else fields


def parameters(link: str) -> dict[str, str]:
    """Return the name=value pairs of a link's fragment, percent-decoded.

    >>> parameters("#title=Q&A%26B&tab=play%26step%3D2")
    {'title': 'Q&A&B', 'tab': 'play', 'step': '2'}
    """
    fragment = link.strip(BLANKS).split("#", 1)[-1]
    fields, in_title = {}, False
    for field in (fragment if "=" in fragment else _decoded(fragment)).split("&"):
        # A title may hold anything, also a bare "&", and never keeps its maze from opening.
        if field.startswith("title="):
            fields["title"], in_title = unquote(field[6:]) or field[6:], True
        elif in_title and field and "=" not in field and "%3D" not in field:
            fields["title"] += "&" + (unquote(field) or field)
        else:
            pairs, in_title = [each.partition("=") for each in _decoded(field).split("&")], False
            fields.update({name: value for name, _, value in pairs})
    for name in ("m", "maps", "rules", "problem", "tab", "case"):
        if name in fields:
            fields[name] = fields[name].rstrip(PUNCTUATION)
    return fields


def problem_in(link: str) -> str:
    """Return the id of the link's problem, or "". The id may be unknown, but is safe to put in a link."""
    name = parameters(link).get("problem", "").lower()
    return "" if len(name) > 40 or name.strip(_BASE64) else name


def is_link(text: str) -> bool:
    """Return whether a text is meant as a link, even a damaged one."""
    text = text.strip(BLANKS)
    if "\n" in text:
        return False
    starts = ("http://", "https://", "m=", "maps=")
    fields = ("#m=", "#maps=", "&m=", "&maps=")
    return (text.startswith(starts) and not text.startswith(("m=[", "maps=["))) or any(
        field in text for field in fields
    )


def is_local(address: str) -> bool:
    """Return whether an address can be opened only on the computer that made it."""
    host = address.lower().split("://", 1)[-1].split("/", 1)[0].split("#", 1)[0]
    if host.startswith("["):
        return host.startswith("[::1]")
    host = host.split(":", 1)[0]
    loopback = host.startswith("127.") and not host.strip("0123456789.")
    return loopback or host in ("", "localhost", "0.0.0.0") or host.endswith(".localhost")


def unquote(text: str) -> str | None:
    """Return a text percent-decoded, or None if the result is not UTF-8."""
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
        return None


def _decoded(text: str) -> str:
    decoded = unquote(text)
    if decoded is None:
        raise MazeError("link_damaged")
    return decoded


def _checksum(text: str) -> str:
    return binascii.crc32(text.encode()).to_bytes(4, "big").hex()


def _verify_checksum(text: str) -> None:
    if _checksum(text[:-_CHECKSUM_LENGTH]) != text[-_CHECKSUM_LENGTH:]:
        raise MazeError("link_damaged")


def _header_of(text: str) -> list[int]:
    return _read_header(_from_base64(_payload(text)[:_HEADER_LENGTH]))[0]


def _payload(text: str) -> str:
    """Return what lies between the version and the checksum, once the version is found to be known."""
    version, dot, rest = text.partition(".")
    if not dot or not 0 < len(version) < 5 or version.strip("0123456789") or version.startswith("0"):
        raise MazeError("link_damaged")
    if int(version) > VERSION:
        raise MazeError("link_newer")
    return rest[:-_CHECKSUM_LENGTH]


def _write_version_1(maze: Maze) -> tuple[list[int], bytes, bytes]:
    """Return the places of S, L and E, and a bit for each cell, both plain and deflated."""
    walls = packing.pack(maze.cells, b"OX", bytes(MARKS))
    return [maze.cells.find(bytes([mark])) + 1 for mark in MARKS], walls, zlib.compress(walls, wbits=-15)


def _read_version_1(height: int, width: int, marks: list[int], walls: bytes, is_deflated: bool) -> Maze:
    count = height * width
    length = packing.packed_length(count, b"OX")
    if is_deflated:
        walls = packing.inflate(walls, length + 1)
    if len(walls) != length:
        raise MazeError("link_damaged")
    cells = packing.unpack(walls, count, b"OX")
    for order, mark in enumerate(MARKS):
        place = marks[order]
        if place:
            if place > count or cells[place - 1] != OPEN:
                raise MazeError("link_damaged")
            cells[place - 1] = mark
    return Maze(height, width, cells)


def _write_version_2(maze: Maze) -> tuple[list[int], bytes, bytes]:
    """Return the sizes of the rules, the ground and the lists, and those parts, both plain and deflated."""
    cells, rules = maze.cells, maze.rules.encode()
    ground, others = packing.choose_ground(cells, maze.rulebook.letters)
    lists = [packing.list_places(cells, letter) for letter in others]
    data = b"".join([rules, ground, packing.pack(cells, ground, others)] + lists)
    # A small window, since MicroPython tries every place in it, and there can be four bits to a cell.
    return [len(rules), len(ground), len(others)], data, zlib.compress(data, wbits=-11)


def _read_version_2(height: int, width: int, sizes: list[int], data: bytes, is_deflated: bool) -> Maze:
    count = height * width
    if is_deflated:
        data = packing.inflate(data, 3 * count + 2 * _LONGEST_RULES)
    rules_end, ground_end = sizes[0], sizes[0] + sizes[1]
    rules, ground = data[:rules_end], data[rules_end:ground_end]
    cells_end = ground_end + packing.packed_length(count, ground)
    if not (0 < rules_end <= _LONGEST_RULES and 2 <= len(ground) <= 16 and cells_end <= len(data)):
        raise MazeError("link_damaged")
    cells = packing.unpack(data[ground_end:cells_end], count, ground)
    packing.put_places(cells, data[cells_end:], sizes[2], ground[0])
    try:
        return Maze(height, width, cells, "".join([chr(code) for code in rules]))
    except MazeError as error:
        # The checksum is right, so a rule that is not known here is one that came later.
        raise MazeError("link_newer" if error.key == "unknown_rule" else "link_damaged") from None


def _from_base64(payload: str) -> bytes:
    if len(payload) > MOST_CELLS or len(payload) % 4 == 1 or payload.strip(_BASE64):
        raise MazeError("link_damaged")
    standard = payload.replace("-", "+").replace("_", "/")
    return binascii.a2b_base64(standard.encode() + b"=" * (-len(standard) % 4))


def _read_header(body: bytes) -> tuple[list[int], bytes]:
    """Return the six numbers that open a body, and the bytes after them."""
    numbers, at = [], 0
    for _ in range(6):
        number, at = packing.read_varint(body, at)
        numbers.append(number)
    check_size(numbers[1], numbers[2])
    return numbers, body[at:]
