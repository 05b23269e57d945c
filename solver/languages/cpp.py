"""Declares, builds and calls a C++ solution. Each case gets a new process, or a new wasm instance."""

import json
import re
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from solver.languages.backtraces import BacktraceReader
from solver.languages.errors import CodeError, compile_error
from solver.languages.language import (
    CHARACTER,
    SLASH_COMMENTS,
    STRING,
    TEXT,
    ExportedTestStyle,
    Language,
    argument_blanks,
    indented,
)
from solver.languages.local_files import NOT_A_FILE, file_use_at
from solver.problems.signature import (
    CHAR_GRID,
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

FILE = "solution.cpp"
# C++20 takes names that older code uses, so it is only the second choice.
STANDARDS = ("-std=gnu++17", "-std=gnu++20")
# On a judge the stack may take all of the memory. This holds a million calls of a flood, and yet endless
# recursion overflows it before the checker's limit on memory is met.
STACK_BYTES = 400 << 20

# The flags that give main its stack. Not -pthread on Windows, where MinGW may lack it. A Mac needs none.
_LINKING = {
    "linux": ["-no-pie", "-pthread", "-Wl,--wrap=main"],
    "darwin": ["-Wl,-stack_size," + hex(STACK_BYTES)],
    "win32": ["-static", f"-Wl,--stack,{STACK_BYTES}"],
}
# A grid is often filled or searched as one run, from `&grid[0][0]` to `&grid[rows][0]`.
_OVER_A_RANGE = r"(?<![\w.>])(?:fill|fill_n|copy|count|find|accumulate|m(?:in|ax)_element|mem(?:set|cpy)) ?\("
# Two functions of GCC's own library, for code that calls them with another.
_GCC_FUNCTIONS = """\
#include <numeric>
#ifdef _LIBCPP_VERSION
#define __gcd maze_escape_gcd
namespace std { template <class T> T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> T __lg(T n) { return 63 - __builtin_clzll(n); } }
#endif
"""

# For each standard stream: how code uses it, and the class and the mode of a file that may take its place.
_STREAMS = (
    ("cin", r"\b(?:cin|scanf|getchar\w*|stdin|gets|read)\b", "ifstream", "r"),
    ("cout", r"\b(?:cout|printf|put(?:s|char\w*)|stdout|write)\b", "ofstream", "w"),
)
_PATH_ARGUMENT = r"(?P<path>(?:[^,;(){}]|\([^;()]*\))+)"

# Functions of the system's headers that a test program does not call, and that people name globals after.
_SYSTEM_NAMES = "access brk crypt dup kill link nice pause read sleep swab sync truncate unlink wait write"
_EVERY_HEADER = r"^[ \t]*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
# What <bits/stdc++.h> stands for in a test program where the compiler is not GCC: these headers always,
_USUAL_HEADERS = (
    "algorithm array climits cmath cstring functional iostream map queue set stack tuple unordered_map"
    " unordered_set"
)
# and each of these if the code has one of its names.
_RARER_HEADERS = {
    "bitset": "bitset",
    "cassert": "assert",
    "cfloat": r"L?DBL_\w+|FLT_\w+",
    "chrono": "chrono",
    "complex": "complex",
    "forward_list": "forward_list",
    "fstream": "[io]?fstream",
    "iomanip": "set(?:w|fill|precision)",
    "list": "list",
    "memory": r"(?:unique|shared|weak)_ptr|make_(?:unique|shared)",
    "numeric": r"accumulate|iota|gcd|lcm|reduce|partial_sum|inner_product",
    "optional": "optional|nullopt",
    "random": r"mt19937\w*|random_device|default_random_engine|\w+_distribution",
    "regex": "regex",
    "sstream": "[io]?stringstream",
    "valarray": "valarray",
    "variant": "variant",
}

_JSON_WRITER = """\
namespace maze_escape_json {
std::string of(int number) { return std::to_string(number); }
std::string of(long long number) { return std::to_string(number); }
std::string of(long number) { return std::to_string(number); }
std::string of(double number) { return std::to_string(number); }
std::string of(bool truth) { return truth ? "true" : "false"; }
std::string of(const std::string& text) {
    std::string quoted = "\\"";
    for (char letter : text) {
        if (letter == '"' || letter == '\\\\' || letter == '\\n' || letter == '\\t') quoted += '\\\\';
        quoted += letter == '\\n' ? 'n' : letter == '\\t' ? 't' : letter;
    }
    return quoted + '"';
}
std::string of(char letter) { return of(std::string(1, letter)); }
template <class Item> std::string of(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ",") + of(item);
    return "[" + text + "]";
}
}

"""
# This stands above the code, out of reach of its macros.
_JSON_READER = """\
namespace maze_escape_json {
std::string last_result;

struct Reader {
    const char* at;

    char peek() {
        while (*at == ',' || *at == ' ' || *at == '\\n') at++;
        return *at;
    }
    template <class Whole> void read(Whole& number) {
        char* end;
        number = static_cast<Whole>(std::strtoll(at, &end, 10));
        at = end;
    }
    void read(double& number) {
        char* end;
        number = std::strtod(at, &end);
        at = end;
    }
    void read(bool& truth) {
        truth = *at == 't';
        at += truth ? 4 : 5;
    }
    void read(char& letter) { letter = next_value<std::string>()[0]; }
    void read(std::string& text) {
        while (*++at != '"') {
            if (*at != '\\\\') text += *at;
            else text += *++at == 'n' ? '\\n' : *at == 't' ? '\\t' : *at;
        }
        at++;
    }
    template <class Item> void read(std::vector<Item>& items) {
        for (at++; peek() != ']'; ) items.push_back(next_value<Item>());
        at++;
    }
    template <class Value> Value next_value() {
        Value value{};
        peek();
        read(value);
        return value;
    }
};

%s
}
"""
# This stands below the code. Contest code redefines `int`, `next` and more, hence `signed` and long names.
_FUNCTION_CALLER = """\
// Calls your solution. Its arguments come as JSON, and its result goes back as JSON.
extern "C" const char* maze_escape_call(const char* maze_escape_input) {
    maze_escape_json::Reader maze_escape_reader{maze_escape_input};
%s
    return maze_escape_json::last_result.c_str();
}
"""

_TYPES = {
    INT: "int",
    INT_LIST: "vector<int>",
    INT_GRID: "vector<vector<int>>",
    STRINGS: "vector<string>",
    CHAR_GRID: "vector<vector<char>>",
    IN_PLACE: "void",
    TEXT: "string",
}


def _with_std(type_name: str) -> str:
    """Return a type's name as it is written where the namespace std is not in use."""
    return type_name.replace("vector", "std::vector").replace("string", "std::string")


_STD_TYPES = {type: _with_std(name) for type, name in _TYPES.items()}

# An exported test stands above the solution, so that it can put aside the person's own main.
_LATER_METHOD = """\
#include <bits/stdc++.h>
using namespace std;
class Solution;

// $template
template <class Owner = Solution, class... Arguments>
%s callSolution(Arguments&... arguments) {
    return Owner().%s(arguments...);
}

"""
_LATER_FUNCTION = """\
// $template
template <class Value>
struct MazeArgument {
    Value& value;
    operator Value&() const { return value; }
};

template <class First, class... Others>
%s callSolution(First& first, Others&... others) {
    return %s(MazeArgument<First>{first}, others...);
}

"""
_GRID_FROM_ROWS = """\
template <class Cell>
std::vector<std::vector<Cell>> gridOf(std::initializer_list<const char*> rows, char zero) {
    std::vector<std::vector<Cell>> grid;
    for (const char* row : rows) {
        grid.emplace_back();
        for (; *row; row++) grid.back().push_back(*row - zero);
    }
    return grid;
}

"""


class _CppTest(ExportedTestStyle):
    """The pieces of an exported test file in C++."""

    file = """\
#include <cstdlib>
#include <initializer_list>
#include <iostream>
#include <string>
#include <vector>

${preamble}void expectMoves($parameters) {
${statements}    $answer_type got = $answer;
    if ($differs) {
        std::cout << "$failed\\n";
${print_rows}        std::exit(1);
    }
}

$groups
int main() {
$calls
    std::cout << "$passed\\n";
}
#define main ownMain
"""
    group = "void cases$number() {\n$cases\n}\n"
    group_call = "    cases$number();"
    placement = "above"
    program_runner = """\
#include <fstream>

const std::string COMMAND = "./solution";

std::string runProgram(std::initializer_list<const char*> lines) {
    std::ofstream input("maze-input.txt", std::ios::binary);
    for (const char* line : lines) input << line << "\\n";
    input.close();
    if (std::system((COMMAND + " < maze-input.txt > maze-output.txt").c_str()) != 0) {
        std::cout << "$crashed\\n";
        std::exit(1);
    }
    std::ifstream output("maze-output.txt");
    std::string got;
    for (std::string word; output >> word; ) got += (got.empty() ? "" : " ") + word;
    return got;
}

"""
    interpolation = '" << %s << "'
    print_rows = 'for (const char* row : %s) std::cout << row << "\\n";'
    number_as_text = "std::to_string(%s)"
    from_rows: Mapping[str, str] = {
        STRINGS: "std::vector<std::string>(std::begin(%s), std::end(%s))",
        INT_GRID: "gridOf<int>(%s, '0')",
        CHAR_GRID: "gridOf<char>(%s, 0)",
    }
    # Thousands of lists of plain strings compile far sooner than as many vectors.
    types: Mapping[str, str] = dict(_STD_TYPES, **{STRINGS: "std::initializer_list<const char*>"})

    def preamble(self, signature: Signature) -> str:
        later_call = _LATER_METHOD if signature.style == METHOD else _LATER_FUNCTION
        preamble = later_call % (_STD_TYPES[signature.result], signature.name)
        has_grid = any(each.type in (INT_GRID, CHAR_GRID) for each in signature.parameters)
        return preamble + _GRID_FROM_ROWS if has_grid else preamble

    def callee(self, signature: Signature) -> str:
        return "callSolution" + argument_blanks(signature)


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
    exported_test = _CppTest()
    prints_answer = ("int answer = 0;", 'cout << answer << "\\n";')
    case_loop = "for (int t = 0; t < cases; t++) {"

    # After a digit, an apostrophe parts the thousands.
    not_code = "|".join([SLASH_COMMENTS, r'\bR"(\w*)\([\s\S]*?\)\1"', STRING, r"(?<!\d)" + CHARACTER])
    types = _TYPES
    class_opening = ("class Solution {", "public:")
    class_closing = ("};",)
    program_declaration = "int main()"
    json_writer = _JSON_WRITER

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

    def _json_support(self, signature: Signature) -> str:
        """Return the part of a function's caller that stands above the code."""
        types = [_with_std(self.type_name(each.type)) for each in signature.parameters]
        aliases = [f"using Parameter{at} = {type};" for at, type in enumerate(types)]
        includes = "#include <cstdlib>\n#include <string>\n#include <vector>\n"
        return includes + _JSON_WRITER + _JSON_READER % "\n".join(aliases)

    def _caller(self, signature: Signature) -> str:
        reading = "maze_escape_reader.next_value<maze_escape_json::Parameter{}>()"
        arguments = [reading.format(at) for at in range(len(signature.parameters))]
        statements, answer = self.call(signature, self.usual_callee(signature), arguments)
        if signature.result == INT:
            answer = f"static_cast<signed>({answer})"
        statements.append(f"maze_escape_json::last_result = {self.as_json(answer)};")
        return _FUNCTION_CALLER % "\n".join(indented(statements))

    # Building, with any compiler.

    def source_of(self, code: str, signature: Signature, prelude: str = "") -> str:
        """Return the text that is compiled for this code. Its lines keep their numbers."""
        prelude += _gcc_functions(code)
        if signature.is_program:
            prelude += 'extern "C" void maze_escape_file(int line, const char* name);\n'
            prelude += "#define ONLINE_JUDGE 1\n#define BOJ 1\n"
            return prelude + "#line 1\n" + self._with_files_reported(code) + "\n"
        above = [prelude, '#line 1 "call.cpp"', "#include <cstring>", self._json_support(signature)]
        if signature.style == METHOD:
            above += ["#include <bits/stdc++.h>", "using namespace std;"]
        above += ["#define main maze_escape_own_main", f'#line 1 "{FILE}"']
        return "\n".join(above + [code, "", '#line 1 "call.cpp"', self._caller(signature)])

    def unchecked_lines(self, code: str) -> list[int]:
        """Return the lines on which an index past the end of its array is allowed."""
        return [number for number, line in enumerate(code.split("\n"), 1) if re.search(_OVER_A_RANGE, line)]

    def refusal(self, complaints: str, signature: Signature) -> CodeError:
        """Return the error that a compiler's complaints stand for."""
        complaints = complaints.replace("./" + FILE, FILE)
        first = re.search(r"^.*error: ", complaints, re.M)
        lacks_main = re.search(r'undefined (?:reference to|symbol:) .?(?:Win)?[mM]ain\b|"_main"', complaints)
        if lacks_main or (first and "call.cpp" in first[0]):
            return self.missing_solution(signature)
        return compile_error(complaints, FILE)

    def _with_files_reported(self, code: str) -> str:
        """Make a program call `maze_escape_file` just before a file takes the place of a standard stream.

        >>> CPP._with_files_reported('freopen("in.txt", "r", stdin);')
        'freopen((maze_escape_file(1, "in.txt"), "in.txt"), "r", stdin);'
        """
        bare = self.bare(code)
        reopened = re.finditer(rf"\bfreopen\s*\({_PATH_ARGUMENT},[^,;]*,\s*std(?:in|out)\s*\)", bare)
        # By the span of the expression before which to report, the span of the file's path.
        places = {found.span("path"): found.span("path") for found in reopened}
        for stream, use, kind, mode in _STREAMS:
            is_unused = not re.search(use, re.sub(r"\.?\b(?:cin|cout)\.tie\(.*?\)", "", bare))
            for name, path in _files_opened(code, bare, kind, mode):
                is_renamed = re.search(rf"#\s*define\s+{stream}\s+{name}\b", bare) and "#if" not in bare
                if is_unused or is_renamed or name == stream:
                    places[path] = path
                for swap in re.finditer(rf"\b{stream}\.rdbuf\(({name}\.rdbuf\(\))\)", bare):
                    places[swap.span(1)] = path
        marked = code
        for (start, end), path in sorted(places.items(), reverse=True):
            if not re.match(NOT_A_FILE, code[path[0] :]):
                file = file_use_at(code, path[0], path[1])
                report = f"maze_escape_file({file.line}, {json.dumps(file.name, ensure_ascii=False)})"
                marked = marked[:start] + f"({report}, " + code[start:end] + ")" + marked[end:]
        return marked

    # Building on the command line.

    def build(self, code: str, signature: Signature, workshop: "Workshop") -> "Executable":
        compiler = workshop.tool(".cpp", "g++", "clang++")
        workshop.write(FILE, self.source_of(code, signature))
        program, harness = workshop.folder / "solution.exe", workshop.harness
        common = [compiler, "-O2", "-g1", "-w"]
        compiling = common + _run_time_checks("clang" in workshop.output_of([compiler, "--version"]))
        compiling += ["-iquote", str(workshop.home), "-idirafter", str(harness / "include")]
        compiling += ["-c", "-o", "solution.o", FILE]
        older, newer = STANDARDS
        complaints = workshop.compile(compiling + [older])
        if complaints is None or workshop.compile(compiling + [newer]) is None:
            # It is linked in a step of its own, or the compiler would want its sanitizer's library.
            unchecked = ",".join(map(str, [0] + self.unchecked_lines(code)))
            linking = common + [older] + _LINKING.get(sys.platform, [])
            linking += [f"-DMAZE_ESCAPE_UNCHECKED={unchecked}", f"-DMAZE_ESCAPE_STACK={STACK_BYTES}"]
            if signature.is_program:
                linking.append("-DMAZE_ESCAPE_PROGRAM")
            complaints = workshop.compile(linking + ["-o", program, "solution.o", harness / "main.cpp"])
        if complaints is not None:
            raise self.refusal(complaints, signature)
        line_at = BacktraceReader(workshop, str(program), FILE).line_at
        return workshop.executable("The compiled program", [program], line_at, sys.platform == "win32")

    # Fitting into a test program.

    def fit_into_test_program(self, code: str, signature: Signature) -> dict[str, str]:
        """Return the blanks CODE and CALLER, and three that stand above the code.

        JUDGE has what a judge gives the code. HIDE and SHOW go around the system's headers, and rename those
        of their functions that the code names something after. A function's own main is put aside.
        """
        bare, name = self.bare(code), signature.name or "main"
        if not re.search(rf"\b{name}\s*\(", bare):
            raise self.missing_solution(signature)
        wants_every_header = signature.style == METHOD or re.search(_EVERY_HEADER, bare, re.M)
        code = self.replaced(code, _EVERY_HEADER, "")
        judge = _every_header(bare) if wants_every_header else ""
        judge += _gcc_functions(code)
        if signature.is_program:
            code, caller = self._with_files_reported(code), ""
        else:
            # As a template it is never built, and so need not return anything.
            code = self.replaced(code, r"\b\w+\s+main(?=\s*\()", "template <class = void> signed yourMain")
            judge, caller = judge + self._json_support(signature), self._caller(signature)
        if signature.style == METHOD:
            judge += "using namespace std;\n"
        clashes = []
        if not wants_every_header and not re.search(r"unistd\.h|signal", bare):
            clashes = [each for each in _SYSTEM_NAMES.split() if re.search(rf"(?<![.>\w]){each}\b", bare)]
        return {
            "CODE": code,
            "CALLER": caller,
            "JUDGE": judge,
            "HIDE": "".join(f"#define {each} system_{each}\n" for each in clashes),
            "SHOW": "".join(f"#undef {each}\n" for each in clashes),
        }


def _run_time_checks(is_clang: bool) -> list[str]:
    """Return the flags that catch what the page does: a bad index, an empty container, a missing return."""
    bounds = "array-bounds" if is_clang else "bounds-strict"
    # GCC would merge the library's checks that fail alike, and a fault would get the line of another.
    unmerged = [] if is_clang else ["-fno-crossjumping", "-fno-tree-tail-merge"]
    return unmerged + [
        f"-fsanitize={bounds},integer-divide-by-zero,return",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    ]


def _gcc_functions(code: str) -> str:
    return _GCC_FUNCTIONS if re.search(r"\b__(?:gcd|lg)\b", code) else ""


def _every_header(bare: str) -> str:
    """Return the lines that include <bits/stdc++.h>, or where it is lacking, the headers that code needs."""
    rarer = [header for header, names in _RARER_HEADERS.items() if re.search(rf"\b(?:{names})\b", bare)]
    others = "".join(f"#include <{header}>\n" for header in _USUAL_HEADERS.split() + rarer)
    return "#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#else\n" + others + "#endif\n"


def _files_opened(code: str, bare: str, kind: str, mode: str) -> list[tuple[str, tuple[int, int]]]:
    """Return the variable, and the span of the path, of each file that is opened with this class or mode."""
    opened = []
    for name in set(re.findall(rf"\b{kind}\s+(\w+)", bare)):
        constructed, opened_later = kind + r"\s+" + name + r"\s*[({]", name + r"\.open\s*\("
        for found in re.finditer(rf"\b(?:{constructed}|{opened_later}){_PATH_ARGUMENT}", bare):
            # With a type in its brackets, it declares a function.
            if not re.search(r"\w[ &*]+\w", found["path"]):
                opened.append((name, found.span("path")))
    for found in re.finditer(rf"(\w+)\s*=\s*(?:std::)?fopen\s*\({_PATH_ARGUMENT},", bare):
        if re.match(r'\s*"' + mode, code[found.end() :]):
            opened.append((found[1], found.span("path")))
    return opened


CPP = _Cpp()
