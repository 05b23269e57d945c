"""The browser: its document, storage and address, starting up, and working offline."""
