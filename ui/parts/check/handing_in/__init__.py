"""Homework in Check: a pupil's file and line to hand in, and the teacher's way to the class's table."""
