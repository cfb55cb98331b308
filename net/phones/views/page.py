"""One open page, and what it has been told about who sits where."""

from dataclasses import dataclass, field

from game.core.header import name_for_reader
from game.core.text import tr
from game.registry import rules_for
from game.ui import palette
from game.ui.canvas.looks import shown
from net.phones.place import Gathering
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


def room_json(gathering: Gathering, member: str, present: frozenset[str]) -> object:
    place, seats = gathering.place, []
    for number, chair in enumerate(place.chairs):
        holder = gathering.holders.get(number)
        owner = holder.member if holder else None
        seats.append(
            {
                "name": name_for_reader(chair.name, chair.bot),
                "colour": chair.colour,
                "emblem": palette.emblem(chair.colour),
                "paint": palette.PLAYERS[chair.colour],
                "dark": palette.darker(palette.PLAYERS[chair.colour], 0.5),
                "bot": chair.bot,
                "phone": bool(owner),
                "mine": owner == member,
                "free": owner == "" or (chair.open and holder is None),
                "spare": number in gathering.spare,
                "lost": holder is not None and holder.former == member,
                "away": chair.away or (bool(owner) and owner not in present),
            }
        )
    return {
        "name": gathering.members.get(member),
        "game": place.game,
        "title": shown(rules_for(place.game).title) if place.game else "",
        "seats": seats,
        "trouble": shown(place.trouble or (tr("Not saved!") if place.unsaved else "")),
        "tally": [
            {"name": each.shown_name, "emblem": palette.emblem(each.colour), "wins": each.wins, "points": each.points}
            for each in place.tally.players
        ],
    }


def chat_json(gathering: Gathering) -> object:
    return [
        {
            "number": line.number,
            "name": shown(line.speaker),
            "text": shown(line.words),
            "emblem": line.colour and palette.emblem(line.colour),
        }
        for line in gathering.chat
    ]
