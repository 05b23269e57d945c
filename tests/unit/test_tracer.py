"""The record of a run: it leaves the code's behaviour alone, and gives back every variable at every step."""

import os
import pickle
import sys
from collections import deque

import pytest

from solver import Maze
from solver.checker.tracing.errors import TraceError
from solver.checker.tracing.record import RunRecord
from solver.checker.tracing.value_text import summary_text
from solver.languages.harness.python import FILE, Subject
from solver.languages.python import PYTHON
from solver.problems import DEFAULT, problem_named
from tests.problems import SOLUTIONS
from tests.tracing import finished, in_this_process, recorded, recorded_bytes

MAZE = Maze.from_rows(["SOL", "OXO", "EOO"])


def function(body):
    return "def solution(maps):\n" + "".join(f"    {line}\n" for line in body.strip().split("\n"))


def rebuilt(record, value, step):
    if type(value) is tuple:
        return tuple(rebuilt(record, each, step) for each in value)
    if type(value) is not bytes:
        return value
    container = record.containers[value]
    contents = container.at(step)
    if container.kind == "sequence":
        return [rebuilt(record, each, step) for each in contents]
    return (
        set(contents)
        if container.kind == "set"
        else {key: rebuilt(record, contents[key], step) for key in contents}
    )


def plain(value):
    if isinstance(value, list | deque | bytearray):
        return [plain(each) for each in value]
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if hasattr(value, "queue"):
        return plain(value.queue)
    if type(value).__module__ == "solution":
        return plain(vars(value))
    return set(value) if isinstance(value, set) else value


def seen_by_python(code):
    """The line, and the variables `a` and `b`, before each line of `solution`, as `sys.settrace` has them."""
    seen, names, earlier = [], {"__name__": "solution"}, sys.gettrace()

    def note(frame, event, _):
        if event == "line" and frame.f_code.co_name == "solution":
            seen.append(
                (
                    frame.f_lineno,
                    {name: plain(frame.f_locals[name]) for name in "ab" if name in frame.f_locals},
                )
            )
        return note

    exec(compile(code, FILE, "exec"), names)
    sys.settrace(note)
    try:
        names["solution"](MAZE.rows())
    finally:
        sys.settrace(earlier)
    return seen


PROGRAMS = """
# list
a = [3, 1]
a.append(2)
a.sort()
a[-1] += 4
a[:1] = 7, 8
a.pop(1)
a.insert(0, 9)
del a[1]
a += [5]
a.clear()

# deque
import collections
a = collections.deque([1], 3)
b = a.append
b(2)
a.appendleft(0)
b(3)
a.rotate()
a.popleft()
del b

# heap
import heapq
a = []
for b in 5, 3, 8, 1, 4:
    heapq.heappush(a, (b, [b]))
while a:
    b = heapq.heappop(a)

# set
a = {1}
a.add((2, 3))
b = a
b |= {4, 5}
a.discard(4)
a -= {1}
a.update([6])
a.remove(6)

# dict
a = {}
a[1, 2] = [0]
a[1, 2][0] = 1
a.setdefault(3, []).append(4)
a.update(x=1)
a.pop('x')
del a[3]

# defaultdict
import collections
a = collections.defaultdict(list)
b = a[1]
a[2].append(3)
a[2] += [4]

# shared rows
a = [[0] * 2] * 2
a[0][1] = 1
b = a[1]
b[0], a[0] = 2, bytearray(2)
a[0][1] = 7

# long rows
a = [[]]
for b in range(2):
    a.append(eval('[[0, 0] for _ in range(70)]'))
a[1][69][1] = 5
b = a[2][3]
b.append(1)
a[2].pop(0)
a[2][9][0] = 2

# object
a = type('Node', (), {})()
a.seen = set()
a.seen |= {1}
a.far = 1
a.far += 1
setattr(a, 'far', 5)
del a.far

# queue
import queue
a = queue.PriorityQueue()
a.put(2)
a.put(1)
b = a.get()

# closure
a = [0]
b = 0
def bump(at):
    nonlocal b
    b += 1
    a[at] = b
    return at
a.append(bump(0))
a[bump(1)] += 5

# loops
for a in range(3):
    if a == 1:
        continue
    b = a
else:
    b = 9
while a:
    a -= 1
"""
CHANGES = dict(program.strip().split("\n", 1) for program in PROGRAMS.split("# ")[1:])


