"""The most that one input may hold. The page checks these too, before it waits for the engine."""

MAX_BYTES = 32 * 1024 * 1024
MAX_MAZES = 100_000
MAX_PIXELS = 40_000_000
