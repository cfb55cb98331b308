"""Puzzles: choosing one, and solving it."""
