"""What the browser prints, and the ways to the Print dialog."""
