"""What a file's name says: whether it is somebody's answer, in which language, and for which problem.

A name is a path, with "/" between its parts.
"""

from solver.checker.marking import CodeFileError
from solver.languages import Language, language_with_suffix
from solver.problems import PROBLEMS

MOST_FILE_MEGABYTES = 1
# These cannot be run, but are somebody's answer, and so must not be passed over.
OTHER_LANGUAGES = {".c": "C", ".cs": "C#", ".go": "Go", ".rs": "Rust", ".rb": "Ruby", ".ts": "TypeScript"}
NOTEBOOK, ARCHIVES = ".ipynb", (".zip", ".7z", ".rar", ".egg", ".alz")
# What systems and editors leave in a folder, besides the names that begin with a dot.
_CLUTTER = ("__pycache__", "__MACOSX", "node_modules", "venv", "CMakeFiles", "Thumbs.db", "desktop.ini")


def suffix_of(name: str) -> str:
    """Return a file's ending in small letters. Notepad and a phone's Share put ".txt" after the true one.

    >>> suffix_of("kim/A.PY"), suffix_of("boj-2178.py.txt"), suffix_of("list.2.txt"), suffix_of("v1.0/notes")
    ('.py', '.py', '.txt', '')
    """
    endings = ["." + ending for ending in name.rpartition("/")[2].lower().split(".")[1:]]
    if len(endings) > 1 and endings[-1] == ".txt" and language_with_suffix(endings[-2]):
        return endings[-2]
    return endings[-1] if endings else ""


def is_clutter(name: str) -> bool:
    """Tell whether a file or a folder is one that nobody handed in, or lies in such a folder."""
    return any(part.startswith(".") or part in _CLUTTER for part in name.split("/"))


def is_answer(name: str) -> bool:
    """Tell whether a file that lies in a class's folder gets a line in the table."""
    suffix = suffix_of(name)
    return bool(language_with_suffix(suffix)) or suffix in OTHER_LANGUAGES or suffix in ARCHIVES + (NOTEBOOK,)


def place_in_table(name: str) -> list[list[str]]:
    """Return the key by which the files of a folder are sorted. Numbers go by their value.

    >>> sorted(["a (10).py", "a (2).py", "a.py", "10/a.py", "9/b.py"], key=place_in_table)
    ['9/b.py', '10/a.py', 'a.py', 'a (2).py', 'a (10).py']
    """
    padded, digits = "", ""
    for letter in name + "/":
        if "0" <= letter <= "9":
            digits += letter
        else:
            padded += (f"{digits:0>20}" if digits else "") + letter
            digits = ""
    return [part.split(".") for part in padded.split("/")]


def language_of_file(name: str) -> Language | None:
    """Return the language that a file's ending names. An archive or a notebook raises a CodeFileError."""
    suffix = suffix_of(name)
    if suffix in ARCHIVES:
        raise CodeFileError("check_archive")
    if suffix == NOTEBOOK:
        raise CodeFileError("check_notebook")
    return language_with_suffix(suffix)


def problem_in_name(name: str) -> str:
    """Return the id of the problem that a file's own name has in it, or "".

    A number alone names none, since pupils have such numbers too.

    >>> problem_in_name("kim/BOJ_2178 (1).py"), problem_in_name("boj-21780.py"), problem_in_name("1012.py")
    ('boj-2178', '', '')
    """
    own = name.rpartition("/")[2].lower()
    for problem in PROBLEMS:
        for gap in ("-", "_", " ", ""):
            _, found, rest = own.partition(problem.id.replace("-", gap))
            if found and not rest[:1].isdigit():
                return problem.id
    return ""
