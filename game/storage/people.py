"""Whom a home knows, and what it notes about each of them. Any id that ever meant a person may be given for them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar
from uuid import uuid4

import msgspec

from game.core.cleaning import clean
from game.core.people import FACES, Person, free_name, id_of_name, identity, new_person
from game.storage.database import Database, atomic

T = TypeVar("T")

LESSON = "lesson"  # a kind of note: the steps done, by game
STARS = "stars"  # another: the most earned, by game and stage
NOBODY = ""  # whose notes are the home's own


class People(Database):
    def people(self) -> list[Person]:
        """This home's own, the most recently seen first. No two have the same name."""
        return self._listed(visitors=False)

    def everybody(self) -> list[Person]:
        """The home's own people, and then its visitors, who get a number if their name is taken."""
        known = {identity(person.name): person for person in self.people()}
        for visitor in self._listed(visitors=True):
            name = free_name(visitor.name, known) if identity(visitor.name) in known else visitor.name
            known[identity(name)] = visitor.but(name=name)
        return list(known.values())

    def resolve(self, id: str) -> str:
        """The id under which this home keeps whoever is meant."""
        return next((person for (person,) in self.sql("SELECT person FROM aliases WHERE id = ?", id)), id)

    def person(self, id: str) -> Person | None:
        """None for somebody unknown or forgotten."""
        rows = self.sql("SELECT id, name, face FROM people WHERE id = ?", self.resolve(id))
        return Person(*rows[0]) if rows else None

    @atomic
    def named(self, name: str) -> Person:
        """The one of the home's own people who has that name, or else somebody new."""
        name, own = clean(name), self.people()
        if found := next((each for each in own if identity(each.name) == identity(name)), None):
            return found
        visitor = self.person(id_of_name(name))  # The LAN games of older releases do not say who lives here.
        return self.remember(visitor if visitor and visitor not in own else new_person(name, own))

    @atomic
    def remember(self, person: Person, visitor: bool = False) -> Person:
        """Adds or updates them, as seen just now. Gives them as they are kept, since the name may get a number."""
        known = self.person(person.id)
        if known and visitor and known in self.people():
            return known
        if not known and person.id == id_of_name(person.name):
            person = person.but(id=uuid4().hex)
            self.sql("REPLACE INTO aliases VALUES (?, ?)", id_of_name(person.name), person.id)
        id = known.id if known else person.id
        self.sql("DELETE FROM aliases WHERE id = ?", id)  # Somebody who was forgotten starts afresh.
        self.sql(
            "INSERT INTO people VALUES (?, '', '', ?, (SELECT ifnull(max(seen), 0) + 1 FROM people))"
            " ON CONFLICT (id) DO UPDATE SET visitor = excluded.visitor, seen = excluded.seen",
            id,
            visitor,
        )
        return self._label(id, person.name, person.face or (known.face if known else ""))

    @atomic
    def meet(self, id: str, name: str, visitor: bool) -> str:
        """The id to keep for somebody in a record. A record renames nobody, and brings back nobody who is forgotten."""
        known = self.person(id)
        if not known and self.resolve(id) == id:
            known = self.remember(new_person("", self.everybody()).but(id=id, name=name), visitor)
            self.sql("UPDATE people SET seen = 0 WHERE id = ?", known.id)
        elif known and not visitor and id == id_of_name(name) and known in self._listed(visitors=True):
            self.sql("UPDATE people SET visitor = 0 WHERE id = ?", known.id)
            self._label(known.id, known.name, known.face)
        return self.resolve(id)

    @atomic
    def rename(self, id: str, name: str, face: str) -> None:
        if known := self.person(id):
            self._label(known.id, name, face or known.face)

    @atomic
    def merge(self, double_id: str, into_id: str) -> None:
        """Where both have a setting, that of `into_id` stays. In a lesson or a stage, the better counts."""
        double, into = self.person(double_id), self.person(into_id)
        if double and into and double != into:
            lives_here = double in self.people()
            self.sql(
                "INSERT INTO notes SELECT ?, kind, key, value FROM notes WHERE person = ?"
                " ON CONFLICT (person, kind, key) DO UPDATE SET value = excluded.value"
                " WHERE kind IN (?, ?) AND CAST(excluded.value AS INT) > CAST(value AS INT)",
                into.id,
                double.id,
                LESSON,
                STARS,
            )
            self._replace(double.id, into.id)
            if lives_here:
                self.remember(into)

    def forget(self, id: str) -> None:
        """Their results pass to an id that is nobody's, so that the ratings of those who played them stay."""
        self._replace(self.resolve(id), uuid4().hex)
        self.back_up()  # A rebuilt database must not bring them back.

    def notes(self, id: str, kind: str, form: type[T]) -> dict[str, T]:
        """By key, the oldest first. One that does not have that form is left out."""
        notes = {}
        for key, value in self.sql(
            "SELECT key, value FROM notes WHERE person = ? AND kind = ? ORDER BY rowid", self.resolve(id), kind
        ):
            with suppress(msgspec.DecodeError):
                notes[key] = msgspec.json.decode(value, type=form)
        return notes

    @atomic
    def note(self, id: str, kind: str, values: Mapping[str, object]) -> None:
        """Writes only these keys, so that another window's changes stay. None removes one."""
        for key, value in values.items():
            where = self.resolve(id), kind, key
            if value is None:
                self.sql("DELETE FROM notes WHERE person = ? AND kind = ? AND key = ?", *where)
            else:
                self.sql("REPLACE INTO notes VALUES (?, ?, ?, ?)", *where, msgspec.json.encode(value).decode())

    def _listed(self, visitors: bool) -> list[Person]:
        rows = self.sql("SELECT id, name, face FROM people WHERE visitor = ? ORDER BY seen DESC, rowid", visitors)
        return [Person(*row) for row in rows]

    def _label(self, id: str, name: str, face: str) -> Person:
        own = {each.id: each.name for each in self.people()}
        lives_here = own.pop(id, None) is not None
        person = Person(id, free_name(clean(name), own.values() if lives_here else ()), face if face in FACES else "")
        self.sql("UPDATE people SET name = ?, face = ? WHERE id = ?", person.name, person.face, id)
        if lives_here and not self.person(id_of_name(person.name)):  # Records with only this name now mean them.
            self.sql("REPLACE INTO aliases VALUES (?, ?)", id_of_name(person.name), id)
        return person

    @atomic
    def _replace(self, old: str, new: str) -> None:
        if self.person(old):
            self.sql("UPDATE results SET places = replace(places, ?, ?) WHERE instr(places, ?)", old, new, old)
            self.sql("UPDATE aliases SET person = ? WHERE person = ?", new, old)
            self.sql("REPLACE INTO aliases VALUES (?, ?)", old, new)
            self.sql("DELETE FROM notes WHERE person = ?", old)
            self.sql("DELETE FROM people WHERE id = ?", old)
