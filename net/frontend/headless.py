"""`host --headless` and `join --headless`: a table with no window, which ends with the game."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TextIO

from game.commands.console import drop_output
from game.core.errors import InputError
from game.core.header import Header, default_name
from game.core.log import Log
from game.core.table import Announcement
from game.core.text import tr
from game.registry import rules_for
from game.storage.record import read_record
from game.storage.savefile import check_written
from game.tables.lan import OPEN, OUTNUMBERED, Hosting, Joining, Phase, View
from game.tables.phones import Phones, qr_code_in_text
from game.tables.seats import seats_from_flags
from net.frontend.mirror import MirrorTable
from net.frontend.service import LanService
from net.protocol import reasons
from net.system.address import parse_address


def run(arguments: Namespace, lan: LanService, phones: Phones) -> int:
    """Raises InputError if the table closes before the game has ended."""
    saved = read_record(arguments.resume, rules_for).log.header if arguments.resume else None
    with_phones = arguments.phones or (saved is not None and phones.were_at(saved))
    table = _open(arguments, lan, with_phones)
    table.on_view = _Reporter(partial(_invite, phones, saved) if with_phones else lambda: None).follow
    table.outbox.paced, phones.wake = with_phones, table.outbox.has_news.set
    while table.view.phase is not Phase.CLOSED:
        table.outbox.has_news.wait(0.2)  # An endless wait would ignore Ctrl-C on Windows.
        for notice in table.poll(phones.caught_up):
            if isinstance(notice, Announcement):
                _print(str(notice.text), sys.stderr if notice.warning else sys.stdout)
        phones.serve(table)
        if with_phones and table.view.phase is Phase.LOBBY and table.view.hosting and not table.view.resumed:
            own = {number for number, seat in enumerate(table.view.seats) if seat.mine}
            if table.view.ready != (seated := own <= phones.view.seats - phones.view.waiting):
                table.set_ready(seated)
    if not (table.view.started and table.log.finished):
        raise InputError(table.view.reason or reasons.LEFT)
    while not phones.caught_up:  # They keep the scores on show, once they have them.
        time.sleep(0.05)
    _print(_result(table.log), sys.stdout)
    if arguments.record:
        check_written(arguments.record, table.log)
    return 0


def _open(arguments: Namespace, lan: LanService, with_phones: bool) -> MirrorTable:
    if arguments.command == "join":
        return lan.join(arguments.address, Joining.from_flags(arguments))
    hosting = Hosting.from_flags(arguments)._replace(phones=with_phones)
    if arguments.resume is not None:
        return lan.resume(arguments.resume, hosting)
    # Scripts know a headless host's bots by their numbers.
    seats = [
        seat if seat.kind == OPEN else seat._replace(name=default_name(number))
        for number, seat in enumerate(seats_from_flags(arguments.seats))
    ]
    return lan.host(arguments.game, seats, arguments.options, hosting, seed=arguments.seed)


def _invite(phones: Phones, saved: Header | None) -> None:
    if not phones.view.urls:
        phones.start(saved)
        _print(qr_code_in_text(phones.view.urls[0]), sys.stdout)


class _Reporter:
    """Prints what a window would show of the table itself."""

    def __init__(self, invite_phones: Callable[[], None]) -> None:
        self._invite_phones = invite_phones
        self._seen = View()

    def follow(self, view: View) -> None:
        before, self._seen = self._seen, view
        began = view.hosting and not before.hosting
        if began:
            _print(f"listening on {parse_address(view.addresses[0])}", sys.stdout)
        if view.seats:
            self._invite_phones()
        if view.firewall_warning and view.firewall_warning != before.firewall_warning:
            _print(str(view.firewall_warning), sys.stdout)
        if view.outnumbered and not before.outnumbered:
            _print(str(OUTNUMBERED), sys.stdout)
        if not began:
            return
        if others := view.addresses[1:]:
            advice = tr("If that address cannot be reached, this computer also has {addresses}.", addresses=others)
            _print(str(advice), sys.stdout)
        # A saved game's table could otherwise wait for ever with no word of why.
        if view.phase is Phase.LOBBY and (names := tuple(seat.name for seat in view.seats if seat.away)):
            kept = tr("Seats are kept for {names}. To let others take them, host with --reopen.", names=names)
            _print(str(kept), sys.stdout)


def _result(log: Log) -> str:
    names, scores = log.header.names, log.rules.scores(log.state)
    return str(
        tr(
            "The game is over. Scores: {scores}. Won by {winners}.",
            scores=tuple(f"{name} {score}" for name, score in zip(names, scores, strict=True)),
            winners=tuple(names[seat] for seat in log.rules.winners(log.state)),
        )
    )


def _print(line: str, stream: TextIO) -> None:
    try:
        print(line, file=stream, flush=True)
    except OSError:
        # Whoever read the first line has gone. The game goes on, and must not fail on this at exit either.
        drop_output(stream)
