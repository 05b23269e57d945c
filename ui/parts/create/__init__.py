"""The Create tab: generators, and a gallery of examples."""
