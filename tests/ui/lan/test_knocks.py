"""Knocking, and answering, in the window."""

import pytest

from game.room.commands import Answer
from game.tables.table import Phase
from game.window.scenes.lan.connecting import ConnectingScene
from game.window.scenes.room.door import DoorScene
from game.window.scenes.room.game import GameScene
from tests.ui.lan.room import visit


@pytest.mark.parametrize(("answer", "phase"), [("let-in", Phase.CONNECTED), ("keep-out", Phase.CLOSED)])
def test_a_knock_is_asked_over_the_menu_and_a_press_meant_for_that_does_not_answer_it(room, answer, phase):
    here = room()
    host = here.friend_hosts()
    here.be_guest_of(host)
    here.tap("pause")
    menu, late, here.lets_in = here.scene, here.lan.join(host.link.addresses[0], visit("Gran", watch=True)), False
    here.friends.append(late)
    here.reach(DoorScene)
    here.press(answer)
    assert "Gran would like to join" in here.words()
    here.wait(1)
    assert here.table.room.knocks
    here.press(answer)
    here.soon(lambda: late.link.phase is phase and here.scene is menu)


def test_a_latecomer_is_told_to_wait_and_comes_in_at_the_yes(room):
    here = room()
    host = here.friend_hosts(("human", "easy"))
    here.friend_starts(host)
    here.lets_in = False
    here.join(host.link.addresses[0], "watch")
    here.soon(lambda: isinstance(here.scene, ConnectingScene) and "let you in" in " ".join(here.words()))
    here.soon(lambda: host.room.knocks)
    host.ask(Answer(host.room.knocks[0].device.id))
    here.reach(GameScene)
