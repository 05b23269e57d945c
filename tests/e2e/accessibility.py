"""What stands in the way of someone without sight, or with a thumb."""

from tools.project import NODE_MODULES

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a.button, summary, select, textarea, input")]
  .map((control) => (["checkbox", "radio"].includes(control.type) && control.closest("label")) || control)
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.5;
  })
  .map((control) => "smaller than 44 px: " + control.outerHTML.slice(0, 120))"""


def barriers(page):
    """axe-core's serious and critical findings, and controls too small to tap, in the page as it is now."""
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8") + "; null")
    findings = page.evaluate("axe.run().then((report) => report.violations)")
    return [
        f"{finding['id']}: {node['html'][:120]}"
        for finding in findings
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"]
    ] + page.evaluate(SMALL_TARGETS)
