"""The Check tab as the browser tests use it."""

import json
import re

from playwright.sync_api import expect

from tools.project import ROOT

CHECK_PATIENCE_MS = 300_000
CLASSIC = "programmers-159993"
RUNNING = "maze-escape:check:1:running"
HEAD = "#include <string>\n#include <vector>\n#include <queue>\nusing namespace std;\n"


def sample(name):
    """Return the text of a sample solution of the classic problem."""
    return (ROOT / "tests/solutions" / CLASSIC / name).read_text("utf-8")


class CheckDriver:
    """Opens a visitor's Check tab, and works its controls."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.report, self.editor = self.page.locator("#check-report"), self.page.locator(".cm-content")
        self.open()

    def open(self):
        self.page.click("#tab-check")
        expect(self.page.locator("#check-run")).to_be_enabled()

    def write(self, language, code):
        """Choose a language, and paste this code over what the editor holds."""
        self.page.select_option("#check-language", language)
        self.editor.press("ControlOrMeta+A")
        self.visitor.paste(code, into=".cm-content")

    def press(self, button):
        """Click a button. If the tab asks which problem the code is for, choose the classic one."""
        self.page.click(button)
        if self.page.locator("#check-problems").count():
            self.answer(CLASSIC)

    def answer(self, problem):
        self.visitor.say_which_problem(problem)

    def run(self, verdict, button="#check-run"):
        """Click a button that starts a check, and expect this verdict."""
        self.press(button)
        expect(self.report).to_have_attribute("data-verdict", re.compile("."), timeout=CHECK_PATIENCE_MS)
        assert self.report.get_attribute("data-verdict") == verdict, self.report.inner_text()

    def check(self, language, code, verdict, button="#check-run"):
        """Write the code, check it, expect this verdict, and return the report's text."""
        self.write(language, code)
        self.run(verdict, button)
        return self.report.inner_text()

    def text(self, name):
        return self.page.inner_text("#check-" + name)

    def counter_example(self):
        return json.loads(self.text("maze"))

    def expect_no_sandbox(self):
        """Wait until the engine is the only worker left."""
        while len(self.page.workers) > 1:
            with self.page.workers[-1].expect_event("close"):
                pass
        assert len(self.page.workers) == 1


def cpp_solution(body, above=""):
    """Return a C++ solution of the classic problem, whose body starts on line 6."""
    return f"{HEAD}{above} int solution(vector<string> maps) {{\n{body}\n}}"


def download_compiler(tab):
    """Agree to the download of the C++ compiler, and wait until it has compiled something."""
    tab.check("cpp", cpp_solution("return 16;"), "asking", "#check-one")
    tab.run("passed", "#check-download")
    return tab
