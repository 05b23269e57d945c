"""Running code on a typed input: finding how it is called, reading the input, and what is then claimed."""

import json
from random import Random

import pytest

from solver import MazeError
from solver.checker.running.child import Child
from solver.checker.trials import MEGABYTES, Outcome
from solver.checker.typed.calls import call_of
from solver.checker.typed.entries import entry_of
from solver.checker.typed.limits import MOST_CHARACTERS, SECONDS
from solver.checker.typed.results import expected_of, result_of
from solver.checker.typed.true_answers import true_answer
from solver.checker.typed.values import values_in
from solver.languages import LANGUAGES
from solver.languages.python import PYTHON
from solver.languages.workshop import Workshop
from solver.messages import message
from solver.problems import PROBLEMS, problem_named
from solver.problems.cases import random_maze
from solver.problems.signature import FUNCTION, PROGRAM, Signature
from tests.unlisted import SAMPLES, SOLUTIONS
from ui.parts.check import under_way
from ui.parts.check.typed import jobs

DEAR = pytest.param("cpp", marks=pytest.mark.slow)
A_PROGRAM, A_FUNCTION = Signature(PROGRAM), Signature(FUNCTION, "solution")


def run(folder, language, code, typed, expected=""):
    call = call_of(LANGUAGES[language], code, typed)
    child = Child(LANGUAGES[language].build(code, call.signature, Workshop(folder, folder, MEGABYTES)))
    try:
        outcome = child.run(call.line, SECONDS)
    finally:
        child.stop()
    return result_of(call.signature, outcome, expected_of(call.signature, expected), is_true=False)


def refusal(language, code, typed=""):
    with pytest.raises(MazeError) as raised:
        call_of(LANGUAGES[language], code, typed)
    return message("error." + raised.value.key, "en", raised.value.values)


def truth_of(name, typed):
    problem = problem_named(name)
    return true_answer(problem, call_of(PYTHON, "", typed, problem.signature))


@pytest.mark.parametrize("language", ["python", "javascript", DEAR])
@pytest.mark.parametrize("name", SAMPLES)
def test_a_solution_of_an_unlisted_problem_gives_its_samples_output(tmp_path, name, language):
    result = run(tmp_path, language, SOLUTIONS[name][language], *SAMPLES[name])
    assert (result.verdict, result.output) == ("same", SAMPLES[name][1])


ECHOES = {
    "python": "import sys\nprint('<' + sys.stdin.read() + '>')",
    "javascript": 'console.log("<" + require("fs").readFileSync(0, "utf8") + ">");',
    "cpp": "#include <cstdio>\nint main() {"
    'putchar(60); for (int c; (c = getchar()) >= 0;) putchar(c); puts(">"); }',
}


@pytest.mark.parametrize("language", ECHOES)
@pytest.mark.parametrize(
    ("typed", "given"), [("", ""), ("\ufeff 2\xa03 \r\n\r\n-|- 미로\t\r\n\r\n", " 2 3\n\n-|- 미로\n")]
)
def test_a_program_gets_the_typed_text_without_what_copying_added(tmp_path, language, typed, given):
    assert run(tmp_path, language, ECHOES[language], typed).output == f"<{given}>"


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "def solution(a, b, c, d, e): return [str(a), b[0][0], c, str(d), str(e[1]).lower()]"),
        (
            "javascript",
            "function solution(a, b, c, d, e) { return [`${a}`, b[0][0], c, `${d}`, `${e[1]}`]; }",
        ),
        (
            "cpp",
            "#include <string>\n#include <vector>\nusing namespace std;\n#define ll long long\n"
            "vector<string> solution(ll a, vector<vector<char>> b,"
            "const string& c, double d, vector<bool> e) {"
            'return {to_string(a), {b[0][0]}, c, to_string(d).substr(0, 3), e[1] ? "true" : "false"}; }',
        ),
    ],
)
def test_every_type_of_argument_arrives_whole(tmp_path, language, code):
    typed = """-5000000000, [['|']], 'a "b"\\\\\\n미로', 0.5, [False, true]"""
    output = run(tmp_path, language, code, typed).output
    assert json.loads(output) == ["-5000000000", "|", 'a "b"\\\n미로', "0.5", "true"]


