"""Someone using the page in a browser that Selenium drives."""

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 120


class Person:
    """Works the page through a Selenium driver. Each method waits for what it needs."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def until(self, condition, *values):
        """Wait for a JavaScript expression, in which $ finds an element, and return its value."""
        script = f"const $ = (selector) => document.querySelector(selector); return {condition}"
        waiting = WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException])
        return waiting.until(lambda driver: driver.execute_script(script, *values), f"{condition} {values}")

    def call(self, function):
        """Call an async JavaScript function in the page, and return its value."""
        return self.driver.execute_script(f"return ({function})()")

    def expect(self, selector, words):
        self.until("($(arguments[0])?.textContent ?? '').includes(arguments[1])", selector, words)

    def expect_moves(self, moves):
        self.until("$('#result').dataset.moves === arguments[0]", str(moves))

    def expect_rows(self, rows):
        self.until("$('#maps').value === arguments[0]", "\n".join(rows))

    def open(self, address=None):
        self.driver.get("about:blank")
        self.driver.get(address or self.site)
        self.until("document.documentElement.dataset.boot === 'done'")

    def reload(self):
        self.driver.execute_script("window.isOldPage = true")
        self.driver.refresh()
        self.until("!window.isOldPage && document.documentElement.dataset.boot === 'done'")

    def find(self, selector):
        """Wait until an element is shown and enabled, and return it."""
        return self.until(
            "$(arguments[0])?.getClientRects().length && !$(arguments[0]).disabled && $(arguments[0])",
            selector,
        )

    def click(self, selector):
        self.find(selector).click()

    def choose_problem(self, name):
        self.click("#problem")
        self.click(f"#problems-rows [value={name}]")

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def shortcut(self, letter):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(letter).key_up(Keys.CONTROL).perform()

    def fill(self, selector, text):
        self.click(selector)
        self.shortcut("a")
        self.type(text, Keys.ENTER)

    def drag(self, *cells):
        left, top, side = self.driver.execute_async_script(
            """requestAnimationFrame(() => requestAnimationFrame(() => {
              const board = document.getElementById("board"), box = board.getBoundingClientRect();
              const [left, top, side] = board.dataset.view.split(" ").map(Number);
              arguments[0]([box.left + left, box.top + top, side]);
            }))"""
        )
        actions = ActionBuilder(self.driver, duration=0)
        for order, (row, column) in enumerate(cells):
            actions.pointer_action.move_to_location(left + (column + 0.5) * side, top + (row + 0.5) * side)
            if not order:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()

    def copy(self, text):
        """Put text on the browser's own clipboard, by way of a field."""
        self.driver.execute_script(
            """const field = document.createElement("textarea");
            Object.assign(field, { value: arguments[0], id: "copied" });
            document.body.append(field);
            field.focus();
            field.select();""",
            text,
        )
        self.shortcut("c")
        self.driver.execute_script("document.getElementById('copied').remove()")

    def paste(self, into):
        # By script, since WebKit's driver cannot click into CodeMirror.
        self.driver.execute_script("arguments[0].focus()", self.find(into))
        self.shortcut("a")
        self.shortcut("v")
