"""The title screen."""

from pathlib import Path

import pygame

from game.core import catalogue
from game.core.text import Text, tr, trn
from game.registry import GAMES, rules_for
from game.room.opening import without_other_computers
from game.storage.library import Library
from game.storage.saves import Summary
from game.tables.keeping import LastRoom, last_room
from game.ui.canvas.geometry import Box
from game.window.forms import parts
from game.window.forms.form import GAP, Form, frame_for
from game.window.forms.grounds import TITLE
from game.window.forms.scene import FormScene
from game.window.forms.widgets import Action
from game.window.input.inputs import Input, Other
from game.window.render import art
from game.window.scenes.ladder.counting import READING_SECONDS
from game.window.scenes.title_life import TitleLife
from game.window.shell.shell import Shell

_COLUMN = 620
_LARGE, _SMALL, _SWITCH = 120, 96, 76
_SEARCH_SECONDS = 0.02
_ROUGHNESS = 3
_MOST_LETTERS = 24  # of all names together. More would be too small to read on a button.


def _described(saved: Summary) -> Text:
    game = rules_for(saved.game).title
    if saved.stage:
        return tr("{game}: {name}'s journey", game=game, name=saved.names[0])
    if sum(map(len, saved.names)) <= _MOST_LETTERS:
        return tr("{game}: {players}", game=game, players=saved.names)
    return tr("{game} with {count} players", game=game, count=len(saved.seats))


