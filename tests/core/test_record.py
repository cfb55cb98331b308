import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import InputError
from game.core.header import Aids, Seat
from game.core.log import MAX_MOVES
from game.registry import rules_for
from game.storage.record import MAX_BYTES, encode_record, parse_record, read_record

SAMPLE = Path(__file__).parents[1] / "samples" / "record-format-1.jsonl"
TEXT = SAMPLE.read_text("utf-8")
HEADER, *LINES = TEXT.splitlines()
OBJECTS = [json.loads(line) for line in TEXT.splitlines()]
MOVES = [json.loads(line)["move"] for line in LINES]


def parse(data):
    return parse_record(data if isinstance(data, bytes) else data.encode(), rules_for)


def moves_of(reading):
    return [reading.log.rules.format(move) for move in reading.log.moves]


def with_moves(change):
    return "\n".join([HEADER, *(json.dumps({"move": change(move)}, ensure_ascii=False) for move in MOVES)])


def with_header(**fields):
    return json.dumps(json.loads(HEADER) | fields)


def test_the_format_1_sample_opens_whole_and_is_written_back_the_same():
    log = read_record(SAMPLE, rules_for).whole()
    assert log.header.seats == (Seat("Ada", "human", "green"), Seat("小明", "medium", "purple"))
    assert log.header.aids == Aids(hints=False)
    assert (len(log.moves), log.turn, list(log.rules.scores(log.state))) == (40, 0, [-2, 0])
    assert encode_record(log) == SAMPLE.read_bytes()


