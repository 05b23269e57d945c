"""Fixtures for all the tests: the outside data, and the built site on a local server."""

import os
import shutil
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.bytecode import compile_standard_library
from tools.build import build
from tools.serve import FileHandler, Server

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
def requests_served():
    """The first line of each request that any of the tests' servers has had."""
    return []


@pytest.fixture(scope="session")
def serve(requests_served):
    """A function that serves a folder on loopback, with no special headers, and returns its address."""
    servers = []

    class NotingHandler(FileHandler):
        def log_request(self, *_):
            requests_served.append(self.requestline)

    def start(folder):
        servers.append(Server(folder, handler=NotingHandler))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return servers[-1].address

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def published_folder(tmp_path_factory):
    """The site exactly as it is published."""
    folder = tmp_path_factory.mktemp("published") / "some-repo"
    build(folder)
    return folder


@pytest.fixture(scope="session")
def published_site(serve, published_folder):
    """The address of `published_folder`, under a sub-path as on GitHub Pages."""
    return serve(published_folder.parent) + "some-repo/"


@pytest.fixture(scope="session")
def site_folder(published_folder, tmp_path_factory, pytestconfig):
    """The site with Pyodide's standard library compiled beforehand, which starts sooner."""
    folder = shutil.copytree(published_folder, tmp_path_factory.mktemp("pages") / "some-repo")
    compile_standard_library(folder, pytestconfig.cache.mkdir("bytecode"))
    return folder


@pytest.fixture(scope="session")
def site(serve, site_folder):
    """The address of `site_folder`, under a sub-path as on GitHub Pages."""
    return serve(site_folder.parent) + "some-repo/"
