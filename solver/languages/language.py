"""What every language can do with a signature. The defaults suit the languages that have braces."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from solver.languages.errors import CodeError
from solver.problems.signature import (
    FUNCTION,
    IN_PLACE,
    INT,
    INT_GRID,
    INT_LIST,
    METHOD,
    STRINGS,
    Parameter,
    Signature,
)

if TYPE_CHECKING:
    from solver.languages.workshop import Executable, Workshop

# The type of one string. No signature has it, but an answer that is no number is compared as one.
TEXT = "text"
# The type of whatever JSON can hold, for code that names no types and belongs to no listed problem.
ANY = "any"
ITEM_TYPES = {INT_LIST: INT, INT_GRID: INT_LIST, STRINGS: TEXT}

# Patterns of what is not code, which several languages share.
SLASH_COMMENTS = r"//.*|/\*[\s\S]*?\*/"
TEXT_BLOCK = r'"""[\s\S]*?"""'
STRING = r'"(?:\\.|[^"\\\n])*"'
SINGLE_QUOTED_STRING = r"'(?:\\.|[^'\\\n])*'"
CHARACTER = r"'(?:\\.|[^'\\\n]){1,6}'"

_STARTER_BODY = r"(?m)\s*(?:(?:var|let) )?answer = (?:0|\[\]);?\s*return answer;?[ \t]*$"


class ExportedTestStyle:
    """The pieces of an exported test file in one language. solver/export/testcases.py puts them together.

    A $name is a blank that it fills in, and %s stands for an expression.
    """

    file = ""  # The whole file, but for its heading.
    group = ""  # A numbered function that holds some of the cases,
    group_call = ""  # and the statement that calls it.
    case_indent = 4
    body_indent = 4  # Of the statements in `expectMoves`.
    expect = "expectMoves"
    placement = "below"  # The message that says where the file goes.
    method_imports = ""  # What the person has to import, because only the judge does it for them.
    program_runner = ""  # A function that starts a program and returns its output, parted by single spaces,
    run_program = "runProgram(maps)"  # and its call.
    interpolation = '" + %s + "'  # A value inside a string.
    print_rows = ""  # The statement that prints a list of strings, one a line.
    number_as_text = "String(%s)"
    differs = "got != %s"
    # By a grid's type, a new grid that is made from its rows. A test holds grids as rows, to be short.
    from_rows: Mapping[str, str]
    # The types in which a case is written, where they are not the language's usual ones.
    types: Mapping[str, str] = {}

    def preamble(self, signature: Signature) -> str:
        """Return the source that has to stand before the call of a function."""
        return ""

    def callee(self, signature: Signature) -> str | None:
        """Return the callee, if the usual one cannot be reached from the test."""
        return None


class Language:
    """A programming language: how to recognise, declare, start, build and call someone's code.

    A *callee* is the call of a solution with {} for each argument, such as "Solution().f({}, {})".
    A *caller* is source code that reads the judge's input, makes that call, and gives the result as JSON.
    """

    id: str
    title: str
    suffixes: tuple[str, ...]  # Of its files, the usual one first.
    sign: str  # A pattern that only this language matches. It must mean the same in Python and JavaScript.
    runs_on_page = False
    has_toolchain = False  # Whether the command line can `build` it.
    # The name under which a test program is saved, and the command that runs it. Empty if it has none.
    program_file = ""
    program_command = ""
    exported_test: ExportedTestStyle

    comment = "//"
    not_code = "|".join([SLASH_COMMENTS, TEXT_BLOCK, STRING, CHARACTER])
    statement_end = ";"
    types: Mapping[str, str] = {}  # The names of a signature's types, if the language writes them.
    parameter_form = "{type} {name}"
    variable_form = "{type} {name} = {value};"
    class_opening: Sequence[str] = ("class Solution {",)
    class_closing: Sequence[str] = ("}",)
    program_declaration = ""  # What a program has to have.
    prints_answer: Sequence[str]  # The last statements of a program's starter.
    case_loop: str  # The opening of a loop that runs `cases` times.
    loop_closing: Sequence[str] = ("}",)
    # How the definition of NAME opens, in a language where a second one silently replaces the first.
    redefinition = ""
    json_writer = ""  # The source of the function that `as_json` calls.

    # Reading someone's code.

    def bare(self, code: str) -> str:
        """Return the code with spaces in place of its comments and strings, so that nothing moves."""
        return re.sub(self.not_code, lambda found: re.sub(".", " ", found[0]), code)

    def replaced(self, code: str, pattern: str, new: str | Callable[[re.Match[str]], str]) -> str:
        """Replace a pattern outside comments and strings. Every line keeps its number."""
        pieces, done = [], 0
        for found in re.finditer(pattern, self.bare(code), re.M):
            text = new if isinstance(new, str) else new(found)
            lost_lines = found[0].count("\n") - text.count("\n")
            pieces += [code[done : found.start()], text, "\n" * lost_lines]
            done = found.end()
        return "".join(pieces) + code[done:]

    def with_strings_changed(self, code: str, change: Callable[[str], str]) -> str:
        """Return the code with each string in double quotes passed through `change`."""
        return re.sub(self.not_code, lambda found: change(found[0]) if found[0][0] == '"' else found[0], code)

    def solution_lines(self, code: str, signature: Signature) -> list[int]:
        """Return the lines that define the solution, in a language that allows several.

        It refuses code in which the last definition, which is the one that counts, is still the starter.
        """
        if not self.redefinition or signature.style != FUNCTION:
            return []
        bare = self.bare(code)
        definitions = list(re.finditer(self.redefinition.replace("NAME", signature.name), bare, re.M))
        lines = [bare.count("\n", 0, definition.start()) + 1 for definition in definitions]
        if len(lines) > 1 and re.match(_STARTER_BODY, bare[definitions[-1].end() :]):
            raise CodeError("check_starter", line=lines[-1])
        return lines

    # Writing values.

    def type_name(self, type: str) -> str:
        return self.types.get(type, "")

    def variable(self, name: str, type: str, value: str) -> str:
        """Return the statement that declares a variable."""
        return self.variable_form.format(name=name, type=self.type_name(type), value=value)

    def list_brackets(self, type: str) -> tuple[str, str]:
        """Return what stands before and after the items of a list of this type."""
        return "[", "]"

    def literal(self, type: str, value: Any) -> str:
        """Return the expression for a number, a text, or a list of one of the `ITEM_TYPES`."""
        if type in ITEM_TYPES:
            opening, closing = self.list_brackets(type)
            return opening + ", ".join([self.literal(ITEM_TYPES[type], item) for item in value]) + closing
        return '"' + self.escaped(value) + '"' if type == TEXT else str(value)

    def escaped(self, text: str) -> str:
        """Return a text as it is written between quotes, in ASCII, so that no encoding can spoil it."""
        return in_ascii(text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n"))

    def as_json(self, expression: str) -> str:
        """Return an expression that gives another's value as compact JSON. It may need `json_writer`."""
        return f"json({expression})"

    # Declaring and starting a solution.

    def is_in_class(self, signature: Signature) -> bool:
        """Return whether the judge expects the function inside `class Solution`."""
        return signature.style == METHOD

    def head(self, signature: Signature) -> str:
        """Return the function's first line, without the brace or colon that opens its body."""
        raise NotImplementedError

    def parameter_list(self, signature: Signature) -> str:
        form = self.parameter_form
        return ", ".join(
            [form.format(name=p.name, type=self.type_name(p.type)) for p in signature.parameters]
        )

    def declaration(self, signature: Signature) -> str:
        """Return what the code has to have, on one line."""
        if signature.is_program:
            return self.program_declaration
        if not self.is_in_class(signature):
            return self.head(signature)
        return " ".join(list(self.class_opening) + [self.head(signature)] + list(self.class_closing))

    def starter(self, signature: Signature) -> str:
        """Return the code that a person starts from, as on the judge. It answers 0, or an empty list."""
        if signature.is_program:
            return "\n".join(self._program_starter(signature)) + "\n"
        body = []
        if signature.result != IN_PLACE:
            nothing = self.literal(signature.result, 0 if signature.result == INT else [])
            body = [self.variable("answer", signature.result, nothing), "return answer" + self.statement_end]
        lines = self.function_lines(signature, body)
        if self.is_in_class(signature):
            lines = list(self.class_opening) + indented(lines) + list(self.class_closing)
        return "\n".join(lines) + "\n"

    def function_lines(self, signature: Signature, body: list[str]) -> list[str]:
        """Return the definition of the solution with this body."""
        return [self.head(signature) + " {"] + indented(body) + ["}"]

    def _program_starter(self, signature: Signature) -> list[str]:
        """Return the lines of a program that reads all of its input, and prints 0 for each case."""
        number_lines: list[list[str]] = []
        for number in [each for each in signature.parameters if each.type == INT]:
            if number.opens_line or not number_lines:
                number_lines.append([])
            number_lines[-1].append(number.name)
        body = [line for names in number_lines for line in self.read_numbers(names)]
        body += [line for each in signature.parameters if each.type != INT for line in self.read_lines(each)]
        body += [""] + list(self.prints_answer)
        if signature.several_cases:
            body = self.read_numbers(["cases"]) + [self.case_loop] + indented(body) + list(self.loop_closing)
        return self.program_around(body)

    def read_numbers(self, names: list[str]) -> list[str]:
        """Return the statements that read one line of a program's input into numbers with these names."""
        raise NotImplementedError

    def read_lines(self, lines: Parameter) -> list[str]:
        """Return the statements that read a list of lines: as texts if it is STRINGS, or else as numbers."""
        raise NotImplementedError

    def program_around(self, body: list[str]) -> list[str]:
        """Return the whole program that has these statements."""
        return body

    # Calling a solution.

    def usual_callee(self, signature: Signature) -> str:
        """Return the callee of a solution that is declared as its starter is."""
        owner = "Solution()." if self.is_in_class(signature) else ""
        return owner + signature.name + argument_blanks(signature)

    def call(self, signature: Signature, callee: str, arguments: list[str]) -> tuple[list[str], str]:
        """Return the statements that call a function, and then the expression that gives its answer."""
        if signature.result != IN_PLACE:
            return [], callee.format(*arguments)
        statements = [
            self.variable("argument0", signature.parameters[0].type, arguments[0]),
            callee.format("argument0", *arguments[1:]) + self.statement_end,
        ]
        return statements, "argument0"

    def missing_solution(self, signature: Signature) -> CodeError:
        """Return the error for code that has no solution to call."""
        return CodeError("check_missing", detail=self.declaration(signature))

    def harness_brief(self, signature: Signature) -> str:
        """Return all that a harness is told of a signature: its style, name, result and declaration."""
        return "|".join([signature.style, signature.name, signature.result, self.declaration(signature)])

    def build(self, code: str, signature: Signature, workshop: "Workshop") -> "Executable":
        """Join the code to its harness, with the tools of this machine. Only if it `has_toolchain`."""
        raise NotImplementedError

    def fit_into_test_program(self, code: str, signature: Signature) -> dict[str, str]:
        """Return the blanks of the test program that depend on the code. Only if it has a `program_file`.

        CODE is the code itself, changed as little as can be, and CALLER is its caller.
        """
        raise NotImplementedError


def indented(lines: Sequence[str], spaces: int = 4) -> list[str]:
    return [" " * spaces + line if line else "" for line in lines]


def argument_blanks(signature: Signature) -> str:
    """Return the end of a callee: brackets around a {} for each parameter."""
    return "(" + ", ".join(["{}"] * len(signature.parameters)) + ")"


def in_ascii(text: str) -> str:
    r"""Replace each letter outside ASCII by the \u escape that most languages share.

    >>> print(in_ascii("a 미로"))
    a \ubbf8\ub85c
    """

    def escape(found: re.Match[str]) -> str:
        units = found[0].encode("utf-16-be", "replace").hex(" ", 2).split()
        return "".join("\\u" + unit for unit in units)

    return re.sub(r"[^\x00-\x7f]+", escape, text)
