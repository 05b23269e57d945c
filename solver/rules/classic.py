"""The rules of Programmers problem 159993: from S by way of L to E, in steps of one second."""

START, LEVER, EXIT, OPEN, WALL = b"SLEOX"
# In the order in which they are visited.
MARKS = (START, LEVER, EXIT)
MARK_NAMES = {START: "start", LEVER: "lever", EXIT: "exit"}
# Each move, as (rows down, columns right).
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
