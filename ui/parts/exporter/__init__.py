"""The Export dialog and the print view."""
