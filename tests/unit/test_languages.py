"""Telling the languages apart, their comments and starters, and respelling C++ for the page's compiler."""

import pytest

from solver.checker.running import wasm32
from solver.checker.running.clang import build
from solver.languages import LANGUAGES, language_of
from solver.languages.errors import CodeError
from solver.languages.python_versions import needs_newer_python
from solver.problems import DEFAULT, PROBLEMS, problem_named
from tests.interpreters import run_on
from tests.problems import SOLUTIONS, each_problem, verdict_of
from tools.imports import read

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))


@each_language
def test_solutions_are_recognised(language):
    paths = list(SOLUTIONS.glob("*/*/*" + language.suffixes[0]))
    assert paths
    assert [path for path in paths if language_of(path.read_text("utf-8")) is not language] == []


@each_problem
def test_starters_are_recognised(problem):
    starters = [language.starter(problem.signature) for language in LANGUAGES.values()]
    assert list(map(language_of, starters)) == list(LANGUAGES.values())


@each_language
def test_the_check_tab_offers_every_language(language):
    assert f'<option value="{language.id}">{language.title}</option>' in read("ui/parts/check/markup.html")


@pytest.mark.not_quick
def test_the_page_writes_the_same_starters_and_briefs_as_the_command_line():
    code = """
from solver.languages import LANGUAGES
from solver.problems import PROBLEMS
pairs = [(LANGUAGES[name], problem.signature) for name in data for problem in PROBLEMS]
print(json.dumps([[each.starter(signature), each.harness_brief(signature)] for each, signature in pairs]))
"""
    pairs = [(language, problem.signature) for language in LANGUAGES.values() for problem in PROBLEMS]
    expected = [[each.starter(signature), each.harness_brief(signature)] for each, signature in pairs]
    assert run_on("micropython", code, list(LANGUAGES), part="check") == expected


@pytest.mark.slow
@pytest.mark.parametrize("name", ["159993", "1293", "1261"])
@pytest.mark.parametrize("language", ["cpp", "java"])
def test_a_starter_compiles_and_answers_zero(language, name, tmp_path):
    problem = problem_named(name)
    code = LANGUAGES[language].starter(problem.signature)
    assert verdict_of(problem, code, "." + language, tmp_path).fault.outcome.number == 0


@pytest.mark.parametrize(
    ("language", "code", "words"),
    [
        ("python", 'a = b // c  # it\'s no\nd = \'#no\' + """no\nno""" + e', "a = b // c d = + + e"),
        ("javascript", "this.#a = `no\nno` + '//no'; /* no\n */ b // no", "this.#a = + ; b"),
        ("java", 'a(\'"\', "/*no", b); // no', "a( , , b);"),
        (
            "cpp",
            "#define A 1'000'000\nb = R\"x(\"no)\")x\"; c = '/'; // no",
            "#define A 1'000'000 b = ; c = ;",
        ),
        ("kotlin", 'System.`in` + """no\n"no" """ + a', "System.`in` + + a"),
        ("swift", 'let a = "no\\"no" /* no */ + b', "let a = + b"),
    ],
)
def test_comments_and_strings_are_blanked_by_each_languages_rules_and_nothing_moves(language, code, words):
    bare = LANGUAGES[language].bare(code)
    assert bare.split() == words.split()
    assert list(map(len, bare.split("\n"))) == list(map(len, code.split("\n")))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("unsigned long int a; vector<long> b;", "unsigned long long int a; vector<long long> b;"),
        ("a = 1UL + 0xffl + 2lu + LONG_MIN;", "a = 1ULL + 0xffLL + 2LLu + LLONG_MIN;"),
        ('printf("%3ld %lu %lld %lf");', 'printf("%3lld %llu %lld %lf");'),
        ("#define ll long", "#define ll long long"),
        ("long\nlong a; long int long b; long double c = 1.5L + 2LL + a1l;", None),
        ('puts("long 1L"); /* long */ c = \'"\'; // 1L', None),
        ("int belong, longest;", None),
    ],
)
def test_only_a_narrow_long_is_widened(written, meant):
    assert wasm32.with_wide_longs(written) == (meant or written)


def test_a_clashing_name_is_not_changed_in_a_header_a_string_or_a_comment():
    code = '#include <queue>\nint queue; puts("queue"); // queue'
    assert wasm32.renamed(code, ["queue"]) == code.replace("int queue", "int queue_")


def test_a_name_that_clashes_with_every_header_included_is_refused_as_on_a_judge():
    builds = build("#include <bits/stdc++.h>\nint visit;", DEFAULT.signature)
    complaints = "./solution.cpp:2:5: error: reference to 'visit' is ambiguous\n"
    assert next(builds)["source"] == builds.send(complaints)["source"]
    with pytest.raises(CodeError, match=r"Line 2: .*'visit' is ambiguous"):
        builds.send(complaints)


@pytest.mark.parametrize(
    ("code", "is_newer"),
    [
        ("match x:\n    case 1: pass", True),
        ("import math\nmath.lcm(2, 3)", True),
        ("def solution(maps: list[str]): pass", True),
        ("from functools import lru_cache\nif (cache := {}): pass", False),
        ("def solution(:", False),
    ],
)
def test_python_that_an_old_judge_could_not_run_is_noticed(code, is_newer):
    assert needs_newer_python(code) == is_newer
