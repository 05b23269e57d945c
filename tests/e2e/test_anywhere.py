"""The page works offline, across a new deploy, and embedded in another site."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from solver import Maze, link
from tests.e2e.accessibility import barriers
from tests.e2e.checking import CheckDriver, cpp_solution, download_compiler
from tests.e2e.visitor import Visitor, fragment_of, wait_until
from tests.links import sealed
from tests.mazes import FIRST, open_rows
from tools.chromium import FLAGS, find_chromium
from tools.serve import FileHandler, Server

NAMING_THE_VERSION = ("index.html", "service-worker.js", "manifest.webmanifest")


class Host:
    """A copy of the site on a server of its own, which can be deployed to and taken away."""

    def __init__(self, folder):
        self.folder, self.is_up = folder, True
        host = self

        class Pages(FileHandler):
            def do_GET(self):
                if host.is_up:
                    super().do_GET()
                else:
                    self.close_connection = True

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=600")
                super().end_headers()

        self.server = Server(folder.parent, handler=Pages)
        self.site = f"{self.server.address}{folder.name}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def deploy_next_version(self):
        """Publish a build under another name, which also reads links of version 3."""
        old, new = self.version, "0123456789ab"
        assets = (self.folder / "assets" / old).rename(self.folder / "assets" / new)
        changes = [(self.folder / name, old, new) for name in NAMING_THE_VERSION]
        for path, before, after in [
            *changes,
            (assets / "page.json", "VERSION = 2\\nCHAT", "VERSION = 3\\nCHAT"),
        ]:
            path.write_bytes(path.read_bytes().replace(before.encode(), after.encode()))

    @property
    def version(self):
        return next((self.folder / "assets").iterdir()).name

    def go_down(self, page):
        self.is_up = False
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@pytest.fixture
def host(site_folder, tmp_path):
    started = Host(shutil.copytree(site_folder, tmp_path / "pages/maze", copy_function=shutil.copy2))
    yield started
    started.server.shutdown()
    started.server.server_close()


def visit_once(visitor):
    """Open the page, and wait until its service worker has the offline copy."""
    visitor.open(["SOOLE"]).page.wait_for_function("() => navigator.serviceWorker.controller")
    return visitor


@pytest.fixture
def regular(profile, host):
    """A visitor who has been to the site once."""
    visitor = profile(service_workers="allow")
    visitor.site = host.site
    visitor.release_engine()
    return visit_once(visitor)


@pytest.fixture
def regular_on_disk(playwright, host, tmp_path):
    """The same in the whole of Chromium, with a profile on disk, as installing needs."""
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile", executable_path=find_chromium(), channel="chromium", args=FLAGS, locale="en-US"
    ) as context:
        visitor = visit_once(Visitor(context.new_page(), host.site, []))
        yield visitor
        assert visitor.faults == []


def wait_for_caches(page, versions):
    question = "async () => (await caches.keys()).map((name) => name.split(' ').pop()).join()"
    wait_until(page, question, ",".join(versions))


def wait_for_workers(page, states):
    """Wait until the site's service workers have these states, the newest first."""
    question = """async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.getRegistration("/maze/");
      return [installing, waiting, active].filter(Boolean).map((worker) => worker.state).join();
    }"""
    wait_until(page, question, ",".join(states))


