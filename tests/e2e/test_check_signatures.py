"""The page's workers take every type of a signature, and a long answer reaches the judge whole."""

import pytest

from solver.checker.running.clang import build
from solver.languages import LANGUAGES
from tests.e2e.checking import CheckDriver
from tests.e2e.test_problems_page import pick
from tests.signatures import SAMPLES

# Does what compiler.py and sandbox.py do, for a signature that no problem has.
RUN_IN_WORKERS = """async ({ language, source, compilation, brief, inputs }) => {
  const runtime = new URL("..", document.querySelector("script[src$='pyscript/core.js']").src).href;
  const assets = document.querySelector("[data-assets]").dataset.assets;
  if (compilation) {
    const compiler = (window.compiler ??= new Worker(`${assets}parts/check-compiler.js`, { type: "module" }));
    compiler.postMessage({ ...compilation, runtime, mayDownload: true });
    const report = await new Promise((done) => {
      compiler.onmessage = ({ data }) => ["downloading", "compiling"].includes(data.state) || done(data);
    });
    if (!report.program) throw new Error(JSON.stringify(report));
    source = report.program;
  }
  const outcomes = [];
  let [worker, longAnswer] = [null, null];
  await new Promise((done, fail) => {
    worker = mazeSandbox.start({ language, source, brief }, runtime, (data) => {
      if (typeof data !== "string") longAnswer = new TextDecoder().decode(data);
      else if (data[0] === "R") worker.run({ inputs: inputs.join("\\n") });
      else if ("FUZ".includes(data[0])) fail(new Error(data));
      else if (data[0] === "O") {
        const [kind, , text] = JSON.parse(data.slice(1));
        if (outcomes.push([kind, text ?? longAnswer]) === inputs.length) done();
      }
    });
  });
  worker.stop();
  return outcomes;
}"""


@pytest.mark.parametrize(
    "name", ["javascript", *(pytest.param(name, marks=pytest.mark.slow) for name in ("python", "cpp"))]
)
def test_a_worker_passes_each_type_and_gives_back_the_whole_answer(visit, name):
    page = visit().page
    page.add_script_tag(url=page.get_attribute("html", "data-assets") + "parts/check-sandbox.js")
    for signature, solutions, cases in SAMPLES.values():
        request = {
            "language": name,
            "source": solutions[name],
            "compilation": next(build(solutions[name], signature)) if name == "cpp" else None,
            "brief": LANGUAGES[name].harness_brief(signature),
            "inputs": [given.replace("\n", "|") for given, _ in cases],
        }
        kind = "finished" if signature.is_program else "returned"
        outcomes = [(kind, text.split()) for kind, text in page.evaluate(RUN_IN_WORKERS, request)]
        assert outcomes == [(kind, answer.split()) for _, answer in cases]


def test_the_judge_sees_the_end_of_a_long_output(visit):
    tab = CheckDriver(visit().start_engine())
    pick(tab.visitor, "boj-2178")
    code = 'require("fs").readFileSync(0); console.log(" ".repeat(5e6) + "%s");'
    tab.check("javascript", code % 15, "passed", "#check-one")
    tab.check("javascript", code % 16, "failed", "#check-one")
    assert tab.text("got") == "16"
