import copy
from collections import deque

class Searcher:
    MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

    def __init__(self, board):
        self.board = copy.deepcopy(board)
        self.pending = deque()

    def find(self, letter):
        return [(row.index(letter), y) for y, row in enumerate(self.board) if letter in row][0]

    def run(self, source, target):
        goal = self.find(target)
        self.pending.append((self.find(source), 0))
        while self.pending:
            pos, time = self.pending.popleft()
            if pos == goal:
                return time
            for dx, dy in self.MOVES.values():
                self.visit(pos[0] + dx, pos[1] + dy, time + 1)

    def visit(self, x, y, time):
        if self.board[y][x] not in "X*":
            self.board[y][x] = "*"
            self.pending.append(((x, y), time))

def solution(maps):
    edge = ["X" * len(maps[0])]
    board = [list("X" + row + "X") for row in edge + maps + edge]
    times = [Searcher(board).run(*leg) for leg in ("SL", "LE")]
    return -1 if None in times else sum(times)
