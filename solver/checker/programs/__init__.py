"""One self-contained test program around someone's code, and its way back. See docs/test-programs.md.

The program only runs cases and notes the answers. They come back in its link, and are diagnosed here.
"""

from solver.checker.programs.reading import hints_of
from solver.checker.programs.writing import LANGUAGES, write_program

__all__ = ["LANGUAGES", "hints_of", "write_program"]
