import os
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tools.build import build
from tools.serve import Server

os.environ["LANGUAGE"] = "en"  # For the command line, whatever the locale of this machine.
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


@pytest.fixture(scope="session")
def serve():
    """Serves a folder on loopback, with no special headers. Returns its address."""
    servers = []

    def start(folder):
        servers.append(Server(folder))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return servers[-1].address

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages") / "some-repo"
    build(folder)
    return folder


@pytest.fixture(scope="session")
def site(serve, site_folder):
    """The built site's address, under a sub-path as on GitHub Pages."""
    return serve(site_folder.parent) + "some-repo/"
