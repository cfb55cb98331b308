"""Everybody whom this home knows, and what can be done about each."""

from functools import partial

from game.core.people import Person
from game.core.text import tr
from game.ui import palette
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.message import Answer, ask
from game.window.scenes.people.choosing import ChoosePersonScene, compose_people, name_of
from game.window.scenes.people.editing import EditPersonScene
from game.window.scenes.people.page import open_page

_OWNING = tr("The owner sits at this computer unless somebody else is chosen.")
_MERGING = tr("For somebody who is here twice.")


class HouseholdScene(FormScene):
    _chosen = ""  # an id. At first it is the owner who is chosen.

    def compose(self, form: Form) -> None:
        owner, own, everybody = self.home.owner(), self.home.people(), self.home.everybody()
        everybody.sort(key=lambda each: (each not in own, each.name.casefold()))
        person = next((each for each in everybody if each.id == self.home.resolve(self._chosen)), owner)
        room = form.page(tr("People"), "human", (1100, 1400) if form.portrait else (1500, 1040))
        card, room = room.cut_bottom(300 if form.portrait else 212, GAP + 6)
        badges = {each.id: "lan" for each in everybody if each not in own} | {owner.id: "home"}
        compose_people(form, room, everybody, self._select, person, badges)

        form.card(card)
        buttons, heading = card.inset(20, 16).cut_bottom(176 if form.portrait else 88, 10)
        face, heading = heading.cut_left(heading.h, GAP)
        new, heading = heading.cut_right(310, GAP)
        own_page, heading = heading.cut_right(230, GAP)
        role, name = heading.cut_bottom(heading.h * 0.4)
        roles = {"home": tr("This computer's owner"), "lan": tr("A visitor from a LAN game")}
        form.icon(person.picture, face)
        form.text(name_of(person), name if person.id in badges else heading, 36)
        form.text(roles.get(badges.get(person.id, ""), ""), role, 24, palette.SOFT_INK, bold=False)
        edit, own_it, merge, forget = buttons.grid(2, 2, 10) if form.portrait else buttons.columns(4, 10)
        others = [each for each in everybody if each != person]
        owns = tr("{name} is the owner already.", name=name_of(person)) if person == owner else None
        alone = None if others else tr("There is nobody else here.")
        crown, choose = partial(self.home.set_owner, person.id), partial(self._choose_double, person, others)
        form.button("edit", edit, tr("Name and face"), partial(self._edit, person), icon="keyboard", size=27)
        form.button("owner", own_it, tr("Make the owner"), crown, icon="home", size=27, about=_OWNING, why_not=owns)
        form.button("merge", merge, tr("Merge"), choose, icon="swap", size=27, about=_MERGING, why_not=alone)
        form.button("forget", forget, tr("Forget"), partial(self._ask_to_forget, person), icon="trash", size=27)
        visit = partial(open_page, self.shell, person)
        form.button("page", own_page, tr("Their page"), visit, icon="medal", size=27)
        form.button("add", new, tr("Somebody new"), self._add, icon="plus", style="primary", size=27)
        form.default = ("person", person.id)

    def _select(self, person: Person) -> None:
        self._chosen = person.id

    def _add(self) -> None:
        self.shell.stack.push(ChoosePersonScene(self.shell, tr("Who is it?"), (), self._select))

    def _edit(self, person: Person) -> None:
        self.shell.stack.push(EditPersonScene(self.shell, person, partial(self.home.rename, person.id)))

    def _choose_double(self, double: Person, others: list[Person]) -> None:
        title, merge = tr("Who is {name} really?", name=name_of(double)), partial(self._ask_to_merge, double)
        self.shell.stack.push(ChoosePersonScene(self.shell, title, others, merge, or_new=False))

    def _ask_to_merge(self, double: Person, into: Person) -> None:
        text = tr(
            "The results, settings and progress of {double} go to {name}. This cannot be undone.",
            double=name_of(double),
            name=name_of(into),
        )
        merge = Answer("merge", tr("Merge"), partial(self.home.merge, double.id, into.id), "swap", "danger")
        ask(self.shell, tr("Merge these two?"), text, merge, icon="swap")

    def _ask_to_forget(self, person: Person) -> None:
        text = tr("Their results, rating, settings and progress are gone for good. The saved games stay.")
        forget = Answer("forget", tr("Forget"), partial(self.home.forget, person.id), "trash", "danger")
        ask(self.shell, tr("Forget {name}?", name=name_of(person)), text, forget, icon=person.picture)
