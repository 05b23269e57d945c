"""The exported test file in C++."""

from collections.abc import Mapping

from solver.languages.cpp.values import STD_TYPES
from solver.languages.language import ExportedTestStyle, argument_blanks
from solver.problems.signature import CHAR_GRID, INT_GRID, METHOD, STRINGS, Signature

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


class CppTest(ExportedTestStyle):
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
    types: Mapping[str, str] = dict(STD_TYPES, **{STRINGS: "std::initializer_list<const char*>"})

    def preamble(self, signature: Signature) -> str:
        later_call = _LATER_METHOD if signature.style == METHOD else _LATER_FUNCTION
        preamble = later_call % (STD_TYPES[signature.result], signature.name)
        has_grid = any(each.type in (INT_GRID, CHAR_GRID) for each in signature.parameters)
        return preamble + _GRID_FROM_ROWS if has_grid else preamble

    def callee(self, signature: Signature) -> str:
        return "callSolution" + argument_blanks(signature)
