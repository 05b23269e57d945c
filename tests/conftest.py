import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    """The folder of outside test data, which is not part of the project."""
    if not os.environ.get("MAZE_CORPUS"):
        pytest.skip("MAZE_CORPUS is not set")
    return Path(os.environ["MAZE_CORPUS"])
