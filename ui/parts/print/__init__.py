"""The Print dialog: worksheets with their answers."""
