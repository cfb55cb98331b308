"""Menagerie: the rules, the bots, the commands and the window."""

__version__ = "1.0.0"
