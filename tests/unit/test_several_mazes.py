"""An input of several mazes keeps them all: in its link, through edits, in storage and in commands."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Maze, MazeError, formats, link, packing
from solver.case_link import decode_case, encode_case
from solver.problems import problem_named
from solver.title import title_in
from tests.command_line import maze_escape
from tests.interpreters import run_on
from tests.storage import FakeStorage
from tests.unit.test_backups import restored
from tests.unit.test_documents import BrowserTab
from tools.project import ROOT
from ui.editing import records
from ui.editing.maze_data import case_of, data_of_case, data_of_link, link_of, place_of
from ui.parts.exporter import jobs as exporter_jobs
from ui.parts.mazes.library import Library
from ui.parts.problem.fitting import ProblemFitting
from ui.parts.problem.jobs import inputs_in

FROZEN = json.loads((ROOT / "tests/frozen/several-v2.json").read_text("utf-8"))
CABBAGES = problem_named("boj-1012")
FIELDS = tuple(Maze.from_rows(rows, "regions") for rows in (["OXO"], ["XO", "OX"], ["O", "O", "X"]))
LINK = encode_case(FIELDS, "boj-1012", 1)


class TabWithProblems(BrowserTab):
    """A browser tab on which the Problem part has loaded."""

    def reload(self, _=None):
        super().reload()
        self.edits.case_shown.connect(self.documents.note_shown_case)
        ProblemFitting(self.editor)

    @property
    def case(self):
        return case_of(self.editor.maze.data)


def tab_on_fields():
    tab = TabWithProblems(FakeStorage())
    tab.documents.open_maze(data_of_case(FIELDS, "boj-1012", 0), records.IMPORTED)
    return tab


def forged(mazes, count=None, cells=None):
    """Return a link with a right checksum, whatever its header says of its packed mazes."""
    cells = sum(len(maze.cells) for maze in FIELDS) if cells is None else cells
    numbers = [2, link.SEVERAL, 1, 3, count or len(mazes), cells, 0]
    return link.fragment_of(b"".join(map(packing.varint, numbers)) + packing.join_records(mazes), "")


@pytest.mark.parametrize("sample", FROZEN["links"], ids=lambda sample: sample["problem"])
def test_a_frozen_link_opens_whole_on_its_case(sample):
    case, shown = decode_case(sample["link"])
    problem = problem_named(link.problem_in(sample["link"]))
    assert (problem.input_text(case), problem.output(case).split()) == (sample["input"], sample["output"])
    assert (shown, title_in(sample["link"])) == (sample["shown"], sample["title"])
    assert link.decode(sample["link"]) == case[shown]


def test_a_frozen_draft_and_backup_open_whole():
    tab = TabWithProblems(FakeStorage(FROZEN["storage"]))
    assert (tab.case, place_of(tab.editor.maze.data)) == decode_case(FROZEN["links"][1]["link"])
    assert tab.editor.maze.title == "Five fires"
    storage = FakeStorage()
    backups, _ = restored(FROZEN["backup"], storage)
    assert backups.make()["mazes"] == FROZEN["backup"]["mazes"]
    assert [entry["count"] for entry in Library(storage).entries()] == [3]


def test_the_link_of_one_maze_is_the_usual_one():
    assert encode_case(FIELDS[:1], "boj-1012") == link.encode(FIELDS[0], "boj-1012")


@pytest.mark.parametrize("ending", ["", ".", ")!", "&tab=check"])
def test_a_link_is_found_whole_amid_a_sentence(ending):
    assert decode_case("https://example.org/#" + LINK + ending) == (FIELDS, 1)
    for text in (f"https://example.org/#{LINK}{ending}", f"Try https://example.org/#{LINK}{ending} Thanks"):
        found = formats.read(text).mazes
        assert [(each.maze, each.case, each.place, each.problem) for each in found] == [
            (maze, FIELDS, place, "boj-1012") for place, maze in enumerate(FIELDS)
        ]


@pytest.mark.parametrize("number", ["0", "4", "-1", "x", "9" * 5000])
def test_a_case_that_the_link_lacks_opens_the_first(number):
    assert decode_case(LINK.replace("case=2", "case=" + number)) == (FIELDS, 0)


def test_a_link_that_is_cut_or_changed_anywhere_is_refused():
    for at in range(LINK.index("&m=") + 5, len(LINK)):
        for damaged in (LINK[:at], LINK[:at] + ("A" if LINK[at] != "A" else "B") + LINK[at + 1 :]):
            with pytest.raises(MazeError, match="cut short or altered"):
                decode_case(damaged)


def test_a_link_whose_header_belies_its_mazes_is_refused():
    packed = [link.pack(maze) for maze in FIELDS]
    assert decode_case(forged(packed))[0] == FIELDS
    nested = bytes([2, link.SEVERAL]) + packed[0][2:]
    for text in (
        forged(packed, count=2),
        forged(packed, count=4),
        forged(packed, cells=1),
        forged(packed[:1] * 1001, cells=3003),
        forged([*packed, b""]),
        forged([nested, *packed[1:]]),
        forged([*packed[:2], packed[2][:-1]]),
    ):
        with pytest.raises(MazeError, match="cut short or altered"):
            data_of_link(text)


def test_an_input_past_what_a_link_holds_is_refused():
    assert len(decode_case(encode_case(FIELDS[:1] * 1000, ""))[0]) == 1000
    for case in (FIELDS[:1] * 1001, (Maze(2048, 2048, b"O" * 2048**2, "regions"),) * 4):
        with pytest.raises(MazeError, match="at most 1000 cases"):
            encode_case(case, "boj-1012")


@pytest.mark.not_quick
def test_the_pages_interpreter_opens_and_writes_these_links_alike():
    code = """
