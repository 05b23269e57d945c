"""The C++ that reads a function's arguments as JSON, calls it, and gives its result as JSON."""

from solver.languages.cpp.values import JSON_WRITER, with_std
from solver.languages.language import Language, indented
from solver.problems.signature import INT, Signature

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


def json_support(cpp: Language, signature: Signature) -> str:
    """Return the part of a function's caller that stands above the code."""
    types = [with_std(cpp.type_name(each.type)) for each in signature.parameters]
    aliases = [f"using Parameter{at} = {type};" for at, type in enumerate(types)]
    includes = "#include <cstdlib>\n#include <string>\n#include <vector>\n"
    return includes + JSON_WRITER + _JSON_READER % "\n".join(aliases)


def caller_of(cpp: Language, signature: Signature) -> str:
    """Return the part of a function's caller that stands below the code."""
    reading = "maze_escape_reader.next_value<maze_escape_json::Parameter{}>()"
    arguments = [reading.format(at) for at in range(len(signature.parameters))]
    statements, answer = cpp.call(signature, cpp.usual_callee(signature), arguments)
    if signature.result == INT:
        answer = f"static_cast<signed>({answer})"
    statements.append(f"maze_escape_json::last_result = {cpp.as_json(answer)};")
    return _FUNCTION_CALLER % "\n".join(indented(statements))
