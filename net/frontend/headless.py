"""A table with no window. That of `host` or `join` ends with its game, and that of `party` goes on."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TextIO

from game.commands.console import drop_output
from game.core.errors import InputError
from game.core.header import Aids
from game.core.log import Log
from game.core.table import Announcement
from game.core.text import Text, tr
from game.registry import GAMES, rules_for
from game.room.records import room_id_of
from game.room.room import Room
from game.storage.home import Home
from game.storage.record import read_record
from game.storage.savefile import check_written
from game.tables.keeping import Keeper, party_room, person_from_flags, room_from_flags
from game.tables.lan import Visit
from game.tables.phones import NO_NETWORK, Phones, phones_were_at, qr_code_in_text
from game.tables.table import Link, Phase, RoomTable
from game.ui.room import words
from game.ui.room.trouble import OUTNUMBERED, firewall_warning
from net.frontend.service import LanService
from net.protocol import reasons


def run(arguments: Namespace, home: Home, lan: LanService, phones: Phones) -> int:
    """Raises InputError if the table closes before the game has ended."""
    saved = room_id_of(read_record(arguments.resume, rules_for).log.header) if arguments.resume else ""
    keeper = Keeper(home, keeps_room=False)
    with_phones = arguments.phones or phones_were_at(home, saved)
    visit = Visit.from_flags(arguments, person_from_flags(arguments, home))._replace(phones=with_phones)
    if arguments.command == "join":
        table = lan.join(arguments.address, visit)
    elif arguments.resume:
        table = lan.resume(arguments.resume, visit)
    elif arguments.party:
        room = party_room(home, GAMES[0], rules_for)
        saved = keeper.party = room.id
        table = lan.host(room, visit)
    else:
        table = lan.host(room_from_flags(arguments, home, Aids()), visit, arguments.seed)
    invite = partial(phones.start, saved) if with_phones else lambda: None
    table.on_change, phones.wake = _Reporter(table, keeper, invite).follow, table.outbox.has_news.set
    shown: tuple[str, ...] | None = None
    while table.link.phase is not Phase.CLOSED:
        table.outbox.has_news.wait(0.2)  # An endless wait would ignore Ctrl-C on Windows.
        for notice in table.poll(phones.caught_up):
            if isinstance(notice, Announcement):
                _print(str(notice.text), sys.stderr if notice.warning else sys.stdout)
        phones.serve(table)
        if phones.view.open and phones.view.urls[:1] != shown:
            shown = phones.view.urls[:1]
            _print(qr_code_in_text(shown[0], _takes_colours()) if shown else str(NO_NETWORK), sys.stdout)
        while home.problems:
            _print(str(home.problems.pop(0)), sys.stderr)
    if arguments.party or not (hasattr(table, "log") and table.log.finished):
        raise InputError(table.link.reason or reasons.LEFT)
    while not phones.caught_up:  # They keep the scores on show, once they have them.
        time.sleep(0.05)
    _print(str(_result(table.log)), sys.stdout)
    if arguments.record:
        check_written(arguments.record, table.log)
    return 0


def _takes_colours() -> bool:
    """Windows' old console would print the codes for colours as they are, and is dark anyway."""
    return sys.stdout is not None and sys.stdout.isatty() and (sys.platform != "win32" or "WT_SESSION" in os.environ)


class _Reporter:
    """Prints what a window would show of the table itself, once the home has kept it."""

    def __init__(self, table: RoomTable, keeper: Keeper, invite_phones: Callable[[], None]) -> None:
        self._table, self._keeper, self._invite_phones = table, keeper, invite_phones
        self._seen = Room(), Link()

    def follow(self) -> None:
        self._keeper.follow(self._table)
        room, link, device = self._table.room, self._table.link, self._table.device
        (old_room, old_link), self._seen = self._seen, (room, link)
        began = link.addresses and not old_link.addresses
        if began:
            _print(f"listening on {link.listening}", sys.stdout)
        if room.seats:
            self._invite_phones()
        heard = old_room.posts[-1].number if old_room.posts else 0
        lines = [words.of_post(room, post) for post in room.posts if post.number > heard and not post.is_chat]
        lines = lines if old_room.seats else []
        if link.firewalled != old_link.firewalled and (warning := firewall_warning(room, link, device)):
            lines.append(warning)
        if old_room.seats and (room.paused_by is None) != (old_room.paused_by is None):
            lines.append(tr("The game goes on") if room.paused_by is None else words.of_pause(room))
        if room.knocks and not old_room.knocks:
            lines.append(tr("Somebody is waiting to be let in. Any screen at the table can answer."))
        if link.outnumbered and not old_link.outnumbered:
            lines.append(OUTNUMBERED)
        if began and (others := link.addresses[1:]):
            lines.append(tr("If that address cannot be reached, this computer also has {addresses}.", addresses=others))
        if self._keeper.party and (old_room.stage, room.stage) == ("playing", "results") and self._table.started:
            lines.append(_result(self._table.log))
        # A saved game's table could otherwise wait for ever with no word of why.
        away = [
            seat for seat in range(len(room.seats)) if room.is_away(seat) and seat not in room.seats_served_by(device)
        ]
        if began and room.stage == "saved" and room.last_game and away:
            names = tuple(words.names_of(room, [seat]) for seat in away)
            lines.append(tr("Seats are kept for {names}. To let others take them, host with --reopen.", names=names))
        for line in lines:
            _print(str(line), sys.stdout)


def _result(log: Log) -> Text:
    names, scores = log.header.names, log.rules.scores(log.state)
    return tr(
        "The game is over. Scores: {scores}. Won by {winners}.",
        scores=tuple(f"{name} {score}" for name, score in zip(names, scores, strict=True)),
        winners=tuple(names[seat] for seat in log.rules.winners(log.state)),
    )


def _print(line: str, stream: TextIO) -> None:
    try:
        print(line, file=stream, flush=True)
    except OSError:
        # Whoever read the first line has gone. The game goes on, and must not fail on this at exit either.
        drop_output(stream)
