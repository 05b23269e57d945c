"""What any compiler is given for someone's C++, and what its complaints mean."""

import re

from solver.languages.cpp.caller import caller_of, json_support
from solver.languages.cpp.file_uses import with_files_reported
from solver.languages.errors import CodeError, compile_error
from solver.languages.language import Language
from solver.problems.signature import METHOD, Signature

FILE = "solution.cpp"
# C++20 takes names that older code uses, so it is only the second choice.
STANDARDS = ("-std=gnu++17", "-std=gnu++20")
# On a judge the stack may take all of the memory. This holds a million calls of a flood, and yet endless
# recursion overflows it before the checker's limit on memory is met.
STACK_BYTES = 400 << 20

# A grid is often filled or searched as one run, from `&grid[0][0]` to `&grid[rows][0]`.
_OVER_A_RANGE = r"(?<![\w.>])(?:fill|fill_n|copy|count|find|accumulate|m(?:in|ax)_element|mem(?:set|cpy)) ?\("
# Two functions of GCC's own library, for code that calls them with another.
_GCC_FUNCTIONS = """\
#include <numeric>
#ifdef _LIBCPP_VERSION
#define __gcd maze_escape_gcd
namespace std { template <class T> T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> T __lg(T n) { return 63 - __builtin_clzll(n); } }
#endif
"""


def source_of(cpp: Language, code: str, signature: Signature, prelude: str = "") -> str:
    """Return the text that is compiled for this code. Its lines keep their numbers."""
    prelude += gcc_functions(code)
    if signature.is_program:
        prelude += 'extern "C" void maze_escape_file(int line, const char* name);\n'
        prelude += "#define ONLINE_JUDGE 1\n#define BOJ 1\n"
        return prelude + "#line 1\n" + with_files_reported(cpp, code) + "\n"
    above = [prelude, '#line 1 "call.cpp"', "#include <cstring>", json_support(cpp, signature)]
    if signature.style == METHOD:
        above += ["#include <bits/stdc++.h>", "using namespace std;"]
    above += ["#define main maze_escape_own_main", f'#line 1 "{FILE}"']
    return "\n".join(above + [code, "", '#line 1 "call.cpp"', caller_of(cpp, signature)])


def unchecked_lines(code: str) -> list[int]:
    """Return the lines on which an index past the end of its array is allowed."""
    return [number for number, line in enumerate(code.split("\n"), 1) if re.search(_OVER_A_RANGE, line)]


def error_behind(cpp: Language, complaints: str, signature: Signature) -> CodeError:
    """Return the error that a compiler's complaints stand for."""
    complaints = complaints.replace("./" + FILE, FILE)
    first = re.search(r"^.*error: ", complaints, re.M)
    lacks_main = re.search(r'undefined (?:reference to|symbol:) .?(?:Win)?[mM]ain\b|"_main"', complaints)
    if lacks_main or (first and "call.cpp" in first[0]):
        return cpp.missing_solution(signature)
    return compile_error(complaints, FILE)


def gcc_functions(code: str) -> str:
    """Return the source of those of GCC's own functions that the code uses."""
    return _GCC_FUNCTIONS if re.search(r"\b__(?:gcd|lg)\b", code) else ""
