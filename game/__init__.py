"""Menagerie: the rules, the bots, the commands and the window."""

__version__ = "2.0.0"
