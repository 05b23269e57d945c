"""Finds where a C++ program takes a file of the person's computer for a standard stream."""

import json
import re

from solver.languages.language import Language
from solver.languages.local_files import NOT_A_FILE, file_use_at

# For each standard stream: how code uses it, and the class and the mode of a file that may take its place.
_STREAMS = (
    ("cin", r"\b(?:cin|scanf|getchar\w*|stdin|gets|read)\b", "ifstream", "r"),
    ("cout", r"\b(?:cout|printf|put(?:s|char\w*)|stdout|write)\b", "ofstream", "w"),
)
_PATH_ARGUMENT = r"(?P<path>(?:[^,;(){}]|\([^;()]*\))+)"


def with_files_reported(cpp: Language, code: str) -> str:
    """Make a program call `maze_escape_file` just before a file takes the place of a standard stream.

    >>> from solver.languages.cpp import CPP
    >>> with_files_reported(CPP, 'freopen("in.txt", "r", stdin);')
    'freopen((maze_escape_file(1, "in.txt"), "in.txt"), "r", stdin);'
    """
    bare = cpp.bare(code)
    reopened = re.finditer(rf"\bfreopen\s*\({_PATH_ARGUMENT},[^,;]*,\s*std(?:in|out)\s*\)", bare)
    # By the span of the expression before which to report, the span of the file's path.
    places = {found.span("path"): found.span("path") for found in reopened}
    for stream, use, kind, mode in _STREAMS:
        is_unused = not re.search(use, re.sub(r"\.?\b(?:cin|cout)\.tie\(.*?\)", "", bare))
        for name, path in _files_opened(code, bare, kind, mode):
            is_renamed = re.search(rf"#\s*define\s+{stream}\s+{name}\b", bare) and "#if" not in bare
            if is_unused or is_renamed or name == stream:
                places[path] = path
            for swap in re.finditer(rf"\b{stream}\.rdbuf\(({name}\.rdbuf\(\))\)", bare):
                places[swap.span(1)] = path
    marked = code
    for (start, end), path in sorted(places.items(), reverse=True):
        if not re.match(NOT_A_FILE, code[path[0] :]):
            file = file_use_at(code, path[0], path[1])
            report = f"maze_escape_file({file.line}, {json.dumps(file.name, ensure_ascii=False)})"
            marked = marked[:start] + f"({report}, " + code[start:end] + ")" + marked[end:]
    return marked


def _files_opened(code: str, bare: str, kind: str, mode: str) -> list[tuple[str, tuple[int, int]]]:
    """Return the variable, and the span of the path, of each file that is opened with this class or mode."""
    opened = []
    for name in set(re.findall(rf"\b{kind}\s+(\w+)", bare)):
        constructed, opened_later = kind + r"\s+" + name + r"\s*[({]", name + r"\.open\s*\("
        for found in re.finditer(rf"\b(?:{constructed}|{opened_later}){_PATH_ARGUMENT}", bare):
            # With a type in its brackets, it declares a function.
            if not re.search(r"\w[ &*]+\w", found["path"]):
                opened.append((name, found.span("path")))
    for found in re.finditer(rf"(\w+)\s*=\s*(?:std::)?fopen\s*\({_PATH_ARGUMENT},", bare):
        if re.match(r'\s*"' + mode, code[found.end() :]):
            opened.append((found[1], found.span("path")))
    return opened