@pytest.mark.parametrize(
    ("language", "code", "output"),
    [
        ("python", "class Solution:\n def f(self, a) -> None: a[0] = 7", "[7,2]"),
        ("python", "class Solution:\n def f(self, a): a[0] = 7", "None"),
        ("python", "def solution(a, k=2): return (a[0] < k, a[0] / k, None)", "[true,0.5,null]"),
        ("python", "def solution(a): return set(a)", "{1, 2}"),
        ("javascript", "/** @return {void} */\nvar f = function(a) { a[0] = 7; };", "[7,2]"),
        ("javascript", "var f = function(a) { a[0] = 7; };", "undefined"),
        (
            "javascript",
            "function solution([a, b], k = 2) { return [a < k, a / k, null]; }",
            "[true,0.5,null]",
        ),
    ],
)
def test_whatever_a_function_returns_is_shown_with_no_verdict(tmp_path, language, code, output):
    assert run(tmp_path, language, code, "[1, 2]")[:2] == ("ran", output)


def test_an_error_is_shown_with_its_line(tmp_path):
    result = run(tmp_path, "python", "n = 1\nprint(input())", "", "1")
    assert result.verdict == "error"
    assert message(result.ending[0], "en", result.ending[1]) == "EOFError: EOF when reading a line (line 2)"


@pytest.mark.parametrize(
    ("language", "code", "called"),
    [
        ("python", "print(3)", ""),
        ("python", "import sys\ninput = sys.stdin.readline\ndef solution(n): return n", "solution"),
        ("python", "class Solution:\n def f(self): return input()\nprint(Solution().f())", ""),
        ("python", "class Solution:\n def __init__(self): pass\n def f(self, n): return self.f(n)", "f"),
        ("javascript", "function main() { console.log(1); }\nmain();", ""),
        ("javascript", "function Queue() {}\nQueue.prototype.a = 1;\nconst f = (a) => a;", "f"),
        (
            "javascript",
            "const less = (a, b) => a < b;\nclass Heap { up() { less(); } }\nvar f = (a) => a",
            "f",
        ),
        ("cpp", "void solution() {}\nint main() { solution(); }", ""),
        (
            "cpp",
            "#define F(i) for (;;) {}\nstruct P { int f() { return 1; } };\nlong solution(int n) {}",
            "solution",
        ),
        ("cpp", "class Solution { public: Solution() {} bool f(int n) const {} private: void g() {} };", "f"),
    ],
)
def test_the_code_shows_whether_it_is_a_program_or_which_function_is_called(language, code, called):
    assert entry_of(LANGUAGES[language], code).signature.name == called


@pytest.mark.parametrize(
    ("language", "code", "said"),
    [
        ("python", "# later", "no code yet"),
        ("python", "def bfs(grid): return 1", "not clear what to run"),
        ("python", "x = 1\ndef f(:", "Line 2: The code has a syntax error"),
        ("python", "class Solution:\n def a(self): pass\n def b(self): pass", "would call: a, b."),
        (
            "python",
            "class Solution:\n def f(self, root: Optional[TreeNode]): pass",
            "Line 2: f has the type TreeNode",
        ),
        ("javascript", "var a = function(x) {};\nvar b = function(x) {};", "would call: a, b."),
        (
            "javascript",
            "/** @param {TreeNode} root */\nvar f = function(root) {};",
            "f has the type TreeNode",
        ),
        ("cpp", "int bfs(int n) { return n; }", "not clear what to run"),
        ("cpp", "int solution(int n) {}\nint solution(string s) {}", "would call: solution, solution."),
        (
            "cpp",
            "\nint solution(vector<pair<int, int>> a) {}",
            "Line 2: solution has the type vector<pair<int, int>>",
        ),
        ("cpp", "int solution(int a[], size_t n) {}", "has the type int a[]"),
    ],
)
def test_code_whose_call_is_unclear_or_unsupported_is_refused_and_never_guessed_at(language, code, said):
    assert said in refusal(language, code)


