"""The Share dialog: titles, QR codes, and a phone's share sheet."""

import io
import json
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

from solver import link
from solver.title import title_in, with_title
from tests.e2e.accessibility import barriers
from tests.e2e.qr_codes import qr_codes_in
from tests.e2e.visitor import PHONE, fragment_of
from tests.mazes import FIRST, SECOND, open_rows, random_rows
from tools.project import ROOT

FROZEN = json.loads((ROOT / "tests/frozen/titles-v1.json").read_text("utf-8"))
TITLE = '<script>"Q&A" #1</script> {0} 100% C++ 미로 🧩'
# The sheet notes what it was given and whether a tap allowed it, and ends as `sheetError` says.
SHEET = """window.sent = [];
navigator.share = async (data) => {
  sent.push({ ...data, isAllowed: navigator.userActivation.isActive });
  if (window.sheetError) throw new DOMException("", sheetError);
}"""


def expect_title(visitor, title, name="Maze Escape"):
    expect(visitor.page.locator("#heading")).to_have_text(title or name)
    expect(visitor.page).to_have_title(f"{title} · {name}" if title else name)
    expect(visitor.page.locator("html[data-titled]")).to_have_count(1 if title else 0)


def scanned(page):
    """Return what an independent decoder reads off the screen, once the latest QR code is there."""
    expect(page.locator("#share-enlarge")).to_be_enabled()
    page.evaluate("Promise.all([...document.querySelectorAll('.qr')].map((picture) => picture.decode()))")
    return [code.text for code in qr_codes_in(Image.open(io.BytesIO(page.screenshot())))]


def test_a_typed_title_goes_into_the_link_and_the_embed_and_stays_text(visit, profile):
    author = visit(FIRST)
    page = author.page
    page.click("#share")
    page.fill("#share-maze-title", TITLE)
    expect_title(author, TITLE)
    expect(page.locator("#share-status")).to_contain_text("copy or send it again")
    page.keyboard.press("Enter")
    expect(page.locator("#share-status")).to_contain_text("link is copied")
    address = author.clipboard()
    assert address == f"{author.site}#title={quote(TITLE, '')}&{fragment_of(FIRST)}"

    friend = profile().open(fragment=address.partition("#")[2])
    expect_title(friend, TITLE)
    friend.page.click("#language")
    expect_title(friend, TITLE, "미로 탈출")
    friend.page.goto("about:blank")
    friend.page.set_content(page.input_value("#share-embed"))
    frame = friend.page.locator("iframe")
    assert (frame.get_attribute("title"), title_in(frame.get_attribute("src"))) == (TITLE, TITLE)

    page.fill("#share-maze-title", "")
    expect_title(author, "")
    expect(page.locator("#share-link")).to_have_value(f"{author.site}#{fragment_of(FIRST)}")


def test_released_links_and_odd_ones_open_with_their_titles(visit):
    visitor, maze = visit(), fragment_of(FROZEN["rows"])
    samples = [(sample["link"].partition("#")[2], sample["title"]) for sample in FROZEN["links"]]
    samples += [
        (f"title=No. #1 & 50%&{maze}", "No. #1 & 50%"),
        (f"title=%FF%&{maze}", "%FF%"),
        (f"title=%E2%80%AEabc%00d&{maze}", "abc d"),
        (quote(with_title(maze, "미로 & 1"), ""), "미로 & 1"),
    ]
    for fragment, title in samples:
        visitor.follow(fragment)
        expect_title(visitor, title)
        visitor.expect_size(5, 5)
        expect(visitor.error).to_be_empty()


def test_a_title_belongs_to_its_maze(profile):
    visitor = profile().open(fragment="title=Mine&maps=SLOE,OOOO")
    visitor.click(1, 2)
    expect_title(visitor.reload(), "Mine")
    visitor.paste("\n".join(SECOND))
    expect_title(visitor, "")
    visitor.page.click("#undo")
    expect_title(visitor, "Mine")
    visitor.follow(fragment_of(FIRST))
    expect_title(visitor, "")
    visitor.page.go_back()
    expect_title(visitor, "Mine")
    visitor.paste(f"{visitor.site}#{with_title(fragment_of(FIRST), 'Pasted')}")
    expect_title(visitor, "Pasted")
    visitor.page.click("#back")
    expect_title(visitor, "Mine")


