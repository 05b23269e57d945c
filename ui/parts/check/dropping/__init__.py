"""Code files that are dropped on the Check tab."""
