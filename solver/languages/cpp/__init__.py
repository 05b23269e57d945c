"""Declares, starts and calls a C++ solution. Each case gets a new process, or a new wasm instance."""

from typing import TYPE_CHECKING

from solver.languages.cpp.exported import CppTest
from solver.languages.cpp.values import JSON_WRITER, TYPES
from solver.languages.language import CHARACTER, SLASH_COMMENTS, STRING, Language, argument_blanks, indented
from solver.problems.signature import FUNCTION, IN_PLACE, METHOD, STRINGS, Parameter, Signature

if TYPE_CHECKING:
    from solver.languages.workshop import Executable, Workshop


class _Cpp(Language):
    """The syntax of C++, and how a solution in it is found and called."""

    id = "cpp"
    title = "C++"
    suffixes = (".cpp", ".cc")
    sign = (
        r"^[ \t]*# ?include ?[<\x22]"
        r"|\b(?:int|void|vector<int>) \w+ ?\((?: ?int \w+,)* ?(?:const )?(?:std::)?vector\b"
    )
    runs_on_page = has_toolchain = True
    program_file = "main.cpp"
    program_command = "g++ -O2 -std=c++17 main.cpp -o main && ./main"
    exported_test = CppTest()
    prints_answer = ("int answer = 0;", 'cout << answer << "\\n";')
    case_loop = "for (int t = 0; t < cases; t++) {"

    # After a digit, an apostrophe parts the thousands.
    not_code = "|".join([SLASH_COMMENTS, r'\bR"(\w*)\([\s\S]*?\)\1"', STRING, r"(?<!\d)" + CHARACTER])
    types = TYPES
    class_opening = ("class Solution {", "public:")
    class_closing = ("};",)
    program_declaration = "int main()"
    json_writer = JSON_WRITER

    def type_name(self, type: str) -> str:
        # A signature that was found in someone's code has C++'s own names for its types.
        return self.types.get(type, type)

    def list_brackets(self, type: str) -> tuple[str, str]:
        return "{", "}"

    def as_json(self, expression: str) -> str:
        return f"maze_escape_json::of({expression})"

    def head(self, signature: Signature) -> str:
        parameters = self.parameter_list(signature)
        if signature.style == METHOD or signature.result == IN_PLACE:
            parameters = parameters.replace("> ", ">& ")
        return f"{self.type_name(signature.result)} {signature.name}({parameters})"

    def function_lines(self, signature: Signature, body: list[str]) -> list[str]:
        includes = ["#include <string>", "#include <vector>", "using namespace std;", ""]
        lines = super().function_lines(signature, body)
        return includes + lines if signature.style == FUNCTION else lines

    def read_numbers(self, names: list[str]) -> list[str]:
        return ["int " + ", ".join(names) + ";", "cin >> " + " >> ".join(names) + ";"]

    def read_lines(self, lines: Parameter) -> list[str]:
        name, each_line = lines.name, f"for (auto& line : {lines.name}) "
        if lines.type == STRINGS:
            return [f"vector<string> {name}({lines.length});", each_line + "cin >> line;"]
        return [
            f"vector<vector<int>> {name}({lines.length}, vector<int>({lines.width}));",
            each_line + "for (int& number : line) cin >> number;",
        ]

    def program_around(self, body: list[str]) -> list[str]:
        includes = [f"#include <{header}>" for header in ("iostream", "string", "vector")]
        return includes + ["using namespace std;", "", "int main() {"] + indented(body) + ["}"]

    def usual_callee(self, signature: Signature) -> str:
        # Made with `new`, since its fields may be arrays too large for the stack.
        owner = "(new Solution())->" if signature.style == METHOD else ""
        return owner + signature.name + argument_blanks(signature)

    def call(self, signature: Signature, callee: str, arguments: list[str]) -> tuple[list[str], str]:
        # A reference needs a variable, and variables are made in order, as arguments need not be.
        names = [f"argument{at}" for at in range(len(arguments))]
        statements = [f"auto {names[at]} = {argument};" for at, argument in enumerate(arguments)]
        if signature.result == IN_PLACE:
            return statements + [callee.format(*names) + ";"], names[0]
        return statements, callee.format(*names)

    # The page never does these, and so never loads their modules.

    def build(self, code: str, signature: Signature, workshop: "Workshop") -> "Executable":
        from solver.languages.cpp.building import build

        return build(self, code, signature, workshop)

    def fit_into_test_program(self, code: str, signature: Signature) -> dict[str, str]:
        from solver.languages.cpp.fitting import fit_into_test_program

        return fit_into_test_program(self, code, signature)


CPP = _Cpp()
