"""The Watch tab: step through a search. The traces stay in the engine, and the page shows frames."""
