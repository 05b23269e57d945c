"""The limits of a run on a typed input. The page imports these too."""

MOST_CHARACTERS = 200_000
SECONDS = 10
