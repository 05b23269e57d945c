import gzip

from tests.mazes import random_rows, reference_moves

BUDGET = 450_000


def test_the_first_answer_needs_no_more_than_its_budget_of_bytes(profile, site_folder):
    visitor, asked, rows = profile(), set(), random_rows(100, 100, 0.25, seed=1)
    visitor.page.on(
        "request", lambda request: asked.add(request.url.split("#")[0].removeprefix(visitor.site))
    )
    visitor.open(rows).expect_moves(reference_moves(rows))
    # The engine is held back, so this is all that the page asks for without it.
    paths = [site_folder / (name or "index.html") for name in asked]
    assert 250_000 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) <= BUDGET
    assert [name for name in asked if "parts/" in name or "pyodide" in name or "editor/" in name] == []
