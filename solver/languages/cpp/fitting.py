"""Fits someone's C++ into a test program."""

import re

from solver.languages.cpp.caller import caller_of, json_support
from solver.languages.cpp.file_uses import with_files_reported
from solver.languages.cpp.source import gcc_functions
from solver.languages.language import Language
from solver.problems.signature import METHOD, Signature

# Functions of the system's headers that a test program does not call, and that people name globals after.
_SYSTEM_NAMES = "access brk crypt dup kill link nice pause read sleep swab sync truncate unlink wait write"
_EVERY_HEADER = r"^[ \t]*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
# What <bits/stdc++.h> stands for in a test program where the compiler is not GCC: these headers always,
_USUAL_HEADERS = (
    "algorithm array climits cmath cstring functional iostream map queue set stack tuple unordered_map"
    " unordered_set"
)
# and each of these if the code has one of its names.
_RARER_HEADERS = {
    "bitset": "bitset",
    "cassert": "assert",
    "cfloat": r"L?DBL_\w+|FLT_\w+",
    "chrono": "chrono",
    "complex": "complex",
    "forward_list": "forward_list",
    "fstream": "[io]?fstream",
    "iomanip": "set(?:w|fill|precision)",
    "list": "list",
    "memory": r"(?:unique|shared|weak)_ptr|make_(?:unique|shared)",
    "numeric": r"accumulate|iota|gcd|lcm|reduce|partial_sum|inner_product",
    "optional": "optional|nullopt",
    "random": r"mt19937\w*|random_device|default_random_engine|\w+_distribution",
    "regex": "regex",
    "sstream": "[io]?stringstream",
    "valarray": "valarray",
    "variant": "variant",
}


def fit_into_test_program(cpp: Language, code: str, signature: Signature) -> dict[str, str]:
    """Return the blanks CODE and CALLER, and three that stand above the code.

    JUDGE has what a judge gives the code. HIDE and SHOW go around the system's headers, and rename those
    of their functions that the code names something after. A function's own main is put aside.
    """
    bare, name = cpp.bare(code), signature.name or "main"
    if not re.search(rf"\b{name}\s*\(", bare):
        raise cpp.missing_solution(signature)
    wants_every_header = signature.style == METHOD or re.search(_EVERY_HEADER, bare, re.M)
    code = cpp.replaced(code, _EVERY_HEADER, "")
    judge = _every_header(bare) if wants_every_header else ""
    judge += gcc_functions(code)
    if signature.is_program:
        code, caller = with_files_reported(cpp, code), ""
    else:
        # As a template it is never built, and so need not return anything.
        code = cpp.replaced(code, r"\b\w+\s+main(?=\s*\()", "template <class = void> signed yourMain")
        judge, caller = judge + json_support(cpp, signature), caller_of(cpp, signature)
    if signature.style == METHOD:
        judge += "using namespace std;\n"
    clashes = []
    if not wants_every_header and not re.search(r"unistd\.h|signal", bare):
        clashes = [each for each in _SYSTEM_NAMES.split() if re.search(rf"(?<![.>\w]){each}\b", bare)]
    return {
        "CODE": code,
        "CALLER": caller,
        "JUDGE": judge,
        "HIDE": "".join(f"#define {each} system_{each}\n" for each in clashes),
        "SHOW": "".join(f"#undef {each}\n" for each in clashes),
    }


def _every_header(bare: str) -> str:
    """Return the lines that include <bits/stdc++.h>, or where it is lacking, the headers that code needs."""
    rarer = [header for header, names in _RARER_HEADERS.items() if re.search(rf"\b(?:{names})\b", bare)]
    others = "".join(f"#include <{header}>\n" for header in _USUAL_HEADERS.split() + rarer)
    return "#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#else\n" + others + "#endif\n"
