"""What phones do by themselves: it opens their lessons, puzzles, reviews and games, and calls them back to the room."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from game.bots.puzzles import Progress, Puzzle
from game.bots.ratings import ratings_of
from game.bots.review import Analysis
from game.bots.worker import Adviser
from game.core.catalogue import speaking
from game.core.errors import InputError
from game.core.goals.journeys import journey
from game.core.header import Aids
from game.core.log import Log
from game.core.people import Person
from game.core.text import Text, tr
from game.registry import GAMES
from game.room.room import Room
from game.room.stages import yet_to_agree
from game.solo import playing
from game.storage.home import Home
from game.tables.table import RoomTable
from game.ui.review.viewer import Exits, ReviewViewer
from game.ui.solo.briefs import after_the_lesson
from game.ui.solo.viewer import SoloViewer
from game.ui.teaching.lesson_viewer import LessonViewer
from game.ui.teaching.puzzle_viewer import PuzzleViewer
from net.phones import messages as m
from net.phones.gathering import Gathering
from net.phones.views.page import Page
from net.phones.views.pictures import Pictures
from net.phones.views.shelves import shelves_json
from net.phones.views.study import Review, Solo, Study
from net.phones.views.viewer import screen_for

_KEY = "games at phones"
_SEATED = tr("You have a seat at the table.")
_PLAYING = tr("You are needed at the table.")
_ASKED = tr("The table has a question for you.")
_AWAITED = tr("The others are ready for a rematch.")


class Studies:
    """Call what takes a page while `speaking` its language."""

    def __init__(self, gathering: Gathering, adviser: Adviser, home: Home) -> None:
        self._gathering, self._adviser, self._home = gathering, adviser, home
        self._open: dict[str, list[Study[Any]]] = {}  # by phone. A puzzle can lie over the review that it came from.
        # The record of each phone's stage or deal. It opens again when the phone is back, after a restart too.
        self._games = home.kept(_KEY, dict[str, bytes]) or {}
        self._told: dict[str, dict[str, object]] = {}  # what each phone has yet to be told
        self._analysis: tuple[Log, Future[Analysis]] | None = None  # of the room's game, for all who review it
        self._analyses: list[Future[Analysis]] = []  # Somebody may read on when the room has another game.
        # Ratings first read every record that is not yet counted, and the network's thread must not wait for that.
        self._reader = ThreadPoolExecutor(1, "reading for phones")
        self._awaited: dict[Page, tuple[Future[Any], Callable[[Any], None]]] = {}

    def of(self, page: Page) -> Study[Any] | None:
        return self._open[page.member][-1] if self._open.get(page.member) else None

    def open(self, page: Page, wanted: m.Open) -> None:
        member, log, solo = page.member, self._gathering.log, self.of(page)
        if not self._has_person(member):
            return
        self._awaited.pop(page, None)
        if wanted.what == "back":
            self._close(member, keep=len(self._open.get(member, ())) - 1)
        elif self._is_needed(member):
            self._tell(member, refusal=_PLAYING)
        elif wanted.what == "review" and isinstance(solo, Solo):
            if solo.viewer.table.log.finished:
                review = partial(self._review, page, solo.viewer.seats, keep=1)
                self._awaited[page] = self._analyse(solo.viewer.table.log), review
        elif wanted.what == "review" and log and log.finished:
            self._analysis = self._analysis or (log, self._analyse(log))
            self._awaited[page] = self._analysis[1], partial(self._review, page, self._gathering.room.seats_of(member))
        elif wanted.what in ("play", "again"):
            self._close(member)
            self._sit_down(page, partial(self._play, self._person(member), wanted))
        elif wanted.what == "lesson" and wanted.game in GAMES:
            pictures = Pictures()
            viewer = LessonViewer(self._home, self._person(member), wanted.game, screen_for(pictures))
            self._show(member, lesson := Study(viewer, pictures, "lesson"))
            lesson.ways_on = after_the_lesson(self._home, self._person(member), wanted.game)
        elif wanted.what == "puzzle" and wanted.game in GAMES:
            progress = Progress(self._home, self._person(member))
            if puzzle := next((each for each in progress.puzzles(wanted.game) if each.id == wanted.puzzle), None):
                self._set_puzzle(member, progress, puzzle)

    def read(self, page: Page, wanted: m.Read) -> None:
        games = {"puzzles": GAMES, "map": filter(journey, GAMES)}.get(wanted.sheet)
        if not self._has_person(page.member) or (games and wanted.game not in games):
            return
        person, language = self._person(page.member), page.language

        def read() -> object:
            with speaking(language):
                return {"sheet": wanted.sheet, "shelves": shelves_json(self._home, person, wanted)}

        self._awaited[page] = self._reader.submit(read), lambda sheet: self._tell(page.member, shelved=sheet)

    def news(self, page: Page) -> dict[str, object]:
        """Beside that of its study."""
        return self._told.pop(page.member, {})

    def follow(self, gathering: Gathering) -> None:
        before, self._gathering = self._gathering.room, gathering
        if self._analysis and not (gathering.log and gathering.log.state == self._analysis[0].state):
            self._analysis = None
        for member in {*self._open, *(page.member for page in self._awaited)}:
            calls = [call for call in _calls(gathering.room, member) if call not in _calls(before, member)]
            if calls and self._open.get(member):
                self._tell(member, called=calls[0])
            if not self._has_person(member) or set(calls) - {_AWAITED}:
                self._close(member)
                self._awaited = {page: each for page, each in self._awaited.items() if page.member != member}
            for study in self._open.get(member, ()):
                if isinstance(study, Solo) and gathering.room.people != before.people:
                    study.follow(gathering.room.people_at(member))

    def advance(self, seconds: float, pages: Iterable[Page]) -> list[Page]:
        """Time passes only for those who are there to see it. Gives the pages that need news."""
        here = list(pages)
        self._awaited = {page: each for page, each in self._awaited.items() if page in here}
        for member in set(self._open) - {page.member for page in here}:
            table = self._open[member][-1].viewer.table
            if table.record and table.saved and not table.log.finished:
                self._put_away(member)
        for page in here:
            with speaking(page.language):
                if page.member in self._games and not self.of(page) and self._has_person(page.member):
                    self._take_up(page)
                if page in self._awaited and self._awaited[page][0].done():
                    answer, take = self._awaited.pop(page)
                    take(answer.result())
                if page.shapes and (study := self.of(page)):
                    study.advance(seconds)
        self._cancel_unread()
        return [page for page in here if page.member in self._told or ((study := self.of(page)) and study.has_news())]

    def clear(self) -> None:
        for member in list(self._open):
            self._close(member)
        self._awaited, self._analysis = {}, None
        self._cancel_unread()

    def close(self) -> None:
        for member in list(self._open):
            self._put_away(member)
        self.clear()
        self._reader.shutdown(wait=False, cancel_futures=True)

    def _has_person(self, member: str) -> bool:
        gathering = self._gathering
        return member in gathering.members and bool(member in gathering.names or gathering.room.people_at(member))

    def _is_needed(self, member: str) -> bool:
        return bool({_PLAYING, _ASKED} & set(_calls(self._gathering.room, member)))

    def _person(self, member: str) -> Person:
        """The first at that phone. While the computer has no room, only their name is at hand."""
        if people := self._gathering.room.people_at(member):
            return self._home.person(people[0].id) or people[0].person
        return self._home.named(self._gathering.names[member])

    def _tell(self, member: str, **news: object) -> None:
        self._told.setdefault(member, {}).update(news)

    def _show(self, member: str, study: Study[Any], keep: int = 0) -> None:
        self._close(member, keep)
        self._open.setdefault(member, []).append(study)

    def _close(self, member: str, keep: int = 0) -> None:
        if not keep:
            self._keep_game(member, None)
        self._put_away(member, keep)

    def _put_away(self, member: str, keep: int = 0) -> None:
        """Lets go of its game's record, which another screen may then take up."""
        studies = self._open.pop(member, [])
        for study in studies[keep:]:
            if isinstance(study, Solo):
                study.viewer.close()
        if studies[:keep]:
            self._open[member] = studies[:keep]

    def _keep_game(self, member: str, record: Path | None) -> None:
        games = {id: path for id, path in self._games.items() if id != member and id in self._gathering.members}
        games |= {member: os.fsencode(record)} if record else {}
        if games != self._games:
            self._games = games
            self._home.keep(_KEY, games)

    def _take_up(self, page: Page) -> None:
        record = Path(os.fsdecode(self._games[page.member]))
        self._close(page.member)
        if not self._is_needed(page.member):
            self._sit_down(page, partial(playing.resume, self._home, record, self._adviser))

    def _play(self, person: Person, wanted: m.Open) -> RoomTable:
        set_game = playing.find(wanted.game, wanted.key)
        return playing.play(self._home, person, set_game, self._adviser, Aids(), again=wanted.what == "again")

    def _sit_down(self, page: Page, open_table: Callable[[], RoomTable]) -> None:
        pictures = Pictures()
        try:
            viewer = SoloViewer(self._home, open_table(), screen_for(pictures, self._adviser))
        except InputError as error:
            self._tell(page.member, refusal=error.reason)
        else:
            self._show(page.member, Solo(viewer, pictures, "solo"))
            self._keep_game(page.member, viewer.table.record)

    def _set_puzzle(self, member: str, progress: Progress, puzzle: Puzzle, retry: bool = False) -> None:
        pictures, go_on = Pictures(), partial(self._set_puzzle, member, progress)
        try:
            viewer = PuzzleViewer(puzzle, progress, screen_for(pictures), None if retry else go_on)
        except InputError as error:
            self._tell(member, refusal=tr("This puzzle cannot be opened: {reason}", reason=error.reason))
            return
        keep = len(self._open[member]) if retry else 0
        self._show(member, Study(viewer, pictures, "puzzle", viewer.onward), keep)

    def _analyse(self, log: Log) -> Future[Analysis]:
        def begin() -> Analysis:
            return self._adviser.analyse(log, ratings_of(self._home, log.header.game).levels_of(log.header.seats))

        self._analyses.append(self._reader.submit(begin))
        return self._analyses[-1]

    def _review(self, page: Page, seats: list[int], analysis: Analysis, keep: int = 0) -> None:
        member, pictures, log = page.member, Pictures(), analysis.log
        progress = Progress(self._home, self._person(member))

        def collect(mistakes: list[Puzzle]) -> None:
            progress.add_own([each for each in mistakes if log.rules.turn(log.states[len(each.moves)]) in seats[:1]])

        retry = partial(self._set_puzzle, member, progress, retry=True)
        exits = Exits(partial(self._close, member), lambda log: None, retry, collect)
        viewer = ReviewViewer(analysis, screen_for(pictures), exits, next(iter(seats), None), self._home.person)
        self._show(member, Review(viewer, pictures, "review"), keep)

    def _cancel_unread(self) -> None:
        read = [study.viewer.analysis for each in self._open.values() for study in each if isinstance(study, Review)]
        wanted = [answer for answer, _ in self._awaited.values()] + ([self._analysis[1]] if self._analysis else [])
        for begun in [each for each in self._analyses if each.done() and each not in wanted]:
            if begun.exception() or begun.result() not in read:
                self._analyses.remove(begun)
                if not begun.exception():
                    begun.result().cancel()


def _calls(room: Room, member: str) -> list[Text]:
    """Why the room wants that phone's people, the most pressing first."""
    seats = room.seats_of(member)
    awaited = set(yet_to_agree(room)) if room.stage == "results" and room.agreed else set()
    reasons = {
        _ASKED: room.undo is not None and bool(set(room.undo.waiting) & set(seats)),
        _PLAYING: room.stage == "playing" and any(not room.chosen_stand_in(seat) for seat in seats),
        _SEATED: bool(seats),
        _AWAITED: bool(awaited) and awaited <= set(seats),
    }
    return [text for text, holds in reasons.items() if holds]
