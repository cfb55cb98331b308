"""Lets any number of viewers follow one table."""

from collections.abc import Sequence
from typing import Protocol

from game.core.table import Announcement, Notice
from game.tables.table import RoomTable


class Follower(Protocol):
    @property
    def caught_up(self) -> bool: ...

    def take(self, notices: Sequence[Notice]) -> None: ...


class Audience:
    """A table gives each notice once. This hands it to everybody, on the table's thread."""

    def __init__(self, table: RoomTable) -> None:
        self.table = table
        self.followers: list[Follower] = []

    def join(self, follower: Follower) -> None:
        # A newcomer starts at the log's end, so moves that have yet to be announced must not play again.
        notices = self.poll(bots_may_move=False)
        self.followers.append(follower)
        follower.take([notice for notice in notices if isinstance(notice, Announcement)])

    def poll(self, bots_may_move: bool = True) -> list[Notice]:
        """Bots wait for the slowest screen."""
        notices = self.table.poll(bots_may_move and all(follower.caught_up for follower in self.followers))
        for follower in self.followers:
            follower.take(notices)
        return notices
