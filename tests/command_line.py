import subprocess
import sys

from tools.project import ROOT


def maze_escape(*arguments, stdin=""):
    """Run the command as a user would."""
    command = [sys.executable, "-X", "utf8", "-m", "solver", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT)
