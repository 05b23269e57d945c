"""Builds C++ on the command line, with this machine's compiler."""

import sys

from solver.languages.backtraces import BacktraceReader
from solver.languages.cpp.source import FILE, STACK_BYTES, STANDARDS, error_behind, source_of, unchecked_lines
from solver.languages.language import Language
from solver.languages.workshop import Executable, Workshop
from solver.problems.signature import Signature

# The flags that give main its stack. Not -pthread on Windows, where MinGW may lack it. A Mac needs none.
_LINKING = {
    "linux": ["-no-pie", "-pthread", "-Wl,--wrap=main"],
    "darwin": ["-Wl,-stack_size," + hex(STACK_BYTES)],
    "win32": ["-static", f"-Wl,--stack,{STACK_BYTES}"],
}


def build(cpp: Language, code: str, signature: Signature, workshop: Workshop) -> Executable:
    """Compile the code, and link it to its harness."""
    compiler = workshop.tool(".cpp", "g++", "clang++")
    workshop.write(FILE, source_of(cpp, code, signature))
    program, harness = workshop.folder / "solution.exe", workshop.harness
    common = [compiler, "-O2", "-g1", "-w"]
    compiling = common + _run_time_checks("clang" in workshop.output_of([compiler, "--version"]))
    compiling += ["-iquote", str(workshop.home), "-idirafter", str(harness / "include")]
    compiling += ["-c", "-o", "solution.o", FILE]
    older, newer = STANDARDS
    complaints = workshop.compile(compiling + [older])
    if complaints is None or workshop.compile(compiling + [newer]) is None:
        # It is linked in a step of its own, or the compiler would want its sanitizer's library.
        unchecked = ",".join(map(str, [0] + unchecked_lines(code)))
        linking = common + [older] + _LINKING.get(sys.platform, [])
        linking += [f"-DMAZE_ESCAPE_UNCHECKED={unchecked}", f"-DMAZE_ESCAPE_STACK={STACK_BYTES}"]
        if signature.is_program:
            linking.append("-DMAZE_ESCAPE_PROGRAM")
        complaints = workshop.compile(linking + ["-o", program, "solution.o", harness / "main.cpp"])
    if complaints is not None:
        raise error_behind(cpp, complaints, signature)
    line_at = BacktraceReader(workshop, str(program), FILE).line_at
    return workshop.executable("The compiled program", [program], line_at, sys.platform == "win32")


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