def test_after_one_visit_the_page_can_be_installed_and_works_offline_engine_and_all(regular_on_disk, host):
    regular = regular_on_disk
    session = regular.page.context.new_cdp_session(regular.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    host.go_down(regular.page)
    tab = regular.new_tab().open(open_rows(300, 300))
    tab.expect_engine("ready").expect_moves(598)
    tab.page.click("#tab-create")
    tab.page.click("#generate")
    tab.expect_size(21, 21)
    tab.follow("rules=regions&maps=OXOXO")
    tab.expect_moves(3)


@pytest.mark.slow
def test_a_deploy_replaces_the_cache_whole_without_disturbing_an_open_page(regular, host):
    old = host.version
    regular.page.evaluate("async () => { await caches.open('neighbour'); window.undisturbed = true }")
    regular.drag((0, 1), release=False)
    host.deploy_next_version()
    fresh = regular.new_tab().open()
    expect(fresh.page.locator("html")).to_have_attribute("data-assets", f"assets/{host.version}/")
    wait_for_caches(fresh.page, [old, "neighbour", host.version])
    # The new worker waits: a reload that met a swap of workers would hang.
    wait_for_workers(fresh.page, ["installed", "activated"])

    regular.page.mouse.up()
    regular.page.click("#tab-create")
    expect(regular.page.locator("#generate")).to_be_visible()
    assert regular.page.evaluate("window.undisturbed")
    regular.expect_rows(["SXOLE"])

    regular.page.close()
    host.go_down(fresh.page)
    fresh.reload().expect_engine("ready")
    expect(fresh.page.locator("html")).to_have_attribute("data-assets", f"assets/{host.version}/")
    wait_for_caches(fresh.reload().page, ["neighbour", host.version])
    wait_for_workers(fresh.page, ["installed", "activated"])


@pytest.mark.slow
def test_the_cpp_compiler_is_kept_across_a_deploy_and_works_offline(regular, host):
    assert not [name for name in regular.page.evaluate("caches.keys()") if "compiler" in name]
    download_compiler(CheckDriver(regular.open(FIRST)))
    host.deploy_next_version()
    regular.reload()
    wait_for_workers(regular.page, ["installed", "activated"])
    host.go_down(regular.page)
    tab = CheckDriver(regular.reload())
    tab.check("cpp", cpp_solution("return 15;"), "failed", "#check-one")
    tab.check("python", "def solution(maps): return 16", "passed", "#check-one")


@pytest.mark.slow
def test_the_new_service_worker_takes_over_once_the_last_page_has_closed(regular, host):
    host.deploy_next_version()
    outside = regular.page.context.new_page()
    outside.goto(host.server.address)
    outside.evaluate(
        "async () => { await (await navigator.serviceWorker.getRegistration('/maze/')).update() }"
    )
    wait_for_workers(outside, ["installed", "activated"])
    regular.page.close()
    wait_for_workers(outside, ["activated"])
    host.go_down(outside)
    later = regular.new_tab().open()
    expect(later.page.locator("html")).to_have_attribute("data-assets", f"assets/{host.version}/")
    wait_for_caches(later.page, [host.version])


@pytest.mark.slow
def test_a_cache_that_an_install_left_half_filled_is_passed_over(regular, host):
    regular.page.evaluate("async (name) => { await caches.open(name) }", f"maze-escape {host.site} half")
    host.go_down(regular.page)
    regular.page.close()
    later = regular.new_tab().open(FIRST)
    later.expect_engine("ready").expect_moves(16)
    wait_for_caches(later.page, [host.version, "half"])


def test_the_reload_offered_for_a_newer_link_brings_the_new_version(regular, host):
    host.deploy_next_version()
    regular.follow(sealed("3" + link.encode(Maze.from_rows(FIRST, "keys"))[len("m=2") : -8]))
    regular.error.get_by_role("button", name="Reload").click()
    regular.expect_moves(16)


def test_a_deploy_that_is_not_all_there_leaves_the_last_one_in_charge(regular, host):
    old = host.version
    host.deploy_next_version()
    (host.folder / "assets" / host.version / "engine.tgz").unlink()
    state = regular.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          return new Promise((done) => { installing.onstatechange = () => done(installing.state) });
        }"""
    )
    assert state == "redundant"
    wait_for_caches(regular.page, [old])


def embed_in_a_blog(reader, snippet, serve, folder):
    (folder / "index.html").write_text(f'<html lang="en"><title>Blog</title><main>{snippet}</main>', "utf-8")
    reader.page.goto(serve(folder))
    return reader.page.frame_locator("iframe")


def test_an_embed_shows_the_answer_loads_no_engine_and_writes_nothing(visit, profile, serve, tmp_path):
    author = visit(open_rows(128, 128))
    author.page.click("#share")
    author.page.get_by_text("Embed in a blog").click()
    author.page.click("#share-copy-embed")
    expect(author.page.locator("#share-status")).to_contain_text("HTML is copied")

    reader, asked = profile(service_workers="allow"), []
    reader.page.context.on("request", lambda request: asked.append(request.url))
    frame = embed_in_a_blog(reader, author.clipboard(), serve, tmp_path)
    expect(frame.locator("#result")).to_have_attribute("data-moves", "254")
    expect(frame.locator("#toolbar")).to_be_hidden()
    frame.locator("#board").click()
    frame.locator("#board").press("Space")
    frame.locator("#board").press("i")
    embedded = reader.page.frames[1]
    assert barriers(embedded) == []
    expect(frame.locator("#result")).to_have_attribute("data-moves", "254")
    assert embedded.evaluate("localStorage.length") == 0
    assert [address for address in asked if re.search("engine|pyodide|worker", address)] == []

    with reader.page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in Maze Escape").click()
    expect(opened.value.locator("#result")).to_have_attribute("data-moves", "254")
    expect(opened.value.locator("#toolbar")).to_be_visible()


def test_an_embed_counts_regions_without_the_engine_even_if_it_names_play(profile, site, serve, tmp_path):
    source = f"{site}#embed=1&tab=play&rules=regions&maps=OOXO,XXXO,OXOO"
    frame = embed_in_a_blog(profile(), f'<iframe src="{source}" height="500"></iframe>', serve, tmp_path)
    expect(frame.locator("#result")).to_have_attribute("data-moves", "3")
    expect(frame.locator("#result")).to_contain_text("Sizes: 1, 2, 4")
    expect(frame.locator("#toolbar")).to_be_hidden()


def test_a_big_embed_starts_the_engine_even_in_a_sandboxed_frame(profile, site, serve, tmp_path):
    reader = profile()
    reader.release_engine()
    source = f"{site}#embed=1&{fragment_of(open_rows(200, 200))}"
    snippet = f'<iframe src="{source}" sandbox="allow-scripts allow-same-origin" height="500"></iframe>'
    frame = embed_in_a_blog(reader, snippet, serve, tmp_path)
    expect(frame.locator("#result")).to_have_attribute("data-moves", "398")


@pytest.mark.parametrize(
    ("front", "kind"),
    [
        ("tab=play&", "A challenge link"),
        ("tab=watch&strategy=astar&compare=dfs&step=7&", "A link to this step"),
    ],
)
def test_share_and_the_embed_give_what_is_on_the_screen(profile, serve, tmp_path, front, kind):
    fragment = front + fragment_of(FIRST)
    author = profile().open(fragment=fragment)
    assert author.share() == f"{author.site}#{fragment}"
    expect(author.page.locator("#share-kind")).to_contain_text(kind)

    reader = profile()
    reader.release_engine()
    frame = embed_in_a_blog(reader, author.page.input_value("#share-embed"), serve, tmp_path)
    if "play" in front:
        frame.get_by_role("button", name="Right", exact=True).click()
        expect(frame.locator("#play-moves")).to_have_text("1 move")
        assert frame.locator("#result").get_attribute("data-moves") is None
    else:
        frame.locator("#watch-dock[data-step='7'] #watch-next").click()
        expect(frame.locator("#watch-dock")).to_have_attribute("data-step", "8")
    expect(frame.locator("#tabs")).to_be_hidden()
    expect(frame.locator("#open-editor")).to_have_attribute("href", f"{author.site}#{fragment}")
    embedded = reader.page.frames[1]
    assert embedded.evaluate("[localStorage.length, document.documentElement.scrollHeight]") == [0, 720]
    assert barriers(embedded) == []
