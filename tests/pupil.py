"""A pupil who does a printed exercise, as a reference for its key."""

from math import floor
from xml.etree import ElementTree

from tests.ruled import LEAPS, open_cells

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def by_the_sheet(rows, rules, search):
    """Number the cells as a pupil would, who follows the printed sentences and has no solver."""
    return numbers_and_strip(rows, rules, search)[0]


def numbers_and_strip(rows, rules, search):
    """Return a pupil's numbers, and their strip: each cell that they added, with what they wrote below it."""
    white, height, width = open_cells(rows), len(rows), len(rows[0])
    places = {letter: cell for cell, letter in white.items()}
    goal = places.get("L") or places.get("E")
    steps = LEAPS if "knight" in rules else STRAIGHT + DIAGONAL * ("diagonal" in rules)

    def from_goal(cell):
        if goal is None:
            return min(*cell, height - 1 - cell[0], width - 1 - cell[1])
        gaps = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return -(-sum(gaps) // 3) if "knight" in rules else max(gaps) if "diagonal" in rules else sum(gaps)

    def estimate(cell):
        return 0 if search == "astar" and "0" in places else from_goal(cell)

    choose = {
        "bfs": lambda: waiting[0],
        "dfs": lambda: waiting[-1],
        "dijkstra": lambda: min(waiting, key=lambda cell: (time[cell], cell)),
        "astar": lambda: min(waiting, key=lambda cell: (time[cell] + estimate(cell), estimate(cell), cell)),
        "greedy": lambda: min(waiting, key=lambda cell: (estimate(cell), cell)),
    }[search]
    waiting, numbers = [cell for cell, letter in white.items() if letter == "S"], {}
    time = dict.fromkeys(waiting, 0)
    while waiting or ("regions" in rules and len(numbers) < len(white)):
        if not waiting:
            waiting.append(next(cell for cell in white if cell not in numbers))
            time[waiting[0]] = 0
        cell = choose()
        waiting.remove(cell)
        numbers[cell] = str(len(numbers) + 1)
        if "spread" not in rules and "regions" not in rules and from_goal(cell) == 0:
            break
        for near in [(cell[0] + down, cell[1] + right) for down, right in steps]:
            if near in white:
                found = time[cell] + (int(white[near]) if white[near].isdigit() else 1)
                if near not in time:
                    waiting.append(near)
                if near in waiting:
                    time[near] = min(time.get(near, found), found)
    below = {
        "dijkstra": lambda cell: str(time[cell]),
        "astar": lambda cell: f"{time[cell]}+{estimate(cell)}",
        "greedy": lambda cell: str(estimate(cell)),
    }.get(search, lambda cell: "")
    return numbers, [(cell, below(cell)) for cell in time]


def written_in(svg):
    """Return the words in a printed maze by their cell. Those around the maze are in row or column -1."""
    texts = [each for each in ElementTree.fromstring(svg).iter() if each.tag.endswith("text")]
    places = [(each, each.get("x").split()[0]) for each in texts]
    return {(floor(float(each.get("y"))), floor(float(x))): each.text for each, x in places}
