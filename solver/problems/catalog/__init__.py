"""One file for each contest problem. Each defines `PROBLEM`, which `solver.problems.GROUPS` lists."""
