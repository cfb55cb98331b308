import hashlib
import json

import pytest
from msgspec.structs import replace

from game.core.errors import InputError
from game.core.rules import CHANCE
from game.registry import rules_for
from game.storage.record import encode_lines, encode_record, parse_record
from game.tables.chain import commitment, links_from, verify_draws
from game.tables.dealer import Dealer, pick
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.history import History
from tests.net.tables import play, seated, swap


def draw(world, host):
    host.choose("draw")
    world.run(0.5)


def reveals(log):
    return [line for line in log.lines if line.get("move", "").startswith("reveal")]


def chains(log):
    return [line for line in log.lines if "chain" in line]


def reread(log, lines):
    return parse_record(encode_lines([log.header.fields, *lines]), rules_for).log


@pytest.fixture
def played():
    world, host, *_ = seated()
    play(world, 60)
    return host.log


def test_the_bytes_are_those_of_the_protocol_page(played):
    chain = chains(played)[0]
    last, salts = bytes.fromhex(chain["chain"]), bytes.fromhex("".join(chain["salts"]))
    assert len(salts) == 64
    moves = [line for line in played.lines if "move" in line]
    for state, line in zip(played.states, moves, strict=False):
        if "link" in line:
            link = bytes.fromhex(line["link"])
            assert hashlib.sha256(link).digest() == last
            tile = pick(played.rules, state, hashlib.sha256(b"menagerie draw" + link + salts).digest())
            assert played.rules.format(tile) == line["move"]
            last = link
    assert last.hex() == reveals(played)[-1]["link"]


def test_nothing_that_a_guest_receives_or_saves_foretells_a_draw():
    heard = []
    world, host, ada, _ = seated()
    world.tamper = lambda sender, receiver, frame: heard.append(frame) or [frame]
    play(world, 60)
    ada.kill()
    ada.join(host)
    world.run(1)
    known = b"".join([*heard, encode_record(ada.log), m.encode(ada.disk.ticket)]).decode()
    links, used = links_from(host.disk.dealer.seed), ada.log.draws
    assert links[used].hex() in known and ada.disk.dealer is None
    assert not any(secret.hex() in known for secret in (host.disk.dealer.seed, *links[used + 1 :]))


def other_tile(message):
    return replace(message, move="reveal coin" if message.move != "reveal coin" else "reveal popcorn")


@pytest.mark.parametrize(
    "forge", [other_tile, lambda message: replace(message, link="00" * 32), lambda message: replace(message, link=None)]
)
def test_a_forged_draw_is_caught_and_the_host_named(forge):
    world, host, ada = seated(1)
    swap(world, m.Played, lambda message: [forge(message) if message.link else message])
    draw(world, host)
    assert "Host 0, the host, sent a forged draw" in str(ada.peer.reason)
    assert not reveals(ada.log)


@pytest.mark.parametrize(
    "salts", [lambda salts: salts[:1], lambda salts: salts[::-1], lambda salts: ("11" * 32, salts[1])]
)
def test_a_host_cannot_choose_the_salts(salts):
    world, host, ada, _ = seated()
    swap(world, m.Chained, lambda message: [replace(message, salts=salts(message.salts))])
    draw(world, host)
    assert "forged draw" in str(ada.peer.reason)


def test_a_host_cannot_leave_a_seated_guest_out_of_the_chain():
    world, host, ada = seated(1)
    host.role.game._repeatable = True
    draw(world, host)
    assert "forged draw" in str(ada.peer.reason)


def test_a_forged_draw_in_a_whole_record_is_caught():
    world, host, _ = seated(1)
    play(world, 30)
    link = reveals(host.log)[2]["link"]
    swap(world, m.Record, lambda message: [replace(message, text=message.text.replace(link, "00" * 32))])
    late = world.machine("Gran", watch=True).join(host)
    world.run(1)
    assert "forged draw" in str(late.peer.reason)


