"""Choosing a game and who plays it."""

from functools import partial

from msgspec.structs import replace

from game.bots.levels import LEVEL_NAMES, face_of
from game.bots.ratings import Ratings, ratings_of
from game.core.header import COLOURS, HUMAN, RUNG_NAMES
from game.core.log import Log
from game.core.people import person_in
from game.core.strategy import RUNGS
from game.core.text import Text, tr
from game.registry import GAMES, rules_for
from game.storage.home import Home
from game.storage.library import Library
from game.storage.settings import SeatChoice, Setup
from game.tables import phones
from game.tables.dealer import Dealer
from game.tables.local_table import new_log
from game.tables.seats import carry_on
from game.tables.tally import Tally, tally_of
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate
from game.window.forms import parts
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.names import name_entry
from game.window.forms.scene import FormScene
from game.window.scenes import lineup
from game.window.scenes.game_options import OPTIONS
from game.window.scenes.ladder.counting import READING_SECONDS
from game.window.scenes.ladder.opponents import OpponentsScene
from game.window.scenes.party.tally import compose_strip
from game.window.shell.phone_link import PhoneLink
from game.window.shell.shell import Shell

_SECTION_GAP = 22


class SetupScene(FormScene):
    def __init__(self, shell: Shell, home: Home, link: PhoneLink, after: Log | None = None) -> None:
        """With the game that has just ended, the evening goes on."""
        super().__init__(shell)
        self._phones = link
        self.setup = (
            lineup.mended(shell.settings.setup) if after is None else lineup.following(after, shell.settings.setup)
        )
        self._after, self._tally = after, Tally() if after is None else tally_of(after)
        self._invited: int | None = None  # the seats that phones know of, while their code is on show
        self._spare = -1
        self._benched: tuple[SeatChoice, ...] = ()
        self._home, self._library = home, Library(home, rules_for)
        self._library.scan()
        self._ratings: dict[str, Ratings] = {}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._library.unread:
            self._library.read(READING_SECONDS)
            if not self._library.unread:
                self._ratings = {}
                self.refresh()

    def compose(self, form: Form) -> None:
        room = form.page(tr("Next game") if self._after else tr("New game"), "dice")
        room = compose_strip(form, room, self.shell, self._tally)
        if form.portrait:
            games, room = room.cut_top(min(370, room.h - 1000), _SECTION_GAP)
            cards = games.columns(len(GAMES), GAP)
            start, room = room.cut_bottom(104, _SECTION_GAP)
            aids, room = room.cut_bottom(ROW, _SECTION_GAP)
            switches = aids.columns(3, 8)
        else:
            side, room = room.cut_left(min(400, room.w * 0.26), 32)
            aids, games = side.cut_bottom(3 * 68 + 16, _SECTION_GAP)
            cards, switches = games.rows(len(GAMES), GAP), aids.rows(3, 8)
            start, room = room.cut_bottom(104, _SECTION_GAP)
        options, room = room.cut_bottom(160, 12)
        first, seats = room.cut_bottom(ROW, _SECTION_GAP)

        parts.game_cards(form, cards, self.setup.game, self._choose_game)
        self._compose_seats(form, seats)
        self._compose_start_player(form, first)
        OPTIONS[self.setup.game].compose(form, options, self.setup, self._change)
        aids_now, game = self.shell.settings.aids, self.setup.game
        parts.aid_toggles(form, switches, aids_now, lambda aids: self.shell.change_settings(aids=aids), game=game)
        match, start = start.cut_left(start.w * 0.33, GAP)
        invite, start = start.cut_right(start.w * 0.42, GAP)
        self._compose_match(form, match)
        form.button("phones", invite, tr("Join by phone"), self._invite_phones, icon="phone", style="gold", size=30)
        form.button(
            "start", start, tr("Start"), self._start, icon="play", style="primary", size=46, why_not=self._why_not()
        )
        form.default = "start"

    def command(self, name: str) -> None:
        if name == "pause" and self.shell.device == "gamepad" and not self._why_not():
            self._start()

    def place(self) -> phones.Setup:
        return phones.Setup(self.setup.game, tuple(lineup.seats_of(self.setup, self.shell.go.own_name())), self._tally)

    def name_seat(self, seat: int, name: str) -> None:
        self._edit(seat, "name", name)
        self.refresh()

    def update_covered(self, seconds: float) -> None:
        """While the code is on show, there is always one seat more for whoever scans it next."""
        if self._invited is None:
            return
        if self._invited < len(self.setup.seats):
            for seat in range(self._invited, len(self.setup.seats)):
                self._phones.service.offer(seat)
            self._invited = len(self.setup.seats)
        elif not self._phones.view.waiting and self._invited + 1 in rules_for(self.setup.game).player_counts:
            self.setup, self._spare = lineup.with_one_more(self.setup), self._invited

    def build(self) -> None:
        if self._invited is not None:
            waiting, self._invited = self._phones.view.waiting, None
            for seat in waiting:
                self._phones.service.take_back(seat)
            if self._spare in waiting:
                self.setup = lineup.without_seat(self.setup, self._spare)
        super().build()

    def _invite_phones(self) -> None:
        self.shell.go.phones()
        view = self._phones.view
        if view.urls:
            for seat in set(range(len(self.setup.seats))) - view.seats if not view.phones else ():
                self._phones.service.offer(seat)
            self._invited, self._spare = len(self.setup.seats), -1

    def close(self) -> None:
        usual = self.shell.settings.setup
        if self._after:  # The turn to start goes round for this evening only.
            self.setup = lineup.mended(replace(self.setup, start_player=usual.start_player))
        if self.setup != usual:
            self.shell.change_settings(setup=self.setup)
        super().close()

    def _compose_seats(self, form: Form, box: Box) -> None:
        rules, taken = rules_for(self.setup.game), len(self.setup.seats)
        rows = [Box.around(row.centre, row.w, min(row.h, 88)) for row in box.rows(len(COLOURS), 10)]
        for index, row in enumerate(rows[: rules.player_counts[-1]]):
            if index < taken:
                self._compose_seat(form, row, index)
            elif index == taken:
                add = partial(self._change, lineup.with_one_more(self.setup))
                form.button("add", row, tr("Add a player"), add, icon="plus", style="quiet", size=28)
            else:
                form.add(Plate(palette.SAND, 22, opacity=0.35), row)
        for row in rows[rules.player_counts[-1] :]:
            words = tr("{game} is for up to {most} players.", game=rules.title, most=rules.player_counts[-1])
            form.text(words, row, 26, palette.SOFT_INK, align="centre", bold=False)

    def _compose_seat(self, form: Form, row: Box, index: int) -> None:
        setup = self.setup
        seat, fewest = setup.seats[index], rules_for(setup.game).player_counts[0]
        colour, row = row.cut_left(88, 10)
        remove, row = row.cut_right(72, 22)
        kind, name = row.cut_right(420, 16)
        form.button(
            ("colour", index),
            colour,
            "",
            partial(self._change, lineup.with_next_colour(setup, index)),
            icon=palette.emblem(seat.colour),
            size=40,
            about=tr("{colour}. Press for another colour.", colour=parts.COLOUR_NAMES[seat.colour]),
        )
        usual = lineup.usual_name(setup, index, self.shell.go.own_name())
        form.field(("name", index), name, name_entry(seat.name, partial(self._edit, index, "name"), usual))
        self._compose_kind(form, kind, index)
        form.button(
            ("remove", index),
            remove,
            "",
            partial(self._change, lineup.without_seat(setup, index)),
            icon="close",
            style="quiet",
            size=24,
            about=tr("Remove this player"),
            why_not=tr("A game needs at least {count} players.", count=fewest) if len(setup.seats) <= fewest else None,
        )

    def _compose_kind(self, form: Form, box: Box, index: int) -> None:
        """A person, or a bot, whose face leads to the ladder."""
        kind, even, choose = self.setup.seats[index].kind, self._even_rung(), partial(self._edit, index, "kind")
        person, bot = box.cut_left(box.w * 0.45, 8)
        form.button(
            ("kind", index, HUMAN),
            person,
            tr("Person"),
            partial(choose, HUMAN),
            icon="phone" if index in self._phones.view.seats else "human",
            size=26,
            selected=kind == HUMAN,
        )
        if kind == HUMAN:
            form.button(("kind", index, "bot"), bot, tr("Bot"), partial(choose, even), icon="bot", size=26)
            return
        label = tr("Level {rung}", rung=kind) if kind in RUNGS else LEVEL_NAMES[kind]
        form.button(
            ("kind", index, "bot"),
            bot,
            label,
            lambda: self.shell.stack.push(OpponentsScene(self.shell, kind, even, choose)),
            icon=face_of(kind),
            detail=tr("Change"),
            size=28,
            selected=True,
        )

    def _compose_match(self, form: Form, box: Box) -> None:
        even = self._even_rung()
        matched = lineup.matched(self.setup, even)
        form.button(
            "match",
            box,
            tr("Match me"),
            partial(self._change, matched),
            icon=face_of(even),
            detail=tr("{name} is an even match", name=RUNG_NAMES[even]),
            size=36,
            why_not=None
            if any(seat.kind == even for seat in matched.seats)
            else tr("There is no seat left for a bot."),
        )

    def _even_rung(self) -> str:
        game = self.setup.game
        if game not in self._ratings:
            self._ratings[game] = Ratings([]) if self._library.unread else ratings_of(self._home, game)
        people = [person_in(seat) for seat in lineup.seats_of(self.setup, self.shell.go.own_name()) if not seat.is_bot]
        return self._ratings[game].even_rung(people)

    def _compose_start_player(self, form: Form, row: Box) -> None:
        label, row = row.cut_left(200, 10)
        form.text(tr("Who starts?"), label, 28)
        chance, row = row.cut_left(220, 8)
        start, seats = self.setup.start_player, lineup.seats_of(self.setup, self.shell.go.own_name())
        form.button(
            ("first", None),
            chance,
            tr("At random"),
            partial(self._change, replace(self.setup, start_player=None)),
            icon="dice",
            size=27,
            selected=start is None,
        )
        for index, (seat, cell) in enumerate(zip(seats, row.columns(len(seats), 8), strict=True)):
            form.button(
                ("first", index),
                cell,
                seat.name if cell.w > 190 else "",
                partial(self._change, replace(self.setup, start_player=index)),
                icon=palette.emblem(seat.colour),
                size=27,
                selected=start == index,
                about=tr("{name} starts", name=seat.name),
            )

    def _change(self, setup: Setup) -> None:
        self.setup = setup

    def _edit(self, index: int, field: str, value: str) -> None:
        self.setup = lineup.with_seat(self.setup, index, **{field: value})

    def _choose_game(self, game: str) -> None:
        """Whoever has no seat in the smaller game gets theirs back with the larger."""
        everyone = self.setup.seats + self._benched
        self.setup = lineup.mended(replace(self.setup, game=game, seats=everyone))
        self._benched = everyone[len(self.setup.seats) :]

    def _why_not(self) -> Text | None:
        names = [seat.name for seat in lineup.seats_of(self.setup, self.shell.go.own_name())]
        folded = [name.casefold() for name in names]
        twice = next((name for name in names if folded.count(name.casefold()) > 1), None)
        return None if twice is None else tr("Two players are called {name}. Change one of the names.", name=twice)

    def _start(self) -> None:
        shell, setup, dealer = self.shell, self.setup, Dealer.seeded(None)
        seats = lineup.in_playing_order(setup, shell.go.own_name())
        log = new_log(rules_for(setup.game), seats, OPTIONS[setup.game].chosen(setup), dealer, shell.settings.aids)
        if self._after:
            carry_on(self._after, log)
        shell.go.new_game(log, dealer)
