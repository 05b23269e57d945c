import random
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from solver import MazeError
from solver.cli.checking import read_code
from solver.decoding import text_of
from solver.formats import read
from solver.limits import MAX_BYTES
from tests.interpreters import run_on
from tools import bundles
from tools.project import ROOT

MARKED = ["utf-8-sig", "utf-16", "utf-32"]
ENCODINGS = ["utf-8", *MARKED, "utf-16-le", "utf-16-be", "cp949"]
MAZES = ["SOL\nXXO\nEOO", "#####\n#S E#\n#####\n", "첫째 미로\r\nSOL\r\nXXO\r\nEOO\r\n"]
PROGRAMS = sorted((ROOT / "tests/solutions/programmers-159993/right").glob("*_*.*"))


@st.composite
def grids(draw, symbols):
    """Small ones, since the less text there is, the more encodings it fits."""
    cells, width = st.sampled_from(draw(st.sampled_from(symbols)) + "SE"), draw(st.integers(1, 6))
    rows = draw(st.lists(st.lists(cells, min_size=width, max_size=width), min_size=1, max_size=6))
    gap, end = draw(st.sampled_from(["", " ", ",", "\t"])), draw(st.sampled_from(["\n", "\r\n"]))
    title = draw(st.sampled_from([[], ["미로"], ["예제 1"]]))
    return end.join(title + [gap.join(row) for row in rows]) + draw(st.sampled_from(["", end]))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", MAZES)
def test_a_maze_is_read_in_its_own_encoding(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_solution_is_read_in_its_own_encoding_with_plain_line_ends(tmp_path, encoding):
    for path in PROGRAMS:
        code = "# 레버를 먼저 당긴다\n" + path.read_text("utf-8")
        (tmp_path / "a").write_bytes(code.replace("\n", "\r\n").encode(encoding))
        assert read_code(tmp_path / "a") == code


@pytest.mark.parametrize("end", ["", "\n", "\0", "\0\0\0"])
def test_a_solution_with_a_stray_nul_is_refused_with_its_line_and_not_read_as_utf_16(tmp_path, end):
    (tmp_path / "a").write_text("from collections import deque\n\nprint(1)\0\nprint(2)" + end)
    with pytest.raises(MazeError, match="line 3 has an invisible NUL"):
        read_code(tmp_path / "a")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example(".,.\n")
@example("× ×\n× ·\n")
@example("⬛,E,⬛\nS,⬜,⬜\n")
@example("# coding: cp949\n# 미로")
def test_utf_8_is_never_taken_for_something_else(text):
    assert text_of(text.encode()) == text


@given(grids(["■□", "⬛⬜", "█ ", "×·", "┌─┐│└┘ ", "#.", "%-"]), st.sampled_from(["utf-8", *MARKED]))
def test_a_small_grid_of_any_symbols_is_read(text, encoding):
    assert text_of(text.encode(encoding)) == text


@given(grids(["■□", "●○", "┌─┐│└┘ ", "ＸＯ", "벽길", "*-"]))
def test_a_small_grid_from_korean_windows_is_read(text):
    assert text_of(text.encode("cp949")) == text


@pytest.mark.parametrize("end", ["", "\n"])
def test_a_comment_from_western_windows_does_not_cost_the_solution(end):
    code = "# café très\ndef solution(maps):\n    return -1" + end
    assert text_of(code.encode("cp1252")) == code


def test_the_largest_input_is_read_whole():
    text = ("■□" * 1000 + "\n") * (MAX_BYTES // 4002) + "끝"
    assert text_of(text.encode("cp949")) == text


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"PK\3\4\0\0", "save them as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save them as CSV"),
        (b"\x7fELF\2\1\1" + bytes(9), "PNG, JPEG, GIF, BMP or WebP picture. Save it as UTF-8"),
        (random.Random(1).randbytes(2000), "neither text"),
    ],
    ids=["archive", "old workbook", "program", "noise"],
)
def test_bytes_that_are_no_text_are_refused_with_what_to_do(data, advice):
    with pytest.raises(MazeError, match=advice):
        read(data)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", "#maps=SOLE"], "3\n"),
        (["solve", "-"], "pip install charset-normalizer\n"),
        (["check", PROGRAMS[0]], "pip install charset-normalizer\n"),
    ],
)
def test_a_bare_clone_solves_a_link_and_says_what_to_install_for_a_file(arguments, words):
    command = [sys.executable, "-S", "-m", "solver", *arguments]  # -S hides the installed packages.
    done = subprocess.run(command, input="SOLE", capture_output=True, text=True, cwd=ROOT)
    assert (done.stdout + done.stderr).endswith(words)


def test_the_first_download_does_not_decode():
    assert "solver/decoding.py" in bundles.engine_files().keys() - bundles.page_files().keys()


@pytest.mark.not_quick
def test_the_engine_decodes_as_the_command_line_does():
    code = """
from solver.decoding import text_of
print(json.dumps([text_of(text.encode(encoding)) for text, encoding in data]))
"""
    cases = [(text, encoding) for text in MAZES for encoding in ENCODINGS] + [("Entrée \nSOLE", "cp1252")]
    assert run_on("pyodide", code, cases) == [text for text, _ in cases]
