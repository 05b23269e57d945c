"""How an exported test file calls a solution, made from the problem's signature.

A case is written as strings, which keeps it short, and `maps` holds them. A program is started for each.
"""

from collections.abc import Callable
from typing import NamedTuple

from solver.problems.signature import METHOD, Signature


class Call(NamedTuple):
    call: str
    before: str = ""  # What the call needs. A $name in it is a message.
    number: str = ""  # The parameter that follows the grid,
    shown: str = ""  # and what shows it in the text of a failure.


def usage(language: str, signature: Signature, title: str, say: Callable[..., str]) -> list[str]:
    if signature.is_program:
        return [say("apart", title=title), say("stops")]
    # "java Solution.java" looks for main in a file's first class only.
    place = {"java": "below_java", "cpp": "above", "kotlin": "below_kotlin"}.get(language, "below")
    lines = say(place, title=title).splitlines()
    imports = {"python": "from typing import *", "java": "import java.util.*;"}
    if signature.style == METHOD and language in imports:
        lines.append(say("imports", imports=imports[language]))
    return [*lines, f"{say('stops')} {say('shared')}"]


def _call(
    signature: Signature, owner: str, strings: str, ints: str, number: str, shown: str, before: str = ""
) -> Call:
    """`number` and `shown` have NAME for the number's name."""
    name = signature.number
    call = f"{owner}{signature.name}({ints if signature.has_ints else strings}{f', {name}' * bool(name)})"
    return Call(
        call, before, *(text.replace("NAME", name) * bool(name) for text in (number + ", ", " " + shown))
    )


def _python(signature: Signature) -> Call:
    if signature.is_program:
        text = '"".join(line + "\\n" for line in maps).encode()'
        before = 'import subprocess\nimport sys\n\nCOMMAND = [sys.executable, "solution.py"]\n\n\n'
        return Call(f"int(subprocess.check_output(COMMAND, input={text}))", before)
    is_method = signature.style == METHOD
    imports = (
        "import collections, heapq, math\nfrom collections import *\nfrom heapq import *\n\n\n" * is_method
    )
    ints = "[list(map(int, row)) for row in maps]"
    return _call(signature, "Solution()." * is_method, "list(maps)", ints, "NAME", "NAME = {NAME}", imports)


def _javascript(signature: Signature) -> Call:
    if signature.is_program:
        return Call("run(maps)", _JAVASCRIPT_RUN)
    return _call(
        signature, "", "[...maps]", "maps.map(row => [...row].map(Number))", "NAME", 'NAME = " + NAME + "'
    )


def _java(signature: Signature) -> Call:
    if signature.is_program:
        return Call("run(maps)", _JAVA_RUN)
    row = "row.chars().map(c -> c - '0').toArray()"
    ints = f"java.util.Arrays.stream(maps).map(row -> {row}).toArray(int[][]::new)"
    return _call(signature, "new Solution().", "maps.clone()", ints, "int NAME", 'NAME = " + NAME + "')


def _kotlin(signature: Signature) -> Call:
    if signature.is_program:
        return Call("runProgram(maps)", _KOTLIN_RUN)
    ints = "maps.map { row -> row.map { it - '0' }.toIntArray() }.toTypedArray()"
    return _call(signature, "Solution().", "maps.copyOf()", ints, "NAME: Int", "NAME = $NAME")


def _swift(signature: Signature) -> Call:
    if signature.is_program:
        return Call("runProgram(maps)", _SWIFT_RUN)
    owner, ints = "Solution()." * (signature.style == METHOD), "maps.map { $0.map { Int(String($0))! } }"
    return _call(signature, owner, "maps", ints, "_ NAME: Int", "NAME = \\(NAME)")


def _cpp(signature: Signature) -> Call:
    """Its `call` is the statements up to the one that gives `got`."""
    if signature.is_program:
        return Call("    int got = runProgram(rows)", _CPP_RUN)
    is_method = signature.style == METHOD
    before = "#include <bits/stdc++.h>\nusing namespace std;\nclass Solution;\n\n" * is_method
    before += "// $template\n"
    row = "std::vector<int>" if signature.has_ints else "std::string"
    before += f"struct MazeRows : std::vector<{row}> {{}};\n\n"
    before += f"template <class Rows = MazeRows{', class Owner = Solution' * is_method}>\n"
    made = _call(
        signature, "Owner()." * is_method, "maps", "maps", "int NAME", 'NAME = " << NAME << "', before
    )
    filling = _CPP_INTS if signature.has_ints else "    maps.assign(rows.begin(), rows.end());\n"
    return made._replace(call=f"    Rows maps;\n{filling}    int got = {made.call}")


_CPP_INTS = """\
    for (const char* row : rows) {
        maps.emplace_back();
        for (; *row; row++) maps.back().push_back(*row - '0');
    }
"""

_CPP_RUN = """\
#include <fstream>

const std::string COMMAND = "./solution";

int runProgram(std::initializer_list<const char*> lines) {
    std::ofstream input("maze-input.txt", std::ios::binary);
    for (const char* line : lines) input << line << "\\n";
    input.close();
    int status = std::system((COMMAND + " < maze-input.txt > maze-output.txt").c_str()), got;
    std::ifstream output("maze-output.txt");
    if (status == 0 && output >> got && (output >> std::ws).eof()) return got;
    std::cout << "$no_number\\n";
    std::exit(1);
}

"""

# Node hands a child a socket, on which /dev/stdin cannot be opened. On a file it can.
_JAVASCRIPT_RUN = """\
const COMMAND = "node solution.js";

function run(lines) {
    require("fs").writeFileSync("maze-input.txt", lines.join("\\n") + "\\n");
    return Number(require("child_process").execSync(COMMAND + " < maze-input.txt").toString().trim() || NaN);
}

"""

_JAVA_RUN = """\
    static final String[] COMMAND = {"java", "Main"};

    static int run(String[] lines) throws Exception {
        Process process = new ProcessBuilder(COMMAND).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        process.getOutputStream().write((String.join("\\n", lines) + "\\n").getBytes());
        process.getOutputStream().close();
        return Integer.parseInt(new String(process.getInputStream().readAllBytes()).trim());
    }

"""

_KOTLIN_RUN = """\
val COMMAND = listOf("java", "-jar", "solution.jar")

fun runProgram(lines: Array<String>): Int {
    val process = ProcessBuilder(COMMAND).redirectError(ProcessBuilder.Redirect.INHERIT).start()
    process.outputStream.use { it.write((lines.joinToString("\\n") + "\\n").toByteArray()) }
    return process.inputStream.bufferedReader().readText().trim().toInt()
}

"""

_SWIFT_RUN = """\
let COMMAND = "./solution"

func runProgram(_ lines: [String]) -> Int {
    let process = Process(), input = Pipe(), output = Pipe()
    process.executableURL = URL(fileURLWithPath: COMMAND)
    process.standardInput = input
    process.standardOutput = output
    try! process.run()
    input.fileHandleForWriting.write(Data((lines.joined(separator: "\\n") + "\\n").utf8))
    input.fileHandleForWriting.closeFile()
    let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    return Int(text.trimmingCharacters(in: .whitespacesAndNewlines))!
}

"""

CALLS: dict[str, Callable[[Signature], Call]] = {
    "python": _python,
    "java": _java,
    "cpp": _cpp,
    "swift": _swift,
    "javascript": _javascript,
    "kotlin": _kotlin,
}