def test_a_maze_too_big_for_the_page_has_its_title_too(profile):
    visitor = profile().open(fragment=with_title(fragment_of(open_rows(300, 300)), "큰 미로"))
    visitor.page.click("#share")
    expect(visitor.page.locator("#share-maze-title")).to_be_disabled()
    expect(visitor.start_engine().page.locator("#share-maze-title")).to_have_value("큰 미로")
    expect_title(visitor, "큰 미로")


def test_my_mazes_shows_titles_offers_them_as_names_and_backs_them_up(visit):
    visitor = visit()
    visitor.page.evaluate("items => Object.assign(localStorage, items)", FROZEN["storage"])
    visitor = visitor.new_tab().open()
    page = visitor.page
    expect_title(visitor, "Week 3")
    page.click("#my-mazes")
    expect(page.locator("#mazes-drafts-list b")).to_have_text("Week 3")
    expect(page.locator("#mazes-name")).to_have_value("Week 3")
    page.press("#mazes-name", "Enter")
    expect(page.locator("#mazes-saved-list b")).to_have_text("Week 3")
    backup = {"name": "old.json", "mimeType": "text/plain", "buffer": json.dumps(FROZEN["backup"]).encode()}
    page.set_input_files("#mazes-file", backup)
    homework = page.locator(".entry", has_text="Homework")
    expect(homework).to_contain_text("Week 4")
    with page.expect_download() as download:
        page.click("#mazes-backup")
    mazes = json.loads(download.value.path().read_text("utf-8"))["mazes"]
    assert sorted(title_in(maze["link"]) for maze in mazes) == ["Week 3", "Week 3", "Week 4"]
    homework.click()
    expect_title(visitor, "Week 4")


