"""Choosing a person by their face, or naming somebody new."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil

from game.core.header import name_in_words
from game.core.people import Person, identity, new_person
from game.core.text import Text, tr
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, words
from game.window.forms.faces import icon_art
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.names import name_entry
from game.window.forms.scene import FormScene
from game.window.scenes.message import Answer, ask
from game.window.shell.shell import Shell

_CARD = 230
_PAGER = 68


def name_of(person: Person) -> Text | str:
    return name_in_words(person.name, is_bot=False)


def compose_people(
    form: Form,
    room: Box,
    people: Sequence[Person],
    choose: Callable[[Person], None],
    selected: Person | None = None,
    badges: Mapping[str, str] | None = None,
) -> None:
    """A page of faces, under the keys ("person", id). `badges` gives some of them an icon, by id."""
    across = _across(form)
    down = max(1, round(room.h / room.w * across - 0.2))  # Cards are about square.
    pager, room = room.cut_bottom(_PAGER, GAP) if len(people) > across * down else (room, room)
    cells = room.grid(down, across, GAP)
    shown = form.paged("people", Box.around(pager.centre, 540, _PAGER), len(people), len(cells))
    for index, cell in zip(shown, cells, strict=False):
        person = people[index]
        card, pick = partial(_card, person, (badges or {}).get(person.id)), partial(choose, person)
        form.button(("person", person.id), cell, "", pick, style="quiet", selected=person == selected, content=card)


def _across(form: Form) -> int:
    return 4 if form.portrait else 5


def _card(person: Person, badge: str | None, face: Box, ink: str) -> list[Item]:
    name, picture = face.inset(10).cut_bottom(48)
    items = [
        Item(Art(person.picture), Box.around(picture.centre, min(picture.w, picture.h))),
        Item(words(name_of(person), 30, ink), name),
    ]
    return [*items, Item(icon_art(badge), Box(face.x + 10, face.y + 10, 46, 46))] if badge else items


class ChoosePersonScene(FormScene):
    """It closes before it calls `choose`. With `or_new`, it also offers to name somebody new."""

    overlay = True

    def __init__(
        self, shell: Shell, title: Text, people: Sequence[Person], choose: Callable[[Person], None], or_new: bool = True
    ) -> None:
        super().__init__(shell)
        self._title, self._people, self._choose, self._or_new = title, people, choose, or_new
        self._name = ""

    def compose(self, form: Form) -> None:
        across = _across(form)
        rows = ceil(len(self._people) / across)
        room = form.dialog(self._title, across * _CARD, min(rows, 3) * _CARD + ROW + 2 * GAP, "human")
        row, room = room.cut_bottom(ROW, 2 * GAP)
        if self._people:
            compose_people(form, room, self._people, self._pick)
        cancel, row = row.cut_right(220, GAP) if self._or_new else (Box.around(row.centre, 360, ROW), row)
        if self._or_new:
            new, field = row.cut_right(220, GAP)
            entry = name_entry(self._name, partial(setattr, self, "_name"), tr("Somebody new"))
            form.field("name", field, entry._replace(submit=self._add))
            why_not = None if self._name else tr("Type a name first.")
            form.button("new", new, tr("Add"), self._add, icon="plus", style="primary", size=30, why_not=why_not)
        form.button("cancel", cancel, tr("Cancel"), self.back, icon="close", size=30)

    def _pick(self, person: Person) -> None:
        self.shell.stack.pop()
        self._choose(person)

    def _add(self) -> None:
        def create() -> None:
            self._pick(self.home.remember(new_person(self._name, self.home.people())))

        namesake = next((each for each in self.home.people() if identity(each.name) == identity(self._name)), None)
        if namesake:
            other = Answer("other", tr("No, somebody else"), create, "plus", "plain")
            same = Answer("same", tr("Yes, that's me"), partial(self._pick, namesake), "check")
            title = tr("Are you that {name}?", name=name_of(namesake))
            text = tr("Somebody called {name} has played here before.", name=name_of(namesake))
            ask(self.shell, title, text, other, same, icon=namesake.picture)
        elif self._name:
            create()