EDITED = {
    "bom": "\ufeff" + TEXT,
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "crlf twice": TEXT.replace("\n", "\r\r\n"),
    "blank lines": "\n \n" + TEXT.replace("\n", "\n\t\n\n"),
    "indented": TEXT.replace("\n", " \n\u00a0 "),
    "no final newline": TEXT.rstrip(),
    "zeros after a power cut": TEXT + "\0" * 99,
    "code fence": f"```jsonl\n{TEXT}```\n",
    "spaces around the game": TEXT.replace('"zooloretto"', '" zooloretto\u00a0"'),
    "re-indented": "\n".join(json.dumps(line, indent=2) for line in OBJECTS),
    "re-indented after the header": "\n".join([HEADER, *(json.dumps(line, indent="\t") for line in OBJECTS[1:])]),
    "an array": json.dumps(OBJECTS),
    "an indented array in a fence": f"```json\n{json.dumps(OBJECTS, indent=4)}\n```".replace("\n", "\r\n"),
    "commas at the ends": TEXT.replace("\n", ",\n"),
    "format 1.0": TEXT.replace('"format": 1', '"format": 1.0'),
    "upper case": with_moves(str.upper),
    "extra spaces": with_moves(lambda move: f"  {move.replace(' ', '   ')} "),
    "full width": with_moves(lambda move: "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in move)),
    **{code: TEXT.encode(code) for code in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "utf-16-be with a mark": ("\ufeff" + TEXT.replace("\n", "\r\n")).encode("utf-16-be"),
}


@pytest.mark.parametrize("edit", EDITED)
def test_an_edited_record_reads_the_same(edit):
    reading = parse(EDITED[edit])
    assert (moves_of(reading), reading.warning, reading.error) == (MOVES, None, None)
    assert reading.log.header.names == ("Ada", "小明")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_record_torn_at_any_byte_keeps_every_whole_line(encoding):
    note = json.dumps({"chat": '你好 "\\\x07', "at": [-1.5e-9, True, False, None]}, ensure_ascii=False)
    whole = f"{HEADER}\n".encode(encoding)
    for index, line in enumerate([*LINES[:3], note]):
        data = line.encode(encoding)
        for cut in range(1, len(data)):
            reading = parse(whole + data[:cut])
            assert (moves_of(reading), reading.error) == (MOVES[:index], None), data[:cut]
            assert str(reading.warning) == f"line {index + 2} was cut short and is left out"
        whole += f"{line}\n".encode(encoding)


def test_a_torn_header_is_an_error():
    data = HEADER.encode()
    for cut in range(1, len(data)):
        with pytest.raises(InputError, match="line 1: "):
            parse(data[:cut])


@pytest.mark.parametrize("last", [False, True])
@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("hello", "is not a JSON object"),
        ('{"move": "draw"}}', "is not a JSON object"),
        ('["draw"]', "is not a JSON object"),
        ('{"move": 3}', "must be text"),
        ('{"move": "dance"}', '"dance" is not a Zooloretto move'),
        ('{"move": "expand"}', '"expand" is illegal: '),
        (json.dumps({"move": "x" * 9999}), "too long"),
        ("[" * 99_999, "is not a JSON object"),
        (HEADER, "a second game"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_and_the_good_part_kept(line, reason, last):
    reading = parse("\r\n".join([HEADER, "", *LINES[:3], line, *([] if last else LINES[3:])]))
    assert moves_of(reading) == MOVES[:3]
    with pytest.raises(InputError, match=f"^line 6: .*{re.escape(reason)}"):
        reading.whole()


def test_a_re_indented_record_names_the_line_at_which_a_bad_move_starts():
    reading = parse(json.dumps([{"format": 1, "game": "jungle-rumble", "players": ["A", "B"]}, {"move": 3}], indent=1))
    assert str(reading.error) == 'line 10: "move" must be text'


def test_a_re_indented_record_that_is_torn_keeps_its_whole_moves():
    reading = parse(json.dumps(OBJECTS, indent=2)[:-12])
    assert (moves_of(reading), reading.error) == (MOVES[:-1], None) and "cut short" in str(reading.warning)


def test_a_line_cut_short_in_the_middle_is_an_error():
    assert str(parse(f'{HEADER}\n{{"move": "dr\n{LINES[0]}').error).startswith("line 2: ")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (" \n", "empty"),
        (with_header(format=2), "format 2 is newer"),
        (with_header(format=True), '"format"'),
        (with_header(format=float("nan")), '"format"'),
        (with_header(game="chess"), 'unknown game "chess"'),
        (with_header(players=["Ada"]), "2 to 5 players, not 1"),
        (with_header(players=["Ada"] * 6), "at most 5 players"),
        (with_header(players=[1, 2]), '"players"'),
        (with_header(options={"species": ["panda"]}), "need 5 species"),
        (TEXT.encode("gb18030"), "not UTF-8"),
        (TEXT.ljust(MAX_BYTES), "5 MB"),
        (HEADER + "\n{}" * (MAX_BYTES // 4), "50,000 lines without a move"),
        (HEADER + '\n{"move": "draw"}' * (MAX_MOVES + 1), "20,000 moves"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_an_unusable_record_is_refused_by_name(data, reason):
    with pytest.raises(InputError, match=re.escape(reason)):
        parse(data)


def test_unknown_keys_and_lines_are_kept():
    lines = [with_header(weather="雨"), '{"move": "draw", "clock": 3}', '{"chat": "\\ud800 hi"}', *LINES[1:]]
    written = encode_record(parse("\n".join(lines)).whole()).decode()
    assert list(map(json.loads, written.splitlines())) == list(map(json.loads, lines))


def test_names_are_cleaned_and_undescribed_seats_are_human():
    header = parse(with_header(players=["\x1b[2JAda\n", "\u200b"], seats=[{"kind": [], "colour": {}}])).log.header
    assert header.seats == (Seat("[2JAda", "human", "red"), Seat("Player 2", "human", "blue"))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["species", "kind", "colour", "hints"]), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("key", ["format", "game", "players", "options", "seats", "aids"])
@given(value=ANY_JSON)
def test_any_header_is_either_refused_or_survives_saving(key, value):
    try:
        log = parse(with_header(**{key: value})).whole()
    except InputError as error:
        assert re.fullmatch("line 1: .+", str(error))
    else:
        assert parse(encode_record(log)).whole().header.seats == log.header.seats
