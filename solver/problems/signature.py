"""How a judge hands its input to someone's code. It is all that a language knows of a problem."""

# A free function, which only Java and Kotlin put in a class.
FUNCTION = "function"
# A method of `class Solution`, but in JavaScript. The judge imports the usual libraries for it.
METHOD = "method"
# It reads standard input and prints the answer.
PROGRAM = "program"


class Signature:
    """`grid` and `number` name the parameters. The grid is a list of strings unless it `has_ints`."""

    def __init__(
        self, style: str, name: str = "", grid: str = "", has_ints: bool = False, number: str = ""
    ) -> None:
        self.style, self.name, self.grid, self.has_ints, self.number = style, name, grid, has_ints, number
        self.is_program = style == PROGRAM