def test_the_qr_code_follows_the_link_fills_the_screen_and_says_when_it_cannot(visit):
    visitor = visit(FIRST, color_scheme="dark")
    page, screen = visitor.page, visitor.page.locator("#qr-dialog")
    page.click("#share")
    expect(page.locator("#share-status")).to_contain_text("link is copied")
    expect(page.locator("#share-qr-note")).not_to_be_empty()
    visitor.start_engine()
    assert scanned(page) == [visitor.clipboard()]
    page.fill("#share-maze-title", TITLE)
    assert [title_in(text) for text in scanned(page)] == [TITLE]
    assert barriers(page) == []

    for leave in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.click("#qr-dialog img"),
        lambda: page.press("#qr-dialog button", "Enter"),
        lambda: page.evaluate("document.exitFullscreen()"),
    ):
        page.press("#share-enlarge", "Enter")
        expect(page.locator("#qr-screen:fullscreen")).to_have_text(TITLE)
        assert scanned(page) == [page.input_value("#share-link")]
        leave()
        expect(screen).to_be_hidden()
        expect(page.locator(":fullscreen")).to_have_count(0)
        expect(page.locator("#share-dialog")).to_be_visible()

    late_news = """() => {
      document.getElementById("share-enlarge").click();
      document.dispatchEvent(new Event("fullscreenchange"));
      return document.getElementById("qr-dialog").open;
    }"""
    assert page.evaluate(late_news), "the end of the full screen before does not close the code"
    expect(page.locator("#qr-screen:fullscreen")).to_be_visible()
    page.click("#qr-dialog img")
    expect(page.locator(":fullscreen")).to_have_count(0)

    visitor.follow(fragment_of(random_rows(128, 128, 0.5, seed=3)))
    expect(page.locator("#share-dialog")).to_be_hidden()
    page.click("#share")
    expect(page.locator("#share-qr-note")).to_contain_text("dense")
    spare = link.QR_LIMIT - len(page.input_value("#share-link")) - len("title=&")
    title = "가" * (spare // 9) + "a" * (spare % 9)
    page.fill("#share-maze-title", title + "a")
    expect(page.locator("#share-qr-note")).to_contain_text("too long for a QR code")
    expect(page.locator("#share-code")).to_be_hidden()
    page.fill("#share-maze-title", title)
    page.click("#share-code")
    assert [len(text) for text in scanned(page)] == [link.QR_LIMIT]


def test_the_code_fills_a_phone_that_has_no_full_screen(profile):
    size = {"width": 430, "height": 740}
    visitor = profile(**PHONE | {"viewport": size})
    page = visitor.page
    page.add_init_script(
        "delete Element.prototype.requestFullscreen;"
        "for (const name of ['fullscreenEnabled', 'fullscreenElement']) delete Document.prototype[name]"
    )
    visitor.open(FIRST).start_engine()
    page.tap("#share")
    page.tap("#share-enlarge")
    assert page.locator("#qr-screen").bounding_box() == {"x": 0, "y": 0} | size
    assert scanned(page) == [page.input_value("#share-link")]
    assert barriers(page) == []
    page.tap("#qr-screen")
    expect(page.locator("#qr-dialog")).to_be_hidden()


@pytest.mark.parametrize(
    ("error", "status"), [("", ""), ("AbortError", ""), ("NotAllowedError", "is copied")]
)
def test_send_on_a_phone_opens_its_share_sheet(profile, error, status):
    visitor = profile(**PHONE)
    page = visitor.page
    page.add_init_script(f"{SHEET}; window.sheetError = '{error}'")
    visitor.open(FIRST).page.tap("#share")
    address = f"{visitor.site}#{fragment_of(FIRST)}"
    expect(page.locator("#share-link")).to_have_value(address)
    assert page.evaluate("sent") == []
    page.tap("#share-send")
    assert page.evaluate("sent") == [{"url": address, "title": "Maze Escape", "isAllowed": True}]
    visitor.next_frame()
    if status:
        expect(page.locator("#share-status")).to_contain_text(status)
    else:
        expect(page.locator("#share-status")).to_be_empty()
    page.fill("#share-maze-title", "Mine")
    page.tap("#share-send")
    assert [(title_in(each["url"]), each["title"]) for each in page.evaluate("sent")[1:]] == [
        ("Mine", "Mine")
    ]


def test_a_desktop_copies_though_it_has_a_share_sheet(profile):
    visitor = profile()
    visitor.page.add_init_script(SHEET)
    assert link.decode(visitor.open(FIRST).share()).rows() == FIRST
    assert visitor.page.evaluate("sent") == []


def test_the_dialog_fits_the_smallest_phones_in_both_languages(profile):
    visitor = profile(**PHONE)
    page = visitor.page
    page.add_init_script(SHEET)
    visitor.open(FIRST).start_engine()
    page.add_style_tag(content="#share-local { display: none }")  # A published page does not say that.
    for _ in ("en", "ko"):
        page.evaluate("document.getElementById('share').click()")
        expect(page.locator("#share-enlarge")).to_be_enabled()
        for width, height in ((320, 568), (740, 340)):
            page.set_viewport_size({"width": width, "height": height})
            visitor.next_frame()
            assert page.locator("#share-dialog").evaluate("(box) => box.scrollHeight - box.clientHeight") == 0
        page.keyboard.press("Escape")
        page.evaluate("document.getElementById('language').click()")


def test_a_title_comes_out_of_a_message_and_outlasts_the_choice_of_a_problem(visit):
    visitor, title = visit().start_engine(), "미로" * 30
    fragment = with_title("problem=programmers-159993&" + fragment_of(FIRST), title)
    visitor.paste(f"Try this:\n{visitor.site}#{fragment}\nGood luck")
    expect(visitor.page.locator("html")).to_have_attribute("data-problem", "programmers-159993")
    expect_title(visitor, title)
    for problem, has_card in (("", False), ("programmers-159993", True)):
        visitor.choose_problem(problem)
        expect(visitor.page.locator("#problem-card")).to_be_visible(visible=has_card)
        expect_title(visitor, title)
