"""Where a job runs: in the page's own runner while there is no engine, and otherwise in the engine."""

import pytest

from tests.engine import SteppedEngine
from tests.mazes import open_rows
from ui.editing.editable_maze import EditableMaze
from ui.editing.editor import Editor
from ui.editing.maze_data import data_of_rows
from ui.parts.explain import jobs
from ui.parts.watch.feed import StrategyFeed


def feed_on(engine, side):
    feed = StrategyFeed(Editor(EditableMaze.of_rows(open_rows(side, side))), engine, pytest.fail)
    feed.start(["two-pass"], 30)
    return feed


@pytest.mark.parametrize(("side", "is_small"), [(128, True), (129, False)])
def test_without_the_engine_a_small_job_is_done_in_slices_and_a_big_one_waits(side, is_small):
    engine, replies, progress = SteppedEngine(pytest.fail, state="loading"), [], []
    job = engine.call_in_slices(jobs.reasons, data_of_rows(open_rows(side, side))).then(replies.append)
    job.on_progress = progress.append
    assert (replies, engine.is_working, engine.is_missed) == ([], is_small, not is_small)
    engine.work()
    assert bool(replies) == (len(progress) > 2) == is_small
    engine.arrive()
    engine.work()
    assert len(replies) == 1


def test_an_engine_that_arrives_takes_over_a_long_job_from_the_page():
    engine, replies = SteppedEngine(pytest.fail, state="loading"), []
    engine.call_in_slices(jobs.reasons, data_of_rows(open_rows(128, 128))).then(replies.append)
    engine.work(most=1)
    engine.arrive()
    engine.work()
    assert (len(replies), set(engine.sent)) == (1, {"ui.parts.explain.jobs:reasons"})


def test_a_search_stays_on_the_page_when_the_engine_arrives_and_the_next_goes_to_the_engine():
    engine = SteppedEngine(pytest.fail, state="loading")
    feed = feed_on(engine, 20)
    engine.work(most=4)
    engine.arrive()
    feed.move(1)
    engine.work()
    assert (feed.frame["step"], feed.frame["is_recorded"], engine.sent) == (31, True, [])
    feed.start(["dfs"], 0)
    engine.work()
    assert engine.sent[0] == "ui.parts.watch.jobs:load"


@pytest.mark.parametrize("requests_before", range(6))
def test_a_quiz_reaches_its_step_whenever_the_engine_arrives(requests_before):
    engine = SteppedEngine(pytest.fail, state="loading")
    feed = StrategyFeed(Editor(EditableMaze.of_rows(open_rows(20, 20))), engine, pytest.fail)
    feed.is_quiz = True
    feed.start(["two-pass"], 400)
    engine.work(most=requests_before)
    engine.arrive()
    engine.work()
    assert 400 <= feed.frame["step"] < 405
    assert not feed.is_waiting


def test_the_jobs_of_a_search_move_to_the_page_together_if_the_engine_fails_before_them():
    engine = SteppedEngine(pytest.fail)
    feed = feed_on(engine, 20)
    engine.set_state("failed")
    engine.work()
    assert (feed.frame["step"], feed.is_on_page) == (30, True)
