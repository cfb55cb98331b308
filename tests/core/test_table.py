from collections import Counter

import pytest

from game.core.authority import Authority
from game.core.errors import IllegalMoveError
from game.core.rules import CHANCE
from game.core.table import Moved, Rewritten
from game.registry import rules_for
from game.storage.record import read_record
from game.tables.dealer import pick
from tests.room.rooms import play_on


class SlowThinker:
    """Never answers, and is its own thought."""

    asked = cancelled = 0

    def choose(self, *question):
        self.asked += 1
        return self

    def answer(self):
        return None

    def hurry(self):
        pass

    def cancel(self):
        self.cancelled += 1


def test_the_authority_refuses_wrong_seats_stale_revisions_and_illegal_moves(new_table):
    authority = Authority(new_table().log.copy())
    parse = authority.log.rules.parse
    for seat, revision, move, reason in [
        (1, 0, "draw", "Ada's turn"),
        (CHANCE, 0, "draw", "Ada's turn"),
        (0, 1, "draw", "moved on"),
        (0, 0, "expand", "coins"),
    ]:
        with pytest.raises(IllegalMoveError, match=reason):
            authority.play(seat, revision, parse(move))
    assert (authority.revision, authority.log.moves) == (0, [])
    authority.play(0, 0, parse("draw"))
    with pytest.raises(IllegalMoveError, match="being drawn"):
        authority.play(0, 1, parse("reveal coin"))


def test_a_move_from_before_an_undo_never_fits(new_table):
    authority = Authority(new_table("jungle-rumble").log.copy())
    move = authority.log.rules.legal(authority.log.state)[0]
    authority.play(0, 0, move)
    authority.undo(0, 1, lambda seat: False)
    with pytest.raises(IllegalMoveError, match="moved on"):
        authority.play(0, 0, move)
    assert (authority.revision, authority.log.moves) == (2, [])


def test_undo_rewrites_the_save_and_stops_at_a_revealed_tile(new_table, play):
    table = new_table()
    assert str(table.why_no_undo()) == "there is nothing to undo"
    play(table, "draw", "load 1")
    table.undo()
    assert [type(notice) for notice in table.poll()] == [Rewritten]
    assert len(read_record(table.record, rules_for).whole().moves) == len(table.log.moves) == 2
    with pytest.raises(IllegalMoveError, match="revealed"):
        table.undo()


def test_undo_stops_at_another_persons_move(new_table, play):
    table = new_table("jungle-rumble")
    play(table, "act tiger 1", "follow")
    assert str(table.why_no_undo(0)) == "小明 has moved since"
    table.undo()
    assert len(table.log.moves) == 1
    assert str(table.why_no_undo()) == "there is nothing to undo"


def test_undo_passes_over_a_bots_moves(new_table, play):
    table = new_table("jungle-rumble", ("human", "random"))
    play(table, "act tiger 1")
    while table.log.turn == 1:
        table.poll()
    assert len(table.log.moves) > 2
    table.undo()
    assert table.log.moves == []


def test_undo_and_leaving_cancel_the_bots_thought(new_table, play):
    thinker = SlowThinker()
    table = new_table(kinds=("human", "hard"), thinker=thinker)
    play(table, "draw", "load 1")
    table.poll()
    with pytest.raises(IllegalMoveError, match="Bubbles's turn"):
        play(table, "draw")
    table.undo()
    assert (thinker.asked, thinker.cancelled) == (1, 1)
    play(table, "load 2")
    table.close()
    assert (thinker.asked, thinker.cancelled) == (2, 2)


def test_a_bot_thinks_while_the_last_move_still_plays_out(new_table, play):
    thinker = SlowThinker()
    table = new_table(kinds=("human", "hard"), thinker=thinker)
    play(table, "draw", "load 1")
    table.poll(caught_up=False)
    assert thinker.asked == 1
    table.poll(caught_up=True)
    assert (thinker.asked, thinker.cancelled) == (1, 0)


def test_bots_wait_for_the_screen_and_a_seed_fixes_their_game(new_table):
    tables = [new_table(kinds=("random", "random"), seed=seed) for seed in (4, 4, 5)]
    for table in tables:
        assert table.poll(caught_up=False) == []
        steps = []
        while not table.log.finished:
            steps += [notice.step for notice in table.poll() if isinstance(notice, Moved)]
        assert [step.move for step in steps] == table.log.moves
        assert str(table.why_no_undo()) == "the game is over"
    assert tables[0].log.moves == tables[1].log.moves != tables[2].log.moves


def test_a_rematch_has_a_new_save_and_the_next_player_starts(new_table, play):
    table = new_table()
    play_on(table)
    old, kept = table.record, table.record.read_bytes()
    table.rematch()
    assert table.poll() == [Rewritten(new_game=True)]
    assert (table.log.header.names, table.log.moves) == (("小明", "Ada"), [])
    assert table.record != old
    assert old.read_bytes().splitlines()[1:] == kept.splitlines()[1:]


def test_each_tile_in_the_bag_has_exactly_one_ticket(new_table):
    log = new_table().log
    state = log.rules.apply(log.state, log.rules.parse("draw"))
    weights = dict(log.rules.chances(state))
    tickets = range(sum(weights.values()))
    assert Counter(pick(log.rules, state, ticket.to_bytes(32, "big")) for ticket in tickets) == weights
