"""Signs of a mistake in the code's text. Each counts only beside answers that bear it out."""

import re

_INDEX = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"


def _bare(code: str) -> str:
    """Without its comments, more or less, and without lines of data, on which a pattern would be slow."""
    code = "\n".join(line for line in code.split("\n") if len(line) <= 400)
    return re.sub(r"(?m)(?:^|\s)#.*|(?:^|[;{})]\s*|^\s+)//.*|/\*[\s\S]*?\*/", "", code)


def shares_rows(code: str) -> bool:
    """Whether it writes to the cells of a grid whose rows are all one list.

    >>> shares_rows("a = [[0] * m] * n\\na[y][x] = 1"), shares_rows("a = [[0] * m] * n\\na[y] = row")
    (True, False)
    """
    code = _bare(code)
    python = rf"\[ ?\[(?:[^\[\]]|{_INDEX})*\](?:[^\[\]]|{_INDEX})*\] ?\* ?[\w(]"
    javascript = r"Array\((?:[^()]|\([^()]*\))*\)\.fill\( ?(?:(?:new )?\w*Array\b|\[)(?!.*\.map\()"
    for name, value in re.findall(r"(?m)(\w+) ?= ?(.{1,200})$", code):
        if re.search(f"{python}|{javascript}", value):
            written = re.findall(rf"\b{name}((?:{_INDEX})+) ?[+|]?=(?!=)", code)
            if written and all(len(re.findall(_INDEX, place)) > 1 for place in written):
                return True
    return False


def reads_cells_as_numbers(code: str) -> bool:
    """Whether it takes a row of digits for numbers with spaces between them.

    >>> reads_cells_as_numbers("rows = [list(map(int, input().split())) for _ in range(n)]")
    True
    """
    code, cell = _bare(code), rf"(\w+){_INDEX}{_INDEX}"
    signs = (
        r"(?:\bfor .*:\s+|\[).*\b(?:input|readline)\(\)(?:\.r?strip\(\))?\.split\((?:. .)?\)(?!\[)",
        r"(?:\.map\(|\bfor ?\().*\s*.*\.split\((?:. .|/.s\+?/)\)(?!\[)",
        rf"{cell} ?= ?(?:\w+\.nextInt\(\)|Integer\.parseInt\(\w+\.nextToken\(\)\))",
        rf'scanf\(" ?%d ?", ?&{cell}',
    )
    streamed = re.findall(rf"cin ?>> ?{cell}", code)
    declared = [rf"\b(?:int|bool|short)\b(?: ?> ?>)? (?:[^;(){{}}]*, ?)?{name}\b" for name in streamed]
    return any(re.search(sign, code) for sign in (*signs, *declared))


def prints(code: str) -> bool:
    return bool(re.search(r"print|\bcout\b|\bputs\b|\bconsole\.|\bwrite", _bare(code)))


def enters_only(code: str, digit: str) -> bool:
    """Whether its every test of a cell lets it onto this digit, and keeps it off the other.

    >>> enters_only("if maps[y][x] == 1: continue", "0"), enters_only("if maps[y][x] == 1: go()", "0")
    (True, False)
    """
    code, entered = _bare(code), set()
    for test in re.finditer(rf"(\w+){_INDEX}(?:{_INDEX}|\.charAt\(\w+\)) ?([=!])==? ?[\"']?([01])\b", code):
        if not re.search("vis|seen|dis|ch[ek]|co[us]|cnt|dp", test[1].lower()):
            skips = re.match(r"[^\n]*?\s*\b(?:continue|return)\b", code[test.end() :])
            entered.add((test[3] == digit) ^ (test[2] == "!") ^ bool(skips))
    return entered == {True}


def lacks_a_direction(code: str) -> bool:
    """Whether its table of moves has three of the four.

    >>> lacks_a_direction("dx = [1, -1, 0, 0]; dy = [0, 0, -1, -1]"), lacks_a_direction("[(0, 1), (1, 0)]")
    (True, False)
    """
    code, step = _bare(code).replace(" ", ""), "(?:-?1|0)"
    lists = [each.split(",") for each in re.findall(rf"=[(\[{{]({step}(?:,{step}){{2,3}})[)\]}}]", code)]
    pairs = re.findall(rf"[(\[{{]({step}),({step})[)\]}}]", code)
    cells = re.findall(r"[(\[][a-z]+(?:\+(1)|(-1))?,[a-z]+(?:\+(1)|(-1))?[)\]]", code)
    pairs += [(down or up or "0", right or left or "0") for down, up, right, left in cells]
    moves = {*pairs, *zip(*lists[:2], strict=False)} if len(lists) > 1 else set(pairs)
    return len(moves & {("0", "1"), ("1", "0"), ("0", "-1"), ("-1", "0")}) == 3
