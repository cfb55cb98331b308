from msgspec.structs import replace

from game.room.commands import (
    Undo,
    Vote,
)
from game.room.decide import STALE
from net.protocol import messages as m
from net.protocol import reasons
from tests.net.tables import play, play_until_turn_of, seated, swap


def test_a_duplicate_late_out_of_turn_or_illegal_move_changes_nothing():
    world, host, ada, bo = seated()
    play_until_turn_of(world, ada)
    mark, before = host.peer.mark, list(host.log.lines)
    stale = mark._replace(revision=mark.revision - 1)
    for proposal in m.Propose(stale, 1, "draw"), m.Propose(mark._replace(epoch=9), 1, "draw"):
        ada.send(proposal)
    for move in "take 9", "reveal coin", "nonsense":
        ada.send(m.Propose(mark, 1, move))
    for seat in 1, 2:
        bo.send(m.Propose(mark, seat, "draw"))
    world.run(1)
    assert host.log.lines == before
    for _ in range(3):
        ada.send(m.Propose(mark, 1, "draw"))
    world.run(1)
    assert [line["move"].split()[0] for line in bo.log.lines[len(before) :] if "move" in line] == ["draw", "reveal"]


def test_a_proposal_that_goes_missing_is_sent_again():
    world, host, ada = seated(1)
    play_until_turn_of(world, ada)
    count = len(host.log.moves)
    swap(world, m.Propose, lambda message: [])
    ada.choose()
    world.run(1)
    world.tamper = None
    assert len(host.log.moves) == count
    assert world.until(lambda: len(host.log.moves) > count) < 3


def test_a_differing_digest_is_noticed_at_once_and_mended():
    world, host, ada, _ = seated()
    play(world, 20)
    play_until_turn_of(world, host)
    log = ada.peer.history.log
    log.states[-1] = log.state._replace(bank=log.state.bank + 1)
    host.choose()
    world.run(0.2)
    assert any("out of step" in line for line in ada.listener.said)
    assert ada.peer.history.log.states == host.log.states and ada.playing


def test_a_missing_move_is_mended():
    world, host, ada = seated(1)
    dropped = []
    swap(world, m.Played, lambda message: [message] if dropped else dropped.append(message) or [])
    play(world, 20)
    assert ada.log.lines == host.log.lines


def test_a_guest_leaves_a_host_whose_digests_never_agree():
    world, host, ada = seated(1)
    swap(world, m.Played | m.Record, lambda message: [replace(message, digest="0")])
    host.choose()
    assert world.until(lambda: ada.peer.reason) < 5
    assert ada.peer.reason is reasons.BAD_HOST


def test_undo_is_for_everyone_at_once_and_stops_at_another_person():
    world, host, ada, bo = seated(game="jungle-rumble")
    play_until_turn_of(world, ada)
    while len(host.log.rules.legal(host.log.state)) == 1:
        play(world, 1)
        play_until_turn_of(world, ada)
    moves = list(host.log.moves)
    ada.choose()
    world.run(0.5)
    bo.ask(Undo(1, len(host.log.moves)))
    world.run(0.5)
    host.ask(Undo(0, len(host.log.moves)))
    world.run(0.5)
    assert host.room.undo.waiting == (1,)
    host.ask(Vote((0,), yes=False))
    world.run(0.5)
    assert len(host.log.moves) == len(moves) + 1
    revision = host.peer.mark.revision
    for _ in range(2):
        ada.ask(Undo(1, len(ada.log.moves)))
    world.run(0.5)
    assert host.log.moves == ada.log.moves == bo.log.moves == moves
    assert bo.peer.mark.revision == revision + 1


def test_a_revealed_tile_cannot_be_taken_back():
    world, host, ada = seated(1)
    play_until_turn_of(world, ada)
    ada.choose("draw")
    world.run(0.5)
    lines = list(host.log.lines)
    ada.ask(Undo(1, len(ada.log.moves)))
    world.run(0.5)
    assert host.log.lines == lines and ada.listener.said[-1] == str(STALE)
