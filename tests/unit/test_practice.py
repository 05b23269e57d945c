import asyncio
from concurrent.futures import ThreadPoolExecutor

from solver.corridors import corridor_legs
from solver.follow import MOST_CHANGES, differences
from solver.search import pad
from ui.jobs import core, maze_of, practice


def practised(monkeypatch, on_round):
    """The requests that a whole practice makes, and "rest" for each time that it stands back."""
    events, real_sleep = [], asyncio.sleep

    def sleep(seconds):
        events.extend(["rest"] if seconds else [])
        return real_sleep(0)

    async def run():
        engine = practice.Practice()
        await engine.start(lambda request: (events.append(request), on_round(engine)))

    monkeypatch.setattr(asyncio, "sleep", sleep)
    # In a thread, because the browser tests leave an event loop running in this one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, run()).result()
    return events


def test_practice_solves_mazes_for_both_searches_and_then_ends(monkeypatch):
    rest, *requests = practised(monkeypatch, lambda _: None)
    assert (rest, len(requests)) == ("rest", 4 * practice.ROUNDS)
    assert all(core.solve(request)["moves"] > 0 for request in requests[:4])
    by_corridors = [corridor_legs(*pad(maze_of(request)), lambda *_: "") for request in requests[:4]]
    assert [legs is not None for legs in by_corridors] == [True, True, False, False]
    assert len(differences(maze_of(requests[0]), maze_of(requests[1]), MOST_CHANGES)) == 2


def test_practice_rests_after_every_real_job(monkeypatch):
    events = practised(monkeypatch, lambda engine: engine.notice("core.solve"))
    assert events[::2] == ["rest"] * 4 * practice.ROUNDS


def test_practice_goes_on_beside_the_rehearsal(monkeypatch):
    assert practised(monkeypatch, lambda engine: engine.notice("core.rehearse")).count("rest") == 1
