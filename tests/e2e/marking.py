"""The dialog that marks a class's files, as the browser tests use it."""

from playwright.sync_api import expect

from tests.e2e.checking import CHECK_PATIENCE_MS


def write_files(folder, files):
    """Write texts or bytes under their names, and return the folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


class ClassDriver:
    """Drops files on a visitor's page, and reads the class's table."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.dialog = self.page.locator("#class-dialog")

    def open(self):
        if not self.page.is_visible("#check-class"):
            self.page.click("#check-homework summary")
        self.page.click("#check-class")
        expect(self.dialog).to_be_visible()

    def drag(self, paths, onto, *kinds):
        """Send drag events through the browser's own input pipeline, which alone can carry a folder."""
        box = self.page.locator(onto).bounding_box()
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        session = self.page.context.new_cdp_session(self.page)
        for kind in kinds:
            event = {"type": kind, "x": box["x"] + 20, "y": box["y"] + 20, "data": data}
            session.send("Input.dispatchDragEvent", event)

    def drop(self, *paths, onto="#check-code"):
        self.drag(paths, onto, "dragEnter", "dragOver", "drop")

    def row(self, name):
        return self.page.locator("#class-rows [data-place]").filter(
            has=self.page.get_by_text(name, exact=True)
        )

    def expect_verdict(self, name, verdict):
        expect(self.row(name)).to_have_attribute("data-verdict", verdict, timeout=CHECK_PATIENCE_MS)

    def wait_for_end(self):
        expect(self.page.locator("#class-busy")).to_be_hidden(timeout=CHECK_PATIENCE_MS)

    def csv(self):
        with self.page.expect_download() as download:
            self.page.click("#class-csv")
        return download.value.path().read_bytes()