from ui.editing.maze_data import data_of_link, link_of, showing
print(json.dumps([link_of(showing(data_of_link(text), 1)) for text in data]))"""
    links = [sample["link"] for sample in FROZEN["links"]]
    written = run_on("micropython", code, links)
    assert list(map(decode_case, written)) == [(decode_case(text)[0], 1) for text in links]


ACTIONS = ["show", "draw", "rotate", "type", "undo", "undo", "redo", "reload"]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 3)), max_size=14))
def test_no_edit_undo_or_reload_drops_or_disturbs_a_maze(actions):
    tab = tab_on_fields()
    versions, at, has_reloaded = [FIELDS], 0, False
    for action, number in actions:
        mazes, place = list(versions[at]), place_of(tab.editor.maze.data)
        shown = mazes[place]
        if action == "show":
            tab.edits.show_case(number)
            assert place_of(tab.editor.maze.data) == min(number, len(mazes) - 1)
        elif action == "draw":
            letter = ord("X") + ord("O") - shown.cells[0]
            tab.editor.paint([0], letter)
            tab.editor.commit()
            mazes[place] = Maze(shown.height, shown.width, bytes([letter]) + shown.cells[1:], "regions")
        elif action == "rotate":
            tab.edits.transform("rotate")
            rows = ["".join(row) for row in zip(*reversed(shown.rows()), strict=True)]
            mazes[place] = Maze.from_rows(rows, "regions")
        elif action == "type":
            mazes = [*mazes[:number], FIELDS[0]]
            if tuple(mazes) != versions[at]:
                tab.edits.rewrite(
                    inputs_in(CABBAGES.input_text(mazes), CABBAGES, tab.editor.maze.data)["maze"]
                )
        elif action == "undo" and (at or has_reloaded):
            tab.edits.undo()
            at = max(0, at - 1)
        elif action == "redo":
            tab.edits.redo()
            at = min(at + 1, len(versions) - 1)
        elif action == "reload":
            tab.reload()
            versions, at, has_reloaded = [versions[at]], 0, True
            assert place_of(tab.editor.maze.data) == place
        if action in ("draw", "rotate", "type") and tuple(mazes) != versions[at]:
            versions, at = [*versions[: at + 1], tuple(mazes)], at + 1
        assert (tab.case, tab.editor.maze.problem, tab.refusals) == (versions[at], "boj-1012", [])


def test_undo_goes_to_the_maze_that_it_changes():
    tab = tab_on_fields()
    tab.draw(0)
    tab.edits.show_case(2)
    tab.edits.undo()
    assert (tab.case, place_of(tab.editor.maze.data)) == (FIELDS, 0)


def test_typing_shows_the_maze_that_it_changes():
    typed = CABBAGES.input_text(FIELDS).replace("2 2 2", "2 3 2")
    assert place_of(inputs_in(typed, CABBAGES, data_of_case(FIELDS, "boj-1012", 0))["maze"]) == 1


def test_looking_through_an_input_makes_no_second_draft_and_no_edit():
    tab = tab_on_fields()
    tab.edits.show_case(1)
    tab.documents.open_maze(data_of_case(FIELDS, "boj-1012", 0), records.IMPORTED)
    tab.edits.show_case(2)
    assert [entry["kind"] for entry in Library(tab.storage).entries()] == [records.IMPORTED]


def test_rules_that_leave_the_problem_keep_the_other_mazes():
    tab = tab_on_fields()
    tab.edits.transform("rules", rules="regions, diagonal")
    tab.reload()
    assert (tab.editor.maze.problem, tab.case[1:]) == ("", FIELDS[1:])


def test_an_export_that_can_hold_several_mazes_has_them_all():
    data = data_of_link(LINK)
    assert link_of(data) == LINK
    choices = {"format": "json", "with_answer": False, "speech": "en", "wall_colour": "#000000"}
    written = exporter_jobs.write(data, False, choices)["data"]
    assert tuple(found.maze for found in formats.read(written).mazes) == FIELDS


@pytest.mark.not_quick
def test_the_commands_keep_every_maze_of_an_input_and_of_its_link(tmp_path):
    sample, source = FROZEN["links"][1], tmp_path / "input.txt"
    source.write_text(sample["input"])
    (address,) = maze_escape("link", str(source), "--problem", "5427").stdout.split()
    case = decode_case(sample["link"])[0]
    assert decode_case(address) == (case, 0)
    assert maze_escape("solve", address, "--problem", "5427").stdout == "\n".join(sample["output"]) + "\n"
    assert decode_case(maze_escape("link", address).stdout)[0] == case
    converted = maze_escape("convert", address, "--to", "rows").stdout
    assert tuple(found.maze for found in formats.read(converted).mazes) == case
    assert "boj-4179" in maze_escape("solve", address, "--problem", "4179").stderr
