"""What the browser prints."""
