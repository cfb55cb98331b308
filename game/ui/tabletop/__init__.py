"""A screen that people sit around."""
