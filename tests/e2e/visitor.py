"""Someone using the page, for the browser tests."""

import json
import time

from playwright.sync_api import expect

from solver import Maze, link

# How long a test waits for anything before it fails. A wait ends as soon as its condition holds.
PATIENCE_MS = 90_000
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}

# How many pixels in a cell have exactly the colour of one of the style sheet's custom properties.
COUNT_PIXELS = """([row, column, name]) => {
  const board = document.getElementById("board");
  const [left, top, side] = board.dataset.view.split(" ").map((length) => length * devicePixelRatio);
  const { data } = board.getContext("2d").getImageData(left + column * side, top + row * side, side, side);
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
  const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += wanted.every((part, k) => data[at + k] === part);
  return count;
}"""


def fragment_of(rows):
    return link.encode(Maze.from_rows(rows))


def wait_until(page, question, wanted):
    """Wait until an async JavaScript function returns this value.

    Playwright's own waits take any promise for a yes.
    """
    script = f"""async (wanted) => {{
      const ask = {question};
      const end = Date.now() + {PATIENCE_MS};
      while ((await ask()) !== wanted && Date.now() < end) await new Promise((go) => setTimeout(go, 50));
      return ask();
    }}"""
    assert page.evaluate(script, wanted) == wanted


class Visitor:
    """One browser tab on the site. Its uncaught errors are added to the list `faults`.

    A test that breaks something on purpose first puts words of the errors that follow in `allowed_errors`.
    Such an error may come at any time, even after the test's last step.
    """

    def __init__(self, page, site, faults):
        self.page, self.site, self.faults = page, site, faults
        self.allowed_errors = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", self._note_error)
        self.maps, self.result, self.error = (page.locator(name) for name in ("#maps", "#result", "#error"))

    def _note_error(self, error):
        if not any(words in str(error) for words in self.allowed_errors):
            self.faults.append(str(error))

    def new_tab(self):
        return Visitor(self.page.context.new_page(), self.site, self.faults)

    def open(self, rows=None, fragment=None):
        fragment = fragment_of(rows) if rows else fragment
        self.page.goto(self.site + (f"#{fragment}" if fragment else ""))
        return self.wait_for_page()

    def reload(self):
        self.page.reload()
        return self.wait_for_page()

    def wait_for_page(self):
        expect(self.page.locator("html")).to_have_attribute("data-boot", "done")
        return self

    def hold_engine(self):
        """Keep Pyodide from loading in any tab of this profile, as a slow line would."""
        self.page.context.route("**/engine.json", lambda route: None)
        return self

    def release_engine(self):
        # This lets the held requests go as well.
        self.page.context.unroute("**/engine.json")

    def start_engine(self):
        self.release_engine()
        return self.expect_engine("ready")

    def expect_engine(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-engine", state)
        return self

    def follow(self, fragment):
        """Change the address's fragment, as pasting a link into the address bar does."""
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)

    def expect_moves(self, moves):
        expect(self.result).to_have_attribute("data-moves", str(moves))

    def expect_rows(self, rows):
        expect(self.maps).to_have_value("\n".join(rows))

    def expect_list(self, rows):
        """Expect Map to show these rows as a list, as it does under the classic problem."""
        expect(self.maps).to_have_value(json.dumps(rows).replace(", ", ",\n "))

    def expect_size(self, height, width):
        expect(self.page.locator("#rows")).to_have_value(str(height))
        expect(self.page.locator("#columns")).to_have_value(str(width))

    def rows(self):
        return self.maps.input_value().split("\n")

    def notice(self, slot):
        return self.page.locator(f"[data-notice={slot}]")

    def next_frame(self):
        self.page.evaluate(
            "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def view(self):
        """Return the position on the page of the maze's top left corner, and the length of a cell's side."""
        self.next_frame()
        board = self.page.locator("#board")
        left, top, side = map(float, board.get_attribute("data-view").split())
        box = board.bounding_box()
        return box["x"] + left, box["y"] + top, side

    def point(self, row, column):
        """Return the position on the page of a cell's middle."""
        left, top, side = self.view()
        return left + (column + 0.5) * side, top + (row + 0.5) * side

    def click(self, row, column, **options):
        self.page.mouse.click(*self.point(row, column), **options)

    def drag(self, *cells, button="left", release=True):
        points, mouse = [self.point(*cell) for cell in cells], self.page.mouse
        mouse.move(*points[0])
        mouse.down(button=button)
        for point in points[1:]:
            mouse.move(*point)
        if release:
            mouse.up(button=button)

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def choose(self, tool):
        """Choose a drawing tool."""
        self.page.click(f"[data-tool={tool}]")

    def choose_problem(self, name):
        """Choose the problem with this id in the header, or none by an empty id."""
        self.page.click("#problem")
        self.page.click(f"#problems-rows [value='{name}']")

    def expect_problem(self, name):
        """Expect the header to name the problem with this id, or none for an empty id."""
        expect(self.page.locator("#problem")).to_have_js_property("value", name)

    def say_which_problem(self, name):
        """Answer Check's question which problem the code is for: by its suggestion, or else in the list."""
        choices = self.page.locator("#check-problems")
        expect(choices).to_be_visible()
        if choices.locator(f"[value={name}]").count():
            choices.locator(f"[value={name}]").click()
        else:
            choices.locator("[aria-haspopup]").click()
            self.page.click(f"#problems-rows [value={name}]")
        expect(self.page.locator("#check-problems")).to_have_count(0)

    def resize(self, height, width):
        for field, size in (("#rows", height), ("#columns", width)):
            self.page.fill(field, str(size))
            self.page.press(field, "Enter")

    def paste(self, text, into="#board"):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.focus(into)
        self.page.keyboard.press("ControlOrMeta+V")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")  # From Windows.

    def share(self):
        """Share the maze, and return the link that was copied."""
        self.page.click("#share")
        expect(self.page.locator("#share-status")).not_to_be_empty()
        address = self.clipboard()
        self.page.keyboard.press("Escape")
        return address

    def export_text(self, button, name="rows"):
        """Open Export on the maze's rows or its problem's input, and press Copy or Download there."""
        self.page.click("#export")
        self.page.select_option("#export-format", name)
        self.page.click("#export-" + button)

    def leave_challenge(self, button):
        """Press a tab or Print during a challenge, and agree to see the solution."""
        self.page.click(button)
        self.page.click("#play-reveal")

    def transform(self, name):
        """Rotate, flip or swap the whole board by its button in Map."""
        if not self.page.locator("#map-transforms[open]").count():
            self.page.click("#map-transforms summary")
        self.page.click(f"[data-transform={name}]")

    def pixels(self, row, column, colour):
        """Count a cell's pixels that have the style sheet's colour of this name."""
        self.next_frame()
        return self.page.evaluate(COUNT_PIXELS, [row, column, colour])

    def colour_at(self, row, column, down=0.5, right=0.5):
        """Return the (red, green, blue) of the pixel at these fractions of the way across a cell."""
        self.next_frame()
        script = """([y, x]) => {
          const board = document.getElementById("board");
          const [left, top, side] = board.dataset.view.split(" ").map((length) => length * devicePixelRatio);
          return [...board.getContext("2d").getImageData(left + x * side, top + y * side, 1, 1).data];
        }"""
        return tuple(self.page.evaluate(script, [row + down, column + right])[:3])

    def stored(self):
        """Return all that the site has in localStorage."""
        return self.page.evaluate("({ ...localStorage })")

    def leaving_asks(self):
        """Tell whether the page would ask before the tab is closed."""
        return self.page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")


class Fingers:
    """Sends real touches, through the browser's own input pipeline."""

    def __init__(self, visitor):
        self._session = visitor.page.context.new_cdp_session(visitor.page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": "touch" + kind, "touchPoints": touches}
        if kind == "End":
            # The finger rests before it lifts. Otherwise Chromium sees a fling, and spends the next tap on
            # stopping it.
            event["timestamp"] = time.time() + 0.1
        self._session.send("Input.dispatchTouchEvent", event)
