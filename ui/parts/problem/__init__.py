"""A contest problem on the page: its statement, its input form and its way of counting."""
