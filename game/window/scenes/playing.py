"""Puts the table's screen together for whoever is playing: this computer, other computers, and phones."""

from collections.abc import Sequence

from game.core.table import Announcement, Table
from game.tables.lan import LanTable
from game.ui.table.audience import Audience
from game.ui.table.lan_viewer import LanViewer
from game.window.scenes.lan.chat import ChatExtra
from game.window.scenes.lan.table import LanExtra
from game.window.scenes.party.table import PartyExtra
from game.window.scenes.phones.table import PhonesExtra
from game.window.scenes.table import TableScene
from game.window.shell.app import App
from game.window.table.scene import screen_of, viewer_of


def table_scene(app: App, table: Table, news: Sequence[Announcement]) -> TableScene:
    if isinstance(table, LanTable):
        viewer = LanViewer(Audience(table), screen_of(app), app.go.menu)
        scene = TableScene(app, viewer)
        scene.extras += [ChatExtra(scene, table), LanExtra(scene, viewer)]
    else:
        scene = TableScene(app, viewer_of(app, table))
    scene.viewer.take(news)
    scene.extras += [PhonesExtra(scene), PartyExtra(scene)]
    return scene