@pytest.mark.parametrize(
    "typed",
    [
        '["a","b"]\n2',
        "['a', 'b',], 2",
        'Input: grid = ["a","b"], k = 2',
        'k = 2\ngrid =\n["a",\n "b"]',
        'board = {"a", "b"}, n = 2',
        "입력값 〉\t[“a”, “b”]\t2\r\n",
    ],
)
def test_arguments_are_read_as_judges_show_them(typed):
    assert call_of(PYTHON, "def solution(grid, k): pass", typed).arguments == [["a", "b"], 2]


def test_random_values_are_read_back_from_json_and_from_python():
    chance = Random(1)

    def value(depth):
        if depth and chance.random() < 0.6:
            return [value(depth - 1) for _ in range(chance.randrange(4))]
        text = "".join(chance.choices("a ,]'\"\\\n미😀", k=chance.randrange(4)))
        return chance.choice([text, chance.randint(-(10**12), 10**12), chance.random(), True, False, None])

    for _ in range(300):
        values = [value(3) for _ in range(chance.randrange(4))]
        for write in (json.dumps, repr):
            assert [each.value for each in values_in(", ".join(map(write, values)), "input")] == values


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "solution(grid, k) takes 2 arguments, but the input has 0"),
        ("[[1]], 2, 3", "but the input has 3"),
        (
            "[[1],\n [0 1]], 2",
            "line 2, character 5: a comma, or the list's closing bracket, is missing before 1",
        ),
        ("[[1], [0], 2", "line 1, character 1: this [ is never closed"),
        ('["1], 2', 'character 2: this " is never closed'),
        ("[SOE], 2", "character 2: SOE is not a value"),
        ("[0110], 2", "0110 is not a value"),
        ("[[1]], k =", "a value is missing"),
        ("[" * 5000, "character 21: too many lists"),
        ("1\n2\x01", "line 2, character 2: U+0001"),
        ("1" * (MOST_CHARACTERS + 1), "200,000 characters at most"),
        (
            '[[1], ["0"]], 2',
            'grid is of the type vector<vector<int>>, and this part of the input does not fit that: "0"',
        ),
        ("[1], 2", "does not fit that: 1"),
        ("[[1]], 2147483648", "k is of the type int"),
        ("[[1]], true", "k is of the type int"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_input_is_refused_with_its_cause_and_place(typed, said):
    assert said in refusal("cpp", "int solution(vector<vector<int>> grid, int k) {}", typed)


@pytest.mark.parametrize(
    ("signature", "output", "expected", "verdict", "said"),
    [
        (A_PROGRAM, "1\n2 3\n", "1 2\r\n3 ", "same", ""),
        (A_PROGRAM, "1\n2 4\n", "1\n2 3", "differs", "on line 2, at item 2: expected 3, got 4."),
        (A_PROGRAM, "1\n", "1\n2", "differs", "expected 2, which is missing."),
        (A_PROGRAM, "", "1 2", "differs", ""),
        (A_FUNCTION, '[2,"a"]', "Output: [2.0, 'a']", "same", ""),
        (A_FUNCTION, "1", "true", "differs", ""),
        (A_FUNCTION, '"a  b"', '"a b"', "differs", ""),
        (A_FUNCTION, "[[1]]", "[1]", "differs", ""),
        (A_FUNCTION, "[1,2]", '[1,"2"]', "differs", 'at item 2: expected "2", got 2.'),
        (A_FUNCTION, "[[1],[2]]", "[[1],[3]]", "differs", "row 1, column 0"),
    ],
)
def test_an_output_is_only_compared_with_the_one_that_was_given(signature, output, expected, verdict, said):
    outcome = Outcome("finished" if signature.is_program else "returned", output)
    result = result_of(signature, outcome, expected_of(signature, expected), is_true=False)
    sentences = result.mismatch.sentences if result.mismatch else []
    assert (result.verdict, bool(sentences)) == (verdict, bool(said))
    assert said in " ".join(message(key, "en", values) for key, values in sentences)


@pytest.mark.parametrize("kind", ["time", "memory", "stack"])
def test_code_that_meets_a_limit_of_the_page_is_not_called_wrong(kind):
    assert result_of(A_PROGRAM, Outcome(kind), "3", is_true=True).verdict == "unfinished"


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.id)
def test_whatever_the_judge_could_give_has_its_true_answer(problem):
    chance = Random(problem.id)
    for case in [problem.cases.example(0)] + [(random_maze(problem, chance, 5, 6),) for _ in range(3)]:
        typed = problem.input_text(case).replace("\n", " \r\n")
        assert truth_of(problem.id, typed).output == problem.output(case)


