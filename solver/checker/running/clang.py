"""Builds C++ for a browser. It only yields each run of the compiler, which the page carries out."""

import re
from collections.abc import Generator
from typing import TypedDict

from solver.checker.running import wasm32
from solver.checker.trials import MEGABYTES, CheckError
from solver.languages.cpp import CPP
from solver.languages.cpp.source import FILE, STANDARDS, error_behind, source_of, unchecked_lines
from solver.problems.signature import METHOD, Signature

# How often the code is mended and compiled again, since one error can hide another.
MOST_MENDS = 2
_FLAGS = [
    *("-O1", "-gline-tables-only", "-fno-exceptions", "-fno-caret-diagnostics", "-ferror-limit=0"),
    # This also allows what GCC only warns of, such as `register` and narrowing in braces.
    *("-Wno-everything", "-Werror=return-mismatch", "-Werror=non-pod-varargs"),
    # Local arrays that would not fit in the stack below are the page's limit, and no crash.
    *(f"-Wframe-larger-than={48 << 20}", "-Werror=frame-larger-than"),
    # harness/wasi.mjs has the handlers.
    *("-fsanitize=array-bounds,integer-divide-by-zero,return", "-fno-sanitize-link-runtime"),
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    # So that the library says what was wrong before it stops.
    *("-D_LIBCPP_ENABLE_EXPERIMENTAL", "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE"),
    *("-Iinclude", "-Wl,--allow-undefined-file=handlers"),
    *("-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks", "-lc-printscan-long-double"),
    # At the bottom of the memory, a stack that overflows traps, and spoils nothing.
    f"-Wl,--stack-first,-z,stack-size={64 << 20},--max-memory={MEGABYTES << 20}",
    "-Wl,--export=__stack_pointer",
]
_FUNCTION_FLAGS = ["-mexec-model=reactor", "-Wl,--export=maze_escape_call,--export=malloc,--export=fflush"]
# Complaints about what a judge's compiler has and this one lacks.
_LACKING = (
    r"exceptions disabled|variable-sized|'(?:ext|bits|sys)/.*' file not found|__gnu_|_Find_(?:first|next)"
    r"|WASI lacks|MazeEscapeWide"
)
# A size of the library's that was not widened has met one that was. On a judge they are one type.
_MIXED_SIZES = r"(?m)^(?=.* vs\b)(?=.*'unsigned long')(?=.*'unsigned long long')"


class Build(TypedDict):
    """One run of the compiler. On the `unchecked` lines, an index past its array is let through."""

    source: str
    flags: list[str]
    unchecked: list[int]


def build(code: str, signature: Signature) -> Generator[Build, str, list[str]]:
    """Yield builds until one succeeds, and return the names that had to be changed.

    It is sent each build's complaints, which are empty on success. If none succeeds, it raises a CodeError.
    """
    source = wasm32.with_wide_sizes(wasm32.with_wide_longs(code))
    flags = [FILE, *_FLAGS] if signature.is_program else [FILE, *_FUNCTION_FLAGS, *_FLAGS]
    older, newer = STANDARDS

    def build_as(standard: str) -> Build:
        whole = source_of(CPP, source, signature, wasm32.PRELUDE)
        return Build(source=whole, flags=[*flags, standard], unchecked=unchecked_lines(code))

    complaints = yield build_as(older)
    # With every header included, a name that clashes here does so on the judge too.
    has_everything = signature.style == METHOD or "bits/stdc++.h" in code
    names: list[str] = []
    for _ in range(MOST_MENDS):
        clashes = (
            [] if has_everything else sorted(wasm32.clashes_in(complaints) - {name + "_" for name in names})
        )
        mended = wasm32.renamed(wasm32.with_arrays_cleared(source, complaints), clashes)
        if mended == source:
            break
        source, names = mended, names + clashes
        complaints = yield build_as(older)
    if not complaints or not (yield build_as(newer)):
        return names
    for name in names:
        complaints = complaints.replace(f"'{name}_'", f"'{name}'")
    complaints = re.sub("(?:::)?maze_escape_size", "size_t", complaints)
    refusal = error_behind(CPP, complaints, signature)
    detail = str(refusal.details["detail"])
    if "stack frame size" in detail:
        raise CheckError("check_locals", line=refusal.line)
    if re.search(_LACKING, detail) or re.search(_MIXED_SIZES, complaints):
        raise CheckError("check_lacking", line=refusal.line, detail=detail)
    raise refusal
