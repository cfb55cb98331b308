"""Puts the table's screen together for whoever is playing: this computer, other computers, and phones."""

from collections.abc import Sequence

from game.bots.worker import Adviser
from game.core.table import Announcement, Table
from game.storage.home import Home
from game.tables.lan import LanTable
from game.ui.table.audience import Audience
from game.ui.table.lan_viewer import LanViewer
from game.window.scenes.lan.chat import ChatExtra
from game.window.scenes.lan.table import LanExtra
from game.window.scenes.party.table import PartyExtra
from game.window.scenes.phones.table import PhonesExtra
from game.window.scenes.table import TableScene
from game.window.shell.phone_link import PhoneLink
from game.window.shell.shell import Shell
from game.window.table.scene import screen_of, viewer_of


def table_scene(
    shell: Shell, home: Home, bots: Adviser, phones: PhoneLink, table: Table, news: Sequence[Announcement]
) -> TableScene:
    if isinstance(table, LanTable):
        viewer = LanViewer(Audience(table), screen_of(shell, bots), shell.go.menu)
        scene = TableScene(shell, home, viewer)
        scene.extras += [ChatExtra(scene, table), LanExtra(scene, viewer)]
    else:
        scene = TableScene(shell, home, viewer_of(shell, bots, table))
    scene.viewer.take(news)
    scene.extras += [PhonesExtra(scene, phones), PartyExtra(scene, phones)]
    return scene
