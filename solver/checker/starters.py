"""A signature as code: what a solution has to declare, and what a judge starts people with."""

from solver.problems.signature import METHOD, Signature

_PROGRAMS = {
    "python": "{first}, {second} = map(int, input().split())\nboard = [input() for _ in range(rows)]\n\n"
    "answer = 0\nprint(answer)\n",
    "javascript": 'const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n'
    'const [{first}, {second}] = lines[0].split(" ").map(Number);\nconst board = lines.slice(1);\n\n'
    "let answer = 0;\nconsole.log(answer);\n",
}
# Of a list of strings, and of a grid of ints.
_TYPES = {"java": ("String[]", "int[][]"), "cpp": ("vector<string>", "vector<vector<int>>")}


def declaration(language: str, signature: Signature) -> str:
    """What the code has to have, on one line.

    >>> declaration("cpp", Signature(METHOD, "f", "grid", has_ints=True, number="k"))
    'class Solution { public: int f(vector<vector<int>>& grid, int k) };'
    """
    if signature.is_program:
        return "public static void main(String[] args)" if language == "java" else "int main()"
    is_method, name = signature.style == METHOD, signature.name
    names = [each for each in (signature.grid, signature.number) if each]
    if language == "python":
        return "class Solution: " * is_method + f"def {name}({', '.join(['self'] * is_method + names)})"
    if language == "javascript":
        return f"function {name}({', '.join(names)})"
    types = [_TYPES[language][signature.has_ints] + "&" * (is_method and language == "cpp"), "int"]
    head = f"int {name}({', '.join([types[at] + ' ' + each for at, each in enumerate(names)])})"
    if language == "java":
        return "class Solution { public " + head + " }"
    return "class Solution { public: " + head + " };" if is_method else head


def call_of(language: str, signature: Signature) -> str:
    """What the harnesses of Python and JavaScript are told: the style, the name and the declaration."""
    return "|".join([signature.style, signature.name, declaration(language, signature)])


def starter(language: str, signature: Signature, columns_first: bool) -> str:
    """In Python or JavaScript."""
    if signature.is_program:
        first, second = ("columns", "rows") if columns_first else ("rows", "columns")
        return _PROGRAMS[language].format(first=first, second=second)
    head = declaration(language, signature)
    if language == "javascript":
        return head + " {\n    var answer = 0;\n    return answer;\n}\n"
    margin = "\n" + "    " * (2 if signature.style == METHOD else 1)
    return head.replace(": ", ":\n    ") + ":" + margin + "answer = 0" + margin + "return answer\n"
