# These are inputs for the checker, not modules to import.
collect_ignore_glob = ["*"]
