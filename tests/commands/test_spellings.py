"""The words of a header mean the same however somebody has typed them."""

import json

import pytest

from game.commands.arguments import parse
from game.commands.engine import Engine
from game.core.errors import InputError
from game.core.header import Seat
from game.core.players import handovers
from game.registry import rules_for
from game.storage.record import parse_record

SPECIES = ["camel", "kangaroo", "leopard", "panda", "zebra"]


def wide(word):
    return "".join("\u3000" if letter == " " else chr(ord(letter) + 0xFEE0) for letter in word)


def header(game, **fields):
    return json.dumps({"format": 1, "game": game, "players": ["Ada", "Bo"], "options": {"species": SPECIES}} | fields)


def opened(text):
    return parse_record(text.encode(), rules_for).whole()


each_spelling = pytest.mark.parametrize(
    "spell", [str.title, str.upper, " {}\u00a0".format, wide, lambda word: wide(word.upper())], ids=range(5)
)
each_game = pytest.mark.parametrize(
    ("typed", "game"),
    [("zooloretto", "zooloretto"), *((f"jungle{gap}rumble", "jungle-rumble") for gap in ("-", " ", "  ", "_"))],
)


@each_spelling
@each_game
def test_a_game_is_known_to_records_the_engine_and_flags(spell, typed, game):
    log = opened(header(spell(typed)))
    assert log.rules.id == log.header.game == log.header.fields["game"] == game
    engine = Engine("easy", 1)
    assert engine.answer(header(spell(typed))) is None
    assert log.rules.parse(engine.answer('{"go": 0}')["move"]) in log.rules.legal(log.state)
    assert parse(["play", spell(typed), "--seats", "human,easy"]).game == game


def test_the_commands_take_it(menagerie, tmp_path):
    (tmp_path / "game.jsonl").write_text(header("Zooloretto"))
    assert menagerie("replay", "game.jsonl")[::2] == (0, "")
    status, output, _ = menagerie("engine", "--level", "easy", input=f'{header("Jungle Rumble")}\n{{"go": 0}}'.encode())
    assert (status, list(json.loads(output))) == (0, ["move"])


@each_spelling
def test_so_are_seats_and_species(spell):
    seats = [
        {"kind": spell("human"), "colour": spell("green"), "stand_in": spell("easy")},
        {"kind": spell("medium"), "rung": 4, "colour": spell("purple")},
    ]
    log = opened(header("zooloretto", seats=seats, options={"species": [*map(spell, SPECIES)]}))
    assert log.header.seats == (Seat("Ada", "human", "green", stand_in="easy"), Seat("Bo", "4", "purple"))
    assert list(log.state.species) == SPECIES


@each_spelling
def test_so_is_the_bot_that_took_a_seat_over(spell):
    line = {"seat": 0, "from": {"name": "Ada", "kind": spell("human")}, "to": {"name": "Ada", "kind": spell("hard")}}
    [change] = handovers(opened(f"{header('zooloretto')}\n{json.dumps(line)}"))
    assert (change.before.kind, change.after.kind) == ("human", "hard")


def test_what_is_no_word_is_passed_over_and_another_game_is_still_unknown():
    seats = [{"kind": ["easy"], "colour": 3}, {"kind": None, "colour": {}}]
    assert opened(header("zooloretto", seats=seats)).header.seats == (Seat("Ada"), Seat("Bo", colour="blue"))
    with pytest.raises(InputError, match='unknown game "chess"'):
        opened(header("Chess"))
