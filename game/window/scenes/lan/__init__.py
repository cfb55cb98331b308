"""The screens of LAN play: finding a table, hosting one, the lobby, and the table itself."""

from game.window.scenes.lan.browser import LanScene
from game.window.scenes.lan.entering import host_saved, open_from_arguments, open_saved

__all__ = ["LanScene", "host_saved", "open_from_arguments", "open_saved"]
