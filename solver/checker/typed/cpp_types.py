"""The types of C++ that a typed argument can have: numbers, truth values, letters, texts and vectors."""

import re

from solver.checker.typed.values import Value

# By each type of whole numbers, its bits but for the sign.
_WHOLE_NUMBER_BITS = {"int": 31, "long long": 63}
_ITEM_TYPES = (*_WHOLE_NUMBER_BITS, "double", "bool", "char", "string")
# On the page, as on a judge, a long has 64 bits.
_SYNONYMS = {"signed": "int", "int64_t": "long long"}
_SYNONYMS |= dict.fromkeys(["long", "long int", "long long int"], "long long")
_NO_PART_OF_A_TYPE = re.compile(r"\b(?:const|static|inline|virtual)\b|\bstd\s*::|&")
_ALIASES = (
    r"\btypedef\s+(?P<type>[^;{}]+?)\s*\b(?P<name>\w+)\s*;",
    r"\busing\s+(?P<name>\w+)\s*=(?P<type>[^;]+);",
    r"#\s*define\s+(?P<name>\w+)[ \t]+(?P<type>.+)",
)
# How many times an alias may stand for another.
_MOST_ALIASINGS = 5


def aliases_in(bare: str) -> dict[str, str]:
    """Return what each name stands for that the code makes with `typedef`, `using` or `#define`."""
    return {found["name"]: found["type"] for pattern in _ALIASES for found in re.finditer(pattern, bare)}


def plain_type(written: str, aliases: dict[str, str]) -> str | None:
    """Return the usual spelling of a type, or None if no typed value can have that type.

    >>> plain_type("const std::vector<row> &", {"row": "vector<long>"}), plain_type("TreeNode*", {})
    ('vector<vector<long long>>', None)
    """
    for _ in range(_MOST_ALIASINGS):
        written = re.sub(r"\w+", lambda word: f" {aliases.get(word[0], word[0])} ", written[:500])
        written = " ".join(written.split())
    spelling = re.sub(" ?([<>]) ?", r"\1", " ".join(_NO_PART_OF_A_TYPE.sub(" ", written).split()))
    depth = 0
    while item := _item_type(spelling):
        spelling, depth = item, depth + 1
    spelling = _SYNONYMS.get(spelling, spelling)
    return "vector<" * depth + spelling + ">" * depth if spelling in _ITEM_TYPES else None


def _item_type(type: str) -> str | None:
    return type[len("vector<") : -1] if type.startswith("vector<") and type.endswith(">") else None


def misfits_in(value: Value, type: str) -> list[Value]:
    """Return the first part of a value that a variable of this plain type cannot hold, if there is one.

    >>> misfits_in([[1], [2, "3"]], "vector<vector<int>>"), misfits_in(["a"], "vector<char>")
    (['3'], [])
    """
    item_type = _item_type(type)
    if item_type is None or not isinstance(value, list):
        return [] if _fits(value, type) else [value]
    return next(filter(None, (misfits_in(item, item_type) for item in value)), [])


def _fits(value: Value, type: str) -> bool:
    if isinstance(value, bool):
        return type == "bool"
    if isinstance(value, str):
        is_plain = not re.search(r"[\x00-\x08\x0b-\x1f]", value)
        return is_plain and (type == "string" or (type == "char" and len(value.encode()) == 1))
    if isinstance(value, int) and type in _WHOLE_NUMBER_BITS:
        return (value if value >= 0 else ~value).bit_length() <= _WHOLE_NUMBER_BITS[type]
    return isinstance(value, int | float) and type == "double"
