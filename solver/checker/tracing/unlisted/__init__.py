"""Finds the search in a run on a typed input, of which nothing is known but its text.

No wall tells rows from columns here, so the code itself has to. `input_grids` finds the input's grids, and
`copies` the lists in which the code keeps them. `lookups` says which cell of those each statement reads.
`evidence` accepts a variable only if its keys agree with these reads, `spans` divides the run among the
grids, and `analysis` puts it all together.
"""
