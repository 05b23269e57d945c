"""What symbols and blanks mean: by a well-known legend, by the person's, or as a question."""

import pytest

from solver.errors import MazeError
from solver.formats import BlanksQuestion, LegendQuestion, read


def rows_in(text, **choices):
    (found,) = read(text, **choices).mazes
    return found.maze.rows()


@pytest.mark.parametrize(
    "text",
    [
        "#####\n#A  #\n## B#\n#####",
        "*****\n*S  *\n** E*\n*****",
        "#####\n#S++#\n## E#\n#####",
        "+++++\n+S..+\n++.E+\n+++++",
        "#####\n#s--#\n##-g#\n#####",
        "%%%%%\n%P  %\n%% .%\n%%%%%",
        "┌───────┐\n│ ##### │\n│ #S..# │\n│ ##.E# │\n│ ##### │\n└───────┘",
        "Q1\n#####\n#S..#\n##.E#\n#####\n2\n1 1 2 3\n0 0 1 1",
    ],
)
def test_a_well_known_legend_applies_by_itself_with_a_note(text):
    assert rows_in(text) == ["XXXXX", "XSOOX", "XXOEX", "XXXXX"]
    assert "replaced" in [note.key for note in read(text).notes]


@pytest.mark.parametrize(
    ("text", "unknown", "legend"),
    [
        ("S..\n#.X\n##.", ["X"], {"X": "E"}),
        ("200\n103\n110", ["2", "3"], {"1": "X", "2": "S", "3": "E"}),
        ("o  \n# *\n## ", ["o", "*"], {"o": "s", "*": "e"}),
        ("@~~\nW~$\nWW~", ["~", "W", "@", "$"], {"@": "S", "$": "E", "~": "O", "W": "X"}),
        ("[['S', True, True], [False, True, 'E'], [False, False, True]]", ["True", "False"], {"False": "X"}),
    ],
)
def test_other_symbols_are_a_question_that_a_legend_answers(text, unknown, legend):
    with pytest.raises(LegendQuestion) as caught:
        read(text)
    assert [meaning.symbol for meaning in caught.value.legend if not meaning.letter] == unknown
    assert rows_in(text, legend=legend) == ["SOO", "XOE", "XXO"]


def test_the_legend_of_a_maze_counts_its_symbols_and_can_be_overruled():
    text = "S..\n#.E"
    assert read(text).mazes[0].legend == [(".", 3, "O"), ("S", 1, "S"), ("#", 1, "X"), ("E", 1, "E")]
    assert rows_in(text, legend={".": "X", "#": "O", "E": "L"}) == ["SXX", "OXL"]


def test_a_symbol_stands_for_one_of_the_five_letters():
    with pytest.raises(MazeError, match='not for "WALL"'):
        read("S#E", legend={"#": "wall"})


def test_a_grid_of_more_than_a_dozen_symbols_is_no_question():
    with pytest.raises(MazeError) as caught:
        read("SOOOOOOOOOOOOOE\nXXXXXXXXXXXXXXX\nOOO!$%&?@^~=+QO")
    assert (caught.type is LegendQuestion, caught.value.line) == (False, 3)


@pytest.mark.parametrize(
    "text",
    ["S,O,L,\nX,X,E,", ",,,\n,S,O,L\n,X,X,E\n,,,", "Title,,\n,,\nS,O,L\nX,X,E", "S\tO\tL\t\t\nX\tX\tE\t\t"],
)
def test_where_open_cells_are_written_out_an_empty_edge_is_no_part_of_the_maze(text):
    assert rows_in(text) == ["SOL", "XXE"]


@pytest.mark.parametrize(
    ("text", "place", "kept", "dropped"),
    [
        ("Title,,\n,,\nS,X,\n,X,E", "top", ["OOO", "SXO", "OXE"], ["SXO", "OXE"]),
        ("S,X,E\n,,", "bottom", ["SXE", "OOO"], ["SXE"]),
        ("S,X,E\n,,\nO,X,O", "middle", ["SXE", "OOO", "OXO"], ["SXE", "OXO"]),
        ("S,,L,\nX,X,E,", "right", ["SOLO", "XXEO"], ["SOL", "XXE"]),
        (",S,,L\n,X,X,E", "left", ["OSOL", "OXXE"], ["SOL", "XXE"]),
        ("S # #\n  #  \n#   E", "between", ["SOXOX", "OOXOO", "XOOOE"], ["SXX", "OXO", "XOE"]),
    ],
)
def test_blanks_that_may_be_cells_or_a_margin_are_a_question(text, place, kept, dropped):
    with pytest.raises(BlanksQuestion) as caught:
        read(text)
    assert caught.value.details["place"] == place
    assert [rows_in(text, blanks={place: keeps}) for keeps in (True, False)] == [kept, dropped]


def test_a_frame_that_touches_the_cells_shows_that_no_spaces_stand_between_them():
    assert rows_in("+-----+\n|S # #|\n|  #  |\n|#   E|\n+-----+") == ["SOXOX", "OOXOO", "XOOOE"]
    with pytest.raises(BlanksQuestion, match="second column"):
        read("+-------+\n| S # # |\n|   #   |\n| #   E |\n+-------+", blanks={"sides": False})


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("S\tX\tE\n\t\t\n\tX\t", ["SXE", "OOO", "OXO"]),
        ("#####\n#S#E#\n     \n#####", ["XXXXX", "XSXEX", "OOOOO", "XXXXX"]),
        ('m = "    \n ## \nS##E"', ["OOOO", "OXXO", "SXXE"]),
    ],
)
def test_a_blank_row_of_full_width_is_a_row_of_open_cells(text, rows):
    assert rows_in(text) == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S,O,L\nX,X,E\n#REF!,#REF!,#REF!", 'Line 3: Cell A3 holds "#REF!"'),
        ("Title,,,\n,,,\n,S,O,L\n,X,?,E", "Line 4: Cell C4 holds '?'"),
        ("S,O,L\nX,S,E", "Line 2: Cells A1 and B2 are both S."),
    ],
)
def test_an_error_in_a_sheet_names_the_cell_as_the_sheet_does(text, message):
    with pytest.raises(MazeError) as caught:
        read(text)
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize("size", ["2 3", "3 2", "2", "2\n3", "2x3"])
def test_a_correct_size_is_not_reported(size):
    assert read(f"{size}\nSOL\nXXE").notes == []


@pytest.mark.parametrize(
    "text",
    [
        "┌──┬──┐\n│S │E │\n│  ╵  │\n│     │\n└─────┘",
        "╔═══╦═══╗\n║ S ║ E ║\n║   ╨   ║\n║       ║\n╚═══════╝",
        "┏━┳━┓\n┃S┃E┃\n┃ ╹ ┃\n┃   ┃\n┗━━━┛",
    ],
)
def test_box_drawing_letters_are_walls(text):
    assert rows_in(text) == ["XXXXX", "XSXEX", "XOXOX", "XOOOX", "XXXXX"]


@pytest.mark.parametrize(
    "line",
    [
        "for mark in ['S', 'L', 'E']:",
        "marks = ['S', 'L', 'E']",
        "if maps[r][c] in ('S', 'L', 'E', 'O'):",
        "char[] marks = {'S', 'L', 'E'};",
        'legs = [("S", "L"), ("L", "E")]',
    ],
)
def test_the_marks_that_a_solution_lists_are_no_maze(line):
    assert rows_in(f'def solution(maps):\n    {line}\n    pass\n\nprint(solution(["SOL", "XXE"]))') == [
        "SOL",
        "XXE",
    ]
