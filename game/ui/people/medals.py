"""Badges as they are shown."""

from game.core.goals.badges import Badge, badges
from game.core.log import Log
from game.core.people import person_in
from game.core.text import Text, tr
from game.registry import GAMES
from game.room.records import match_of
from game.storage import earnings
from game.storage.home import Home
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Pose

MEDAL = "icons/medal"
_RIBBON, _CENTRE = "#e2574c", "#ffd9cf"  # as in that picture
_GAME_COLOURS = ("blue", "green", "purple")


def medal(badge: Badge, earned: bool = True) -> Group:
    """Each game's have a colour of their own."""
    pose: Pose = (('id="star"', 'opacity="0"'),)  # The badge's picture takes its place.
    if badge.game:
        colour = palette.PLAYERS[_GAME_COLOURS[GAMES.index(badge.game) % len(_GAME_COLOURS)]]
        pose += (_RIBBON, colour), (_CENTRE, palette.lighter(colour, 0.65))
    opacity = 1 if earned else 0.5
    return Group(
        (100, 100),
        (
            Item(Art(MEDAL, grey=not earned, pose=pose), Box(0, 0, 100, 100), opacity),
            Item(Art(badge.picture, grey=not earned), Box.around((50, 43.5), 54), opacity),
        ),
    )


def new_badges(log: Log, seat: int) -> Text | None:
    """A mention of those that this game has earned whoever sits there, in any home that this program has open."""
    person, match = person_in(log.header.seats[seat]), match_of(log.header)
    new = {id for home in Home.opened if person for id, by in earnings.badges_of(home, person).items() if by == match}
    titles = [badge.title for badge in badges() if badge.id in new]
    if len(titles) > 1:
        return tr("New badges: “{badge}” and {count} more", badge=titles[-1], count=len(titles) - 1)
    return tr("New badge: “{badge}”", badge=titles[0]) if titles else None