@pytest.mark.parametrize(
    ("name", "typed", "output"),
    [("boj-2583", "5 7 3\n0 2 4 4\n1 1 2 5\n4 0 6 2", "3\n1 7 13"), ("boj-1012", "1\n3 1 2\n2 0\n0 0", "2")],
)
def test_places_may_be_listed_in_any_order(name, typed, output):
    assert truth_of(name, typed).output == output


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        ("boj-2178", "", "not the input form"),
        ("boj-2178", "11\n11", "not the input form"),
        ("boj-2178", "2 2\n11\n111", "Line 3: This row has 3 cells"),
        ("boj-2178", "2 2\n10\n01", "The judge would not give this input"),
        ("boj-2178", "2 2\n1 1\n1 1", "would not write line 2"),
        ("boj-2178", "2 2\n\n11\n11", "would not write line 2"),
        ("boj-2583", "2 2 1\n0,0,1,1", "would not write line 2"),
        ("boj-1012", "1\n3 1 2\n0 0\n0 0", "would not write line 2"),
        ("leetcode-200", "[[1,0]]", 'in another form: [["1","0"]]'),
    ],
)
def test_code_is_not_judged_on_an_input_that_the_judge_would_not_give(name, typed, said):
    truth = truth_of(name, typed)
    assert truth.output is None
    assert said in message(truth.why_not[0], "en", truth.why_not[1])


@pytest.mark.parametrize(
    ("typed", "expected", "printed", "verdict", "notice"),
    [
        ("2 2\n11\n11", "", "3", "right", None),
        ("2 2\n11\n11", "2", "3", "right", "typed.disagrees"),
        ("2 2\n11\n11", "2", "2", "wrong", "typed.disagrees"),
        ("2 2\n10\n01", "", "2", "ran", "typed.not_judged"),
        ("2 2\n10\n01", "2", "2", "same", "typed.not_judged"),
    ],
)
def test_a_listed_problems_true_answer_counts_before_the_typed_one(typed, expected, printed, verdict, notice):
    step = jobs.start("test", "boj-2178", "python", "", typed, expected)
    assert step["batch"]["inputs"] == typed.replace("\n", "|") + "|"
    shown = under_way.resume("test", [Outcome("finished", printed)])["run"]
    assert (shown["verdict"], shown["notice"][0][0] if shown["notice"] else None) == (verdict, notice)


def test_a_long_output_is_compared_whole_and_shown_cut():
    output = "7\n" * 5000
    jobs.start("test", "", "python", "print()", "", output + "8")
    shown = under_way.resume("test", [Outcome("finished", output + "9")])["run"]
    assert (shown["cut_at"], len(shown["output"]), shown["got_excerpt"]["marked"]) == (2000, 2001, "9")


def test_code_in_another_language_is_offered_that_language():
    step = jobs.start("test", "", "python", SOLUTIONS["leetcode-733"]["cpp"], "", "")
    assert step["language"] == "cpp"


def shown_run(code, typed, expected, outcome, problem=""):
    """Return the line that the code is given, and the verdict and the notices on this outcome."""
    line = jobs.start("test", problem, "python", code, typed, expected)["batch"]["inputs"]
    shown = under_way.resume("test", [outcome])["run"]
    return line, shown["verdict"], [key for key, _ in shown["notice"]]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("예제 입력 1 \n2 2\n11\n11\n예제 출력 1 \n3\n예제 입력 2\n1 1\n예제 출력 2\n9", ""),
        ("\n예제 입력 1 복사\n\n2 2\n11\n11", "예제 출력 1 복사\n3"),
        ("Input:\n2 2\n11\n11\n\nOutput:\n3", " "),
        ("Sample Input 1\n2 2\n11\n11\nSample Output 1\n9", "3"),
    ],
)
@pytest.mark.parametrize(("problem", "verdict"), [("", "same"), ("boj-2178", "right")])
def test_a_programs_sample_may_be_pasted_with_its_headings(typed, expected, problem, verdict):
    shown = shown_run("print(input())", typed, expected, Outcome("finished", "3"), problem)
    assert shown == ("2 2|11|11|", verdict, [])


