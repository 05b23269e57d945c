from tools.bench.host import stolen_share


def test_stolen_time_is_a_share_of_the_time_wanted_and_not_of_idle_time():
    before = "cpu  10 0 10 500 7 0 0 5 0 0\ncpu0 5 0 5 250 7 0 0 5 0 0\n"
    assert stolen_share(before, "cpu  30 0 20 900 9 0 0 15 0 0\n") == 0.25
    assert stolen_share(before, before) == 0
