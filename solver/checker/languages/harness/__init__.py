"""The programs that call the person's code, one for each language. `child` describes how they talk."""