@pytest.mark.parametrize(
    "typed",
    [
        "Example 1:\n\nInput: grid = [[1]], k = 2\nOutput: true\nExplanation: It fits.",
        "입력값 〉\t[[1]], 2\n기댓값 〉\ttrue\n실행 결과 〉\t테스트를 통과하였습니다.",
    ],
)
def test_a_functions_sample_may_be_pasted_whole(typed):
    shown = shown_run("def solution(grid, k): pass", typed, "", Outcome("returned", "true"))
    assert shown == ("[[1]], 2", "same", [])


@pytest.mark.parametrize(
    ("code", "output", "expected", "notices"),
    [
        ("print(input())", "2.3333333333 1", "2.33333 1.0", ["typed.other_rounding"]),
        ("print(input())", "1000001", "1000000", []),
        ("print(input())", "2.34", "2.33", []),
        ("print(input())", "0 4\n1 3", "1 3\n0 4", ["typed.other_order"]),
        ("print(input())", "4 0\n1 3", "1 3\n0 4", []),
        ("def bfs(grid): return 1\nprint(bfs([[1]]))", "1", "2", ["typed.input_unread"]),
    ],
)
def test_a_difference_that_may_be_no_fault_is_said_to_be_so(code, output, expected, notices):
    assert shown_run(code, "7", expected, Outcome("finished", output))[1:] == ("differs", notices)


FED = "def solution(rows): pass\nprint(solution(input().split()))"


@pytest.mark.parametrize(
    ("language", "code", "typed", "called"),
    [
        ("python", FED, '["SOL"]', "solution"),
        ("python", FED, "SOL", ""),
        ("python", FED, "([])", ""),
        ("python", "from sys import stdin as s\ndef solution(n): pass\nsolution(next(s))", "5", ""),
        (
            "python",
            "import sys\ninput = sys.stdin.readline\ndef solution(n): pass\nsolution(3)",
            "5",
            "solution",
        ),
        ("python", "import sys\nread = sys.stdin.readline\ndef solution(n): pass\nsolution(read())", "5", ""),
        ("python", "class Solution:\n def area(s, g): s.f()\n def f(s): area = 1", "[1]", "area"),
        (
            "javascript",
            "function solution(a) {}\nsolution(require('fs').readFileSync(0));",
            "[1]",
            "solution",
        ),
        ("javascript", "const key = (a) => `${a}`\nvar f = function (g) { key(g) }", "[1]", "f"),
        ("cpp", "int solution(vector<int> a) {}\nint main() { int n; cin >> n; }", "a = [1]", "solution"),
    ],
)
def test_a_function_with_a_test_of_its_own_is_called_on_its_arguments(language, code, typed, called):
    signature = call_of(LANGUAGES[language], code, typed).signature
    assert ("" if signature.is_program else signature.name) == called


def test_a_method_whose_docstring_says_that_it_returns_nothing_shows_its_argument(tmp_path):
    code = 'class Solution(object):\n def solve(self, board):\n  """:rtype: None"""\n  board[0] = 2'
    assert run(tmp_path, "python", code, "[1]", "[2]").verdict == "same"


@pytest.mark.parametrize(
    ("value", "expected"), [("deque([1, 2])", "[1,2]"), ("{(1, 2)}", "[[1,2]]"), ("2**70", str(2**70))]
)
def test_a_result_is_compared_by_its_value_whatever_holds_it(tmp_path, value, expected):
    code = "class Solution:\n def find(self): return " + value
    assert run(tmp_path, "python", code, "", expected).verdict == "same"
