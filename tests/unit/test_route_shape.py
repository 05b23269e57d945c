import itertools
import re

from hypothesis import given

from solver import Maze, solve
from solver.generators import generate
from solver.route_shape import arrowheads, route_shape
from tests.mazes import mazes


def assert_lines_follow_the_route(maze):
    route = solve(maze)
    shape = route_shape(route, maze.height, maze.width)
    walked, lanes = [route.start], [set(), set()]
    for (leg, *_), line in zip(shape["pieces"], shape["lines"].split("\n"), strict=True):
        numbers = list(map(int, line.split()))
        for (x, y), (to_x, to_y) in itertools.pairwise(zip(numbers[::2], numbers[1::2], strict=True)):
            assert x == to_x or y == to_y
            while walked[-1] != (to_y // 10, to_x // 10):
                row, column = walked[-1]
                walked.append((row + (to_y > y) - (to_y < y), column + (to_x > x) - (to_x < x)))
                lanes[leg].add((frozenset(walked[-2:]), x if x == to_x else y))
    assert walked == route.cells
    assert not lanes[0] & lanes[1]
    return shape


@given(mazes().map(Maze.from_rows).filter(lambda maze: solve(maze).moves > 0))
def test_the_lines_follow_the_route_and_the_legs_never_share_a_lane(maze):
    assert_lines_follow_the_route(maze)


def test_a_long_route_comes_in_pieces_and_as_a_picture():
    shape = assert_lines_follow_the_route(generate("spiral", 120, 400, seed=0))
    assert 100 < len(shape["pieces"]) < 500
    assert len(shape["overlay"]) == 120 * 400


def test_arrowheads_point_the_way_the_line_goes():
    tips = re.findall(
        r"M(\d+) (\d+)m(\S+) (\S+?)l", arrowheads("5 5 25 5 25 25 5 25", before=0, every=2, size=4)
    )
    assert tips == [("20", "5", "2.0", "0"), ("25", "20", "0", "2.0"), ("10", "25", "-2.0", "0")]
