"""The Explain tab: the fewest walls to remove, or the shortest routes and a heat map."""

# The heat map's letters, from near to far. Each has its colour, --heat-0 and so on.
HEAT_BANDS = "0123456789ab"
