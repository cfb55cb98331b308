"""Errors that are the input's fault, each with a reason fit to show to a player."""

from game.core.text import Text


class InputError(Exception):
    """A file, flag, name, move or message is wrong."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


class MalformedMoveError(InputError):
    """The text is no move of this game."""


class IllegalMoveError(InputError):
    """The move cannot be played now."""
