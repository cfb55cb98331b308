"""One open page, and what it has been told."""

from dataclasses import dataclass, field

from net.phones.views.pictures import Picture
from net.phones.web.connection import Connection


@dataclass(eq=False)
class Page:
    connection: Connection
    member: str
    secret: str  # the last that it was told
    language: str
    shapes: tuple[int, int] | None = None  # chosen for the game on show
    picture: Picture = field(default_factory=dict)
    seen: int = 0  # the revision that it has played out
    told: dict[str, object] = field(default_factory=dict)

    def news(self, **parts: object) -> dict[str, object]:
        """Those of the parts that it does not have yet."""
        news = {name: part for name, part in parts.items() if name not in self.told or self.told[name] != part}
        self.told |= news
        return news
