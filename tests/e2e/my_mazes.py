"""The My mazes dialog, as the browser tests use it."""

from pathlib import Path

from playwright.sync_api import expect

FROZEN = Path(__file__).parents[1] / "frozen"


def open_list(visitor):
    if not visitor.page.locator("#mazes-dialog[open]").count():
        visitor.page.click("#my-mazes")
    expect(visitor.page.locator("#mazes-dialog")).to_be_visible()


def save(visitor, name):
    open_list(visitor)
    visitor.page.fill("#mazes-name", name)
    visitor.page.press("#mazes-name", "Enter")
    expect(visitor.page.locator("#mazes-status")).to_contain_text(name)


def expect_saved(visitor, names):
    expect(visitor.page.locator("#mazes-saved-list b")).to_have_text(names)


def press(visitor, name):
    visitor.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def choose(visitor, name, nth=0):
    open_list(visitor)
    visitor.page.locator(".entry", has_text=name).nth(nth).click()


def restore(visitor, content):
    open_list(visitor)
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    visitor.page.set_input_files("#mazes-file", file)
    return expect(visitor.page.locator("#mazes-status"))
