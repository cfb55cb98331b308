"""A stage or a deal in play."""

from functools import cached_property

from game.core.goals.journeys import Stage
from game.core.people import Person
from game.solo.playing import SetGame, set_game_of
from game.storage.home import Home
from game.tables.table import RoomTable
from game.ui.room.viewer import GameViewer
from game.ui.solo.briefs import Brief, Row, ending_of, goal_rows
from game.ui.table.audience import Audience
from game.ui.table.screen import Screen


class SoloViewer(GameViewer):
    """Nobody else is at its table, so it closes that too."""

    def __init__(self, home: Home, table: RoomTable, screen: Screen) -> None:
        wanted = set_game_of(table.log.header)
        assert wanted is not None
        self.set_game: SetGame = wanted
        self.person: Person = table.room.people[0].person
        self._home = home
        self._goals: tuple[object, list[Row]] = None, []
        super().__init__(Audience(table), screen)

    def close(self) -> None:
        super().close()
        self.table.close()

    def goals(self) -> list[Row]:
        """They change only once a move has played out. A deal has none."""
        log = self.table.log
        if isinstance(self.set_game, Stage) and self._goals[0] is not log.state and not self.view.playback.busy:
            self._goals = log.state, goal_rows(self.set_game, log)
        return self._goals[1]

    @cached_property
    def ending(self) -> Brief:
        return ending_of(self._home, self.person, self.set_game, self.table.log)
