"""Follows a way to the journeys, a map, a card or a game."""

from game.bots.worker import Adviser
from game.core.text import tr
from game.solo import playing
from game.tables.keeping import leave_last_room
from game.tables.table import RoomTable
from game.ui.solo.briefs import brief_of
from game.ui.solo.viewer import SoloViewer
from game.window.scenes.message import reporting
from game.window.scenes.solo.card import CardScene
from game.window.scenes.solo.game import SoloScene
from game.window.scenes.solo.journeys import JourneysScene
from game.window.scenes.solo.map import MapScene
from game.window.shell.shell import Shell
from game.window.table.scene import screen_of


def follow(shell: Shell, bots: Adviser, to: str, game: str, key: str, afresh: bool) -> None:
    home = shell.home
    if afresh:
        shell.go.menu()
    if afresh or to == "journeys":
        shell.stack.push(JourneysScene(shell))
    with reporting(shell, tr("Cannot open the game")):
        if to in ("map", "stage"):
            shell.stack.push(MapScene(shell, game, key))
        elif to == "deal":
            shell.stack.push(CardScene(shell, brief_of(home, home.learner(), playing.find(game, key))))
        elif to != "journeys":
            wanted, aids = playing.find(game, key), shell.settings.aids
            sit_down(shell, bots, playing.play(home, home.learner(), wanted, bots, aids, again=to == "again"))


def sit_down(shell: Shell, bots: Adviser, table: RoomTable) -> None:
    viewer = SoloViewer(shell.home, table, screen_of(shell, bots))
    shell.home.keep("learner", viewer.person.id)
    leave_last_room(shell.home)  # Continue now means this game.
    shell.stack.reset(SoloScene(shell, viewer))
