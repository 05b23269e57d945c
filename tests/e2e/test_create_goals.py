"""The Create tab under fire, edge, knight, jumps, spreading and regions."""

from playwright.sync_api import expect

from solver.generators import generate
from tests.command_line import maze_escape
from tests.mazes import FIRST
from tests.ruled import reference_answer
from ui.parts.create.gallery import GOAL_EXAMPLES, RULE_EXAMPLES

EXAMPLES = {name: (rules, rows) for name, rules, rows in RULE_EXAMPLES + GOAL_EXAMPLES}


def test_each_example_opens_and_generate_then_makes_another_maze_under_its_rules(visit):
    maker = visit(FIRST).start_engine()
    page = maker.page
    page.click("#tab-create")
    page.select_option("#generate-difficulty", "easy")
    for field, value in (("rows", "11"), ("columns", "13"), ("seed", "3")):
        page.fill(f"#generate-{field}", value)
    page.uncheck("#generate-lever")
    for name, lesson, promise in (
        ("fire", "The near exit catches fire", "Its shortest way will burn"),
        ("edge", "Five moves reach the edge", "they will matter"),
        ("knight", "The exit is next door", "they will matter"),
        ("jumps", "Save the jump", "they will matter"),
        ("spread", "Both sources start at once", "several sources"),
        ("regions", "Corners do not join", "regions of different sizes"),
    ):
        rules, rows = EXAMPLES[name]
        page.get_by_role("button", name=lesson).click()
        maker.expect_moves(reference_answer(rows, rules))
        expect(page.locator("#generate-rules-note")).to_contain_text(promise)
        page.click("#generate")
        ends = None if name in ("edge", "spread", "regions") else "rim"
        made = generate(
            "backtracker", 11, 13, 3, rules=rules, difficulty="easy", lever=False, ends=ends
        ).rows()
        maker.expect_rows([f"rules: {rules}", *made])
        maker.expect_moves(reference_answer(made, rules))
        has_route = name not in ("spread", "regions")
        for control in ("#generate-lever", "#generate-measure"):
            expect(page.locator(control)).to_be_visible(visible=has_route)

    command = "generate backtracker --size 11x13 --seed 3 --difficulty easy --rules regions"
    expect(page.locator("#generate-command")).to_have_text("maze-escape " + command)
    maker.expect_rows(maze_escape(*command.split()).stdout.splitlines())

    # Another goal, chosen while the tab is open, brings the lever back as it was left.
    page.click("#rules")
    page.check("#goal-way_out")
    page.click("#rules-done")
    expect(page.locator("#generate-lever")).to_be_visible()
    expect(page.locator("#generate-lever")).not_to_be_checked()
    expect(page.locator("#generate-made")).to_be_hidden()
