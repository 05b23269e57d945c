"""The manual's links lead somewhere, its examples run, and it names all that the product offers."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote

import pytest

from solver import link
from solver.generators.kinds import GENERATORS
from solver.problems import PROBLEMS
from solver.rules.table import RULES
from solver.strategies import STRATEGIES
from tests.command_line import maze_escape, need
from tools.project import ROOT
from tools.screenshots import FOLDER, SCENES

PAGES = [ROOT / "README.md", ROOT / "README.ko.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
SOURCE_FOLDERS = (".ci", ".github", "solver", "static", "tests", "tools", "ui")
SOLUTIONS = ROOT / "tests/solutions"
# The files that the manual's commands take for granted.
READERS_FILES = {
    "solution.py": SOLUTIONS / "programmers-159993/wrong/visited_kept.1.py",
    "Main.java": min(SOLUTIONS.glob("boj-2178/right/*.java")),
    "submissions/first.py": min(SOLUTIONS.glob("boj-2178/right/*.py")),
}


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def code_blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text_of(page))


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```", "", text_of(page))


def anchors_in(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page):
    """Return the file and the anchor of each link or picture that stays inside the project."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / file).resolve() if file else page, unquote(anchor)) for file, anchor in targets]


def exists(file, anchor):
    return file.exists() and (not anchor or anchor in anchors_in(file))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [target for target in links_in(page) if not exists(*target)] == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links_in(ROOT / "README.md")}


def test_the_pictures_shown_are_those_that_the_command_retakes():
    shown = {file for page in PAGES for file, _ in links_in(page) if file.suffix == ".png"}
    assert shown == set(FOLDER.iterdir()) == {FOLDER / f"{name}.png" for name in SCENES}


def test_every_page_that_the_source_names_exists():
    files = [*ROOT.iterdir(), *(path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*"))]
    mentions = {
        (name_of(file), page, anchor)
        for file in files
        if file.is_file() and file.suffix != ".pyc"
        for page, anchor in re.findall(r"(docs/[\w/-]+\.md)#?([\w-]*)", file.read_text("utf-8", "replace"))
    }
    assert any(file.endswith(".py") for file, _, _ in mentions)
    assert sorted((file, page) for file, page, anchor in mentions if not exists(ROOT / page, anchor)) == []


@pytest.mark.not_quick
@pytest.mark.parametrize("page", [page for page in PAGES if code_blocks(page, "console")], ids=name_of)
def test_the_commands_print_what_the_page_shows(page, tmp_path):
    """A page's commands run in order, in one folder. In what they print, "..." stands for any text."""
    need("bash")
    for name, original in READERS_FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(original, tmp_path / name)
    environment = os.environ | {"PYTHON": sys.executable, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    examples = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(code_blocks(page, "console")))
    assert examples
    for command, shown in examples:
        script = 'maze-escape() { "$PYTHON" -m solver "$@"; }; ' + command
        run = subprocess.run(
            [shutil.which("bash"), "-c", script],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        shows_a_fault = "\nexpected:" in shown
        assert run.returncode == (1 if shows_a_fault else 0), (command, run.stderr)
        assert doctest.OutputChecker().check_output(shown, run.stdout, doctest.ELLIPSIS), (
            command,
            run.stdout,
        )


def test_the_python_examples_give_what_the_manual_shows():
    examples = "\n".join(block for page in PAGES for block in code_blocks(page, "pycon"))
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "", "", 0))
    assert tried > 0
    assert failed == 0


def test_the_python_names_in_the_reference_exist():
    names = re.findall(r"`(solver(?:\.\w+)+)\.(\w+)\(", text_of("docs/reference/command-line.md"))
    assert names
    for module, name in names:
        assert callable(getattr(__import__(module, fromlist=[name]), name))


def test_the_sample_links_open():
    samples = re.findall(r"(?m)^    (#.*)", text_of("docs/reference/stored-formats.md"))
    assert samples
    for sample in samples:
        assert link.decode(sample).start is not None


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("docs/reference/problems.md", [problem.id for problem in PROBLEMS]),
        ("docs/reference/rules.md", [rule.name for rule in RULES]),
        ("docs/reference/command-line.md", list(GENERATORS)),
        ("docs/guides/learn-a-search.md", list(STRATEGIES)),
    ],
)
def test_every_problem_rule_generator_and_strategy_is_in_its_table(page, names):
    first_words = re.findall(r"`([\w-]+)", "\n".join(re.findall(r"(?m)^\|.*", text_of(page))))
    assert [name for name in names if name not in first_words] == []


@pytest.mark.not_quick
def test_every_command_and_flag_is_in_the_reference():
    reference = text_of("docs/reference/command-line.md")
    commands = re.findall(r"(?m)^    (\w+) ", maze_escape("--help").stdout)
    assert "solve" in commands
    for command in commands:
        assert f"maze-escape {command}" in reference
        flags = set(re.findall(r"--[\w-]+", maze_escape(command, "--help").stdout))
        assert flags - set(re.findall(r"--[\w-]+", reference)) == set()