def test_a_host_cannot_pass_a_forged_draw_off_as_one_made_away_from_the_table():
    world, host, ada = seated(1)
    forged = History(host.log.copy())
    for move in "draw", "reveal coin":
        forged.log.play(forged.log.rules.parse(move))
    forged.log.note({"rev": 9})
    host.role.connections.tell(forged.record())
    world.run(0.5)
    assert "forged draw" in str(ada.peer.reason)


@pytest.mark.parametrize("withheld", [m.Commit, m.Salt])
def test_a_guest_that_withholds_its_salt_holds_nobody_up_for_long(withheld):
    world, host, ada, bo = seated()
    world.tamper = lambda sender, _, frame: [] if sender is ada and isinstance(m.decode(frame), withheld) else [frame]
    draw(world, host)
    assert world.until(lambda: reveals(host.log)) < limits.SALT + 1
    play(world, 20)
    assert len(chains(bo.log)[0]["salts"]) == 1 and ada.log.lines == bo.log.lines


def test_a_salt_that_breaks_its_commitment_is_not_used():
    world, host, _ = seated(1)
    swap(world, m.Salt, lambda message: [replace(message, salt="22" * 32)])
    draw(world, host)
    assert chains(host.log)[0]["salts"] == []
    assert commitment("00" * 32, "22" * 32) != commitment("01" * 32, "22" * 32)


def test_a_seed_makes_the_draws_repeatable_and_no_seed_does_not():
    def drawn(seed, noise):
        world, host, ada = seated(1, seed=seed, start=False)
        world.rng.seed(noise)
        host.start()
        world.run(1)
        play(world, 40)
        assert ada.room.seeded == (seed is not None)
        return [line["move"] for line in reveals(ada.log)]

    assert drawn(5, 1) == drawn(5, 2) != drawn(6, 1)
    assert drawn(None, 1) != drawn(None, 2)


def test_reloading_keeps_the_chain_and_a_record_without_its_seed_starts_a_new_one():
    world, host, ada = seated(1)
    play(world, 30)
    for seed_kept, count in (True, 1), (False, 2):
        host.kill()
        host.disk.dealer = host.disk.dealer if seed_kept else None
        host.resume()
        world.run(1.5)
        host.start()
        world.run(0.5)
        play(world, 30)
        assert len(chains(ada.log)) == count
    assert [line for line in ada.listener.said if "shuffled" in line] == [
        "The host and 1 guest have shuffled the bag",
        "The bag is shuffled afresh by the host and 1 guest",
    ]
    gran = world.machine("Gran", watch=True).join(host)
    world.run(1)
    assert gran.listener.said == ["The bag has been shuffled 2 times so far"]


def test_replay_names_the_move_of_a_changed_draw(played):
    verify_draws(played)
    target = reveals(played)[-1]
    cut = played.lines[: played.lines.index(target)]
    number = sum("move" in line for line in cut) + 1
    changed = target | {"move": other_tile(m.Played(0, target["move"], "")).move}
    for line in changed, target | {"link": "zz"}, {"move": target["move"], "rev": 1}:
        with pytest.raises(InputError, match=f"move {number}: "):
            verify_draws(reread(played, [*cut, line]))


def test_a_chain_cannot_be_swapped_within_an_epoch(played):
    with pytest.raises(InputError, match="changed for no reason"):
        verify_draws(reread(played, [*played.lines, {"chain": "00" * 32, "salts": []}]))


def test_a_lan_game_that_went_on_locally_still_opens_and_can_be_hosted_again():
    world, host, ada = seated(1)
    play(world, 30)
    ada.kill(), host.kill()
    log, dealer = host.disk.log, Dealer.seeded(1)
    for _ in range(30):
        log.play(dealer.deal(log.rules, log.state, log.draws) if log.turn == CHANCE else log.rules.legal(log.state)[0])
    verify_draws(log)
    unchecked = History(log).audit.unchecked
    host.resume(), ada.join(host)
    world.run(1)
    host.start()
    world.run(1)
    play(world)
    verify_draws(ada.log)
    assert unchecked and any(f"{unchecked} tiles were drawn away" in line for line in ada.listener.said)
    assert json.loads(encode_record(ada.log).splitlines()[-1]) == host.log.lines[-1]
