"""Jungle Rumble on the table."""
