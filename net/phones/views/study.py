"""A lesson, a puzzle, a review, a stage or a deal that one phone shows in place of the room."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.registry import rules_for
from game.room.commands import Rename
from game.room.room import Attendee
from game.ui.canvas.sketch import Key, Sketch
from game.ui.review.console import draw_graph
from game.ui.review.verdicts import draw_verdicts
from game.ui.review.viewer import ReviewViewer
from game.ui.solo.briefs import Link
from game.ui.solo.viewer import SoloViewer
from game.ui.table.prompts import Button, Prompt
from game.ui.table.viewer import Viewer
from game.ui.teaching.lesson_viewer import LOOK_AROUND
from net.phones import messages as m
from net.phones.views.encoding import colours_of, plain
from net.phones.views.page import Page
from net.phones.views.pictures import Picture, Pictures
from net.phones.views.shelves import brief_json, link_json
from net.phones.views.viewer import PhoneView, about_json

V = TypeVar("V", bound=Viewer)

_GRAPH = 460, 104
_VERDICTS = 440, 1000
# Playing on would take the room's table, the scores are where the review was opened, and the graph reaches both ends.
_NOT_ON_PHONES = ("play-on", "scores", "first", "last", "close")


class Study(PhoneView[V]):
    """`onward` gives the buttons that lead to another, such as the next puzzle."""

    def __init__(self, viewer: V, pictures: Pictures, kind: str, onward: Callable[[], Sequence[Button]] = list) -> None:
        super().__init__(viewer, pictures)
        self._kind, self._onward = kind, onward
        self.ways_on: Sequence[Link] = ()  # from its results
        self._about = about_json(viewer.view.board, viewer.aids.bag)

    def viewer_of(self, page: Page) -> Viewer:
        return self.viewer

    def act(self, page: Page, action: m.Tap | m.Press) -> None:
        self.obey(action)

    def news(self, page: Page) -> dict[str, object]:
        title = rules_for(self.viewer.table.log.header.game).title
        own = {"kind": self._kind, "title": plain(title), "seats": self._seats()}
        news = page.show(self._about | {"own": own})
        if page.shapes is None:
            return news
        if (page.language, page.shapes) != (self.pictures.language, self.pictures.shapes):
            self.restyle(Pictures(page.shapes))
        return news | self.catch_up(page)

    def _seats(self) -> list[object]:
        """As a room's are told, for the players' tabs."""
        nobody = {"lent": False, "free": False, "away": False, "status": "", "offers": ()}
        return [
            {
                **nobody,
                **colours_of(seat.colour),
                "name": seat.name,
                "picture": self.viewer.still_face(seat).picture,
                "bot": seat.is_bot,
                "mine": self.viewer.controls(number),
            }
            for number, seat in enumerate(self.viewer.table.log.header.seats)
        ]

    def _prompt(self) -> Prompt:
        prompt, card = self.viewer.prompt(), self.viewer.card()
        # On a phone a remark lies over the boards, so it must have something new to say.
        idle = prompt.remark is LOOK_AROUND or (card and prompt.remark and prompt.remark.text == card.text)
        return prompt._replace(remark=None if idle else prompt.remark, buttons=[*prompt.buttons, *self._onward()])

    def _turn(self, prompt: Prompt) -> dict[str, object]:
        links = [link_json(link, "go") for link in self.ways_on if self._has_results()]
        return super()._turn(prompt) | {"card": self.viewer.card(), "links": links}


class Solo(Study[SoloViewer]):
    def follow(self, people: Sequence[Attendee]) -> None:
        """Its player takes the name and the face that they now have in the room."""
        own = self.viewer.table.room.people[0].person
        for each in people:
            if each.id == own.id and each.person != own:
                self.viewer.ask(Rename(each.person))

    def _has_results(self) -> bool:
        """The page plays the finale out with the last move."""
        return self.viewer.table.log.finished

    def _turn(self, prompt: Prompt) -> dict[str, object]:
        self.ways_on = self.viewer.ending.links[:1] if self._has_results() else ()
        return super()._turn(prompt) | {"goals": self.viewer.goals()}

    def _results(self) -> dict[str, object]:
        ending = self.viewer.ending
        shelf = brief_json(ending._replace(links=ending.links[1:]), first="")
        return super()._results() | {"ending": shelf}


class Review(Study[ReviewViewer]):
    """Its graph and its verdicts are the window's own sketches, and go as two more panels."""

    _sketches: Picture  # drawn with each turn

    def _prompt(self) -> Prompt:
        buttons = [button for button in self.viewer.tools() if button.key not in _NOT_ON_PHONES]
        return Prompt(self.viewer.caption().text, buttons=buttons)

    def _tools(self) -> list[Button]:
        return []

    def _picture(self) -> Picture:
        return super()._picture() | self._sketches

    def _press(self, key: Key, to: int) -> None:
        if key == "graph":
            self.viewer.go_to(to)
        elif (spot := self._verdicts().spots.get(key)) and spot.action:
            spot.action()
        else:
            super()._press(key, to)

    def _verdicts(self) -> Sketch:
        return draw_verdicts(self.viewer, _VERDICTS)

    def _turn(self, prompt: Prompt) -> dict[str, object]:
        viewer, pictures = self.viewer, self.pictures
        (graph, plot), verdicts = draw_graph(viewer, _GRAPH), self._verdicts()
        self._sketches = pictures.of_sketch("graph", graph) | pictures.of_sketch("verdicts", verdicts)
        pressed = [key for key, spot in verdicts.spots.items() if spot.action]
        tabs = [("player", seat) for seat in range(viewer.view.board.players)]
        return super()._turn(prompt) | {
            "review": {
                "at": viewer.at,
                "moves": len(viewer.log.moves),
                "graph": {"key": pictures.number("graph"), "size": _GRAPH, "plot": plot},
                "verdicts": {
                    "size": _VERDICTS,
                    "keys": list(map(pictures.number, pressed)),
                    "tabs": list(map(pictures.number, tabs)),
                },
            }
        }
