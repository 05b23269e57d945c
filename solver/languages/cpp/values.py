"""How C++ spells a signature's types, and the source that writes their values as JSON."""

from solver.languages.language import TEXT
from solver.problems.signature import CHAR_GRID, IN_PLACE, INT, INT_GRID, INT_LIST, STRINGS

JSON_WRITER = """\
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

TYPES = {
    INT: "int",
    INT_LIST: "vector<int>",
    INT_GRID: "vector<vector<int>>",
    STRINGS: "vector<string>",
    CHAR_GRID: "vector<vector<char>>",
    IN_PLACE: "void",
    TEXT: "string",
}


def with_std(type_name: str) -> str:
    """Return a type's name as it is written where the namespace std is not in use."""
    return type_name.replace("vector", "std::vector").replace("string", "std::string")


STD_TYPES = {type: with_std(name) for type, name in TYPES.items()}
