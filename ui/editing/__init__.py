"""The maze being drawn, its history, and the documents that hold it. There is no DOM in here."""
