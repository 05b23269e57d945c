"""The Watch tab: step through a search. The traces stay where they were begun, and it shows frames."""
