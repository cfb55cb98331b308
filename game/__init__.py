"""Menagerie: the rules, the bots, the commands and the window."""

__version__ = "3.0.0"