class MenuScene(FormScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._life = TitleLife()
        self._library = Library(self.home, rules_for)
        self._unfinished: Summary | None = None
        self._searching = True
        # The first frame must be quick. It reads no record or Chinese font, and its scenery is rough and bare.
        self._launching = not shell.time
        self._offers_continue = False
        self._evening: LastRoom | None = None  # one that was cut short between games

    @property
    def _width(self) -> float:
        return _COLUMN * (0.6 + 0.4 * self.shell.text_scale)

    def build(self) -> None:
        self._life.wake()
        self._library.scan()
        last = last_room(self.home)
        between_games = last and not last.left and last.room.stage in ("results", "lobby") and last.room.game in GAMES
        # A lobby that was opened to other computers has no record until its next game.
        kept = last and (Path(last.record).is_file() if last.record else last.room.match and last.room.stage == "lobby")
        self._evening = last if between_games and kept else None
        if self._launching:
            self._offers_continue = self._library.may_continue()
        else:
            self._search()
        super().build()

    def compose(self, form: Form) -> None:
        shell, middle = self.shell, form.box.w / 2
        continues = self._offers_continue or self._evening is not None
        heights = [*([_LARGE] if continues else []), _LARGE, _SMALL, _SMALL, _SWITCH]
        tall = sum(heights) + GAP * len(heights)
        top = (form.box.h - 1080) * 0.3
        form.icon("scenery/logo", Box.around((middle, top + 175), 960, 250))
        column = Box(middle - self._width / 2, top + 320 + (630 - tall) / 2, self._width, tall)
        rows = []
        for height in heights:
            row, column = column.cut_top(height, GAP)
            rows.append(row)
        if continues:
            saved, row = self._unfinished, rows.pop(0)
            which = _described(self._library.renamed(saved)) if saved else None
            if self._evening:
                games = self._evening.room.tally.games
                which = trn("The evening, after {n} game", "The evening, after {n} games", games)
                which = which if games else tr("The evening")
            form.button(
                "continue", row, tr("Continue"), self._continue, icon="skip", style="gold", detail=which, size=40
            )
        here, phones = rows[0].columns(2, GAP)
        form.button("play", here, tr("Play"), shell.go.setup, icon="play", style="primary", size=52)
        with_phones = shell.go.play_with_phones
        form.button("phones", phones, tr("Play with phones"), with_phones, icon="phone", style="primary", size=34)
        entries: tuple[tuple[str, Text, str, Action], ...] = (
            ("journeys", tr("Journeys"), "map", shell.go.solo),
            ("learn", tr("Learn"), "lesson", self._learn),
            ("lan", tr("LAN game"), "lan", shell.go.lan),
            ("library", tr("Your games"), "folder", self._browse),
            ("settings", tr("Settings"), "settings", shell.go.settings),
        )
        *cells, switch = [cell for row in rows[1:] for cell in row.columns(2, GAP)]
        for (key, label, icon, action), cell in zip(entries, cells, strict=True):
            if key == "learn" and self._is_newcomer():
                form.button(key, cell, label, action, icon=icon, size=31, style="gold", detail=tr("New? Start here"))
            else:
                detail = tr("And today's deal") if key == "journeys" else None
                form.button(key, cell, label, action, icon=icon, size=31, detail=detail)
        parts.tabletop_toggle(form, switch, shell, "plain")
        languages = Box.around((middle, top + 1004), 540, 68)
        names = {code: "" if self._launching else name for code, name in catalogue.LANGUAGES.items()}
        form.choice(
            "language", languages, names, catalogue.language(), lambda code: shell.change_settings(language=code)
        )
        form.button("keys", Box(24, 24, 84, 84), "", shell.go.keys, icon="help", about=tr("Controls"))
        form.button("quit", Box(form.box.w - 108, 24, 84, 84), "", shell.quit, icon="quit", about=tr("Quit"))

    def handle(self, event: Input) -> None:
        if not isinstance(event, Other):
            self._life.wake()
        super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._searching and not self._launching:
            self._search()
        elif self._library.unread and not self._launching:
            self._library.read(READING_SECONDS)  # So that later screens need not wait for it.
        if not self.shell.settings.reduced_motion and self._life.update(seconds):
            self.dirty = True

    def draw_ground(self, screen: pygame.Surface) -> None:
        if self._launching:
            self._launching = False
            self.refresh()
            rough = art.cover(TITLE, (screen.width // _ROUGHNESS + 1, screen.height // _ROUGHNESS + 1))
            screen.blit(pygame.transform.smoothscale(rough, screen.size))
            return
        super().draw_ground(screen)
        clear = self._width / 2 + 10 if self.form.box.h < 1400 else 0
        self._life.draw(screen, frame_for(self.shell.size), self.shell.sprites, clear)

    def back(self) -> None:
        self.focus_on("quit")

    def _is_newcomer(self) -> bool:
        learning = any(self.home.lessons(person.id) for person in self.home.people())
        return not (learning or self._library.unread or self._library.summaries())

    def _search(self) -> None:
        found, settled = self._library.newest_unfinished(_SEARCH_SECONDS)
        self._searching = not settled
        if found and (found.stage or found.deal) and (last := last_room(self.home)) and not last.left:
            # The room's game comes before one that a phone was playing by itself meanwhile.
            self._library.read(_SEARCH_SECONDS)
            self._searching = bool(self._library.unread)
            of_the_room = (each for each in self._library.summaries() if each.file == Path(last.record).name)
            found = next((each for each in of_the_room if each.playable), found)
        if (found, found is not None) != (self._unfinished, self._offers_continue):
            self._unfinished, self._offers_continue = found, found is not None
            self.refresh()

    def _continue(self) -> None:
        if self._searching:
            self._search()
        if self._evening and not self._evening.record:
            self.shell.go.open_room(without_other_computers(self._evening.room))
        elif self._evening:
            self.shell.go.record(Path(self._evening.record), go_on=True)
        elif self._unfinished:
            self.shell.go.record(self._library.path_of(self._unfinished.file))

    def _learn(self) -> None:
        from game.window.scenes.learn import LearnScene

        self.shell.stack.push(LearnScene(self.shell))

    def _browse(self) -> None:
        from game.window.scenes.library import LibraryScene

        self.shell.stack.push(LibraryScene(self.shell))
