"""One open page, and what it has been told."""

from dataclasses import dataclass, field
from typing import Any

from net.phones import messages as m
from net.phones.views.pictures import Picture, Shapes
from net.phones.web.connection import Connection


@dataclass(eq=False)
class Page:
    connection: Connection
    member: str
    secret: str  # the last that it was told
    language: str
    hidden: bool = False
    shapes: Shapes | None = None  # chosen for the game on show
    picture: Picture = field(default_factory=dict)
    seen: int = 0  # the revision that it has played out
    told: dict[str, object] = field(default_factory=dict)

    def show(self, game: dict[str, Any] | None) -> dict[str, object]:
        """The news of it, if the page shows something else. It must then choose its shapes anew."""
        if news := self.news(game=game):
            self.shapes, self.picture, self.seen = None, {}, 0
        return news

    def choose_shapes(self, shapes: m.Shapes) -> None:
        game: Any = self.told.get("game")
        if not game or shapes.game != game["number"]:
            return
        if shapes.seat < len(game["seatShapes"]) and shapes.shared < len(game["sharedShapes"]):
            self.shapes, self.picture = (shapes.seat, shapes.shared), {}
            self.told.pop("turn", None)

    def news(self, **parts: object) -> dict[str, object]:
        """Those of the parts that it does not have yet."""
        news = {name: part for name, part in parts.items() if name not in self.told or self.told[name] != part}
        self.told |= news
        return news
