"""The modules of the code's worker are joined into one script."""

import pytest

from tools.project import ToolError
from tools.worker_script import module_body


def test_imports_and_exports_become_plain_statements():
    code = 'import one,{two as second}from"../b.js";export const three=3;export{second as default};'
    body, imported = module_body("folder/inner/a.js", code)
    other = 'loadModule("folder/b.js")'
    assert imported == {"folder/b.js"}
    assert body.splitlines() == [
        f"const second = {other}.two;const one = {other}.default;const three=3;",
        "return { default: second, three };",
    ]


@pytest.mark.parametrize("code", ["export let count = 0;", "export default 1;", 'import "./b.js";'])
def test_a_statement_that_cannot_be_joined_stops_the_build_and_is_named(code):
    with pytest.raises(ToolError, match=r"a\.js .* " + code):
        module_body("a.js", code)
