"""A first lesson: six steps on top of Watch and Check, from what a queue does to a pass on Baekjoon 2178."""
