"""Decoding a file's bytes to text, for mazes and solutions alike."""

import math

from solver.stand_ins import sorted_by

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252"]
# The library ranks its readings by how much they look like prose, and to it a grid of ■ and □ looks
# better as nonsense in UTF-16. Bytes hardly ever fit these two by chance, so they come first.
_RANKS = {"utf_8": 0, "cp949": 1}


def text_of(data: bytes) -> str | None:
    """Decode bytes to text with no byte order mark, or return None if they are not text.

    >>> text_of("미로".encode("cp949")), text_of(bytes(8))
    ('미로', None)
    """
    # Imported here, so that links and pictures neither wait for it nor need it.
    from charset_normalizer import from_bytes

    # No reading is too messy for a maze, and a "coding:" line may be older than the file's last saving.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    texts = map(str, sorted_by(lambda reading: _RANKS.get(reading.encoding, len(_RANKS)), readings))
    return next((text for text in texts if "\0" not in text), None)