@pytest.mark.parametrize("name", CHANGES)
def test_each_step_has_the_values_that_python_itself_sees_forward_and_back(name):
    code = function(CHANGES[name] + "\nreturn 0")
    record, lines = recorded(DEFAULT, code, MAZE), code.split("\n")
    expected = [
        each for each in seen_by_python(code) if lines[each[0] - 1].split()[0] not in ("import", "def")
    ]
    steps = [step for step in range(record.last) if record.scopes[step].title == "solution"]
    assert len(steps) == len(expected) > 4
    for at in [*range(len(steps)), *reversed(range(len(steps)))]:
        step, (line, values) = steps[at], expected[at]
        held = record.scopes[step].at(step)
        values = {name: ... if callable(value) else value for name, value in values.items()}
        got = {name: rebuilt(record, held[name], step) for name in "ab" if name in held}
        assert (record.lines[step], got) == (line, values)


@pytest.mark.not_quick
def test_every_python_solution_ends_as_it_does_untraced():
    compared = 0
    for path in sorted(SOLUTIONS.glob("*/*/*.py")):
        problem, code, printed = problem_named(path.parts[-3]), path.read_text("utf-8"), []
        maze = problem.cases.example(0)[0]
        ending = recorded(problem, code, maze, most_steps=20_000).ending
        if ending.kind != "steps":
            subject = Subject(code, PYTHON.harness_brief(problem.signature), printed.append)
            result = in_this_process(subject.call, problem.write(maze).replace("\n", "|"))
            assert ending == (*result, b"".join(printed).decode()), path
            compared += 1
    assert compared > 150


def test_code_that_never_ends_stops_at_the_cap_even_if_it_catches_everything():
    code = function("a = 0\nwhile True:\n    try:\n        a += 1\n    except:\n        pass")
    record = recorded(DEFAULT, code, MAZE, most_steps=3000)
    assert (record.last, record.ending.kind, record.ending.text) == (3000, "steps", "3,000")
    assert record.scopes[-1].at(record.last)["a"] == 1499


def test_a_crash_is_the_last_step_with_its_line_and_its_variables():
    record = recorded(DEFAULT, function("a = [1, 2]\nfor b in range(5):\n    a[b] = 0"), MAZE)
    assert record.ending[:3] == ("crash", 4, "IndexError: list assignment index out of range")
    assert (record.lines[-1], record.scopes[-1].at(record.last)["b"]) == (4, 2)


@pytest.mark.parametrize(("depth", "kind"), [(990, "returned"), (1010, "recursion")])
def test_recursion_may_go_as_deep_as_it_does_untraced(depth, kind):
    code = f"def down(n):\n    return n and down(n - 1)\n{function(f'return down({depth})')}"
    assert recorded(DEFAULT, code, MAZE).ending.kind == kind


def test_the_record_grows_with_the_changes_and_not_with_steps_times_cells():
    def size(side, writes):
        body = (
            f"a = [[0] * {side} for _ in range({side})]\nfor b in range({writes}):\n    a[b % 9][b % 7] = b"
        )
        return len(recorded_bytes(DEFAULT, function(body), MAZE))

    assert size(300, 2000) - size(300, 1000) < 1.2 * (size(10, 2000) - size(10, 1000)) < 100 * 1000


def test_code_that_copies_without_end_fills_the_record_and_stops():
    assert recorded(DEFAULT, function("while True:\n    a = [0.5] * 500_000"), MAZE).ending.kind == "bytes"


def test_a_record_that_names_a_function_is_refused():
    with pytest.raises(TraceError) as refusal:
        finished(RunRecord().read(pickle.dumps(os.getcwd)))
    assert "no plain value" in str(refusal.value.__cause__)


def test_long_and_endless_values_are_written_short():
    record = recorded(DEFAULT, function("a = list(range(500))\nb = [9**9999]\nb.append(b)\nreturn 0"), MAZE)
    a, b = (summary_text(record, record.scopes[-1].at(record.last)[name], record.last) for name in "ab")
    assert a.startswith("[0, 1, 2, ")
    assert a.endswith(", …, 499] len=500")
    assert max(len(a), len(b)) < 200
