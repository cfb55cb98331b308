"""Sentences about the room. Names, phrases and news become words only here, so each reader has their own language."""

from collections.abc import Iterable

from game.bots.levels import LEVEL_NAMES
from game.core.header import RUNG_NAMES, Seat, name_in_words
from game.core.players import Handover
from game.core.text import Text, together, tr, trn
from game.registry import GAMES, rules_for
from game.room.room import Post, Room, Timer

PHRASES = {
    "hello": tr("Hello!"),
    "go": tr("Let's go!"),
    "wait": tr("One moment"),
    "nice": tr("Nice move!"),
    "alas": tr("Oh no!"),
    "thanks": tr("Thanks!"),
    "turn": tr("Your turn!"),
    "good-game": tr("Good game!"),
}
# Phrases that are pictures, with their words for the chat and for screen readers.
REACTIONS = {
    "love": ("icons/heart", tr("Love it!")),
    "wow": ("icons/sparkle", tr("Wow!")),
    "bravo": ("icons/trophy", tr("Bravo!")),
    "giggle": ("zoo/monkey-figure", tr("Ha ha!")),
    "sob": ("jungle/hunger", tr("Boo-hoo!")),
}


def name_of(player: Seat) -> Text | str:
    return name_in_words(player.name, player.is_bot and not player.person)


def names_of(room: Room, seats: Iterable[int]) -> Text | str:
    players = room.players()
    names = [name_of(players[seat]) for seat in seats]
    return together(names) if len(names) > 1 else names[0]


def person_called(room: Room, person: str, otherwise: str = "") -> Text | str:
    found = room.person(person)
    return name_in_words(found.called if found else otherwise, is_bot=False) or tr("The computer")


def device_called(room: Room, device: str) -> Text | str:
    return name_in_words(room.name_of(device), is_bot=False) or tr("The computer")


def reaction_in(post: Post) -> str | None:
    """Its picture."""
    return REACTIONS[post.text][0] if post.topic == "phrase" and post.text in REACTIONS else None


def said(post: Post) -> Text | str:
    if reaction_in(post):
        return REACTIONS[post.text][1]
    return PHRASES.get(post.text, post.text) if post.topic == "phrase" else post.text


def of_post(room: Room, post: Post) -> Text:
    name = person_called(room, post.person, post.name)
    if post.topic == "renamed":
        old, new = (name_in_words(each, is_bot=False) for each in (post.text, post.name))
        return tr("{old} is now called {name}", old=old, name=new)
    if post.topic == "chose game":
        return tr("{name} chose {game}", name=name, game=rules_for(post.text).title if post.text in GAMES else "?")
    bot = (LEVEL_NAMES | RUNG_NAMES).get(post.text) or "?"
    news = {
        "set head starts": tr("{name} changed the head starts", name=name),
        "chose options": tr("{name} changed the game's options", name=name),
        "chose first": tr("{name} chose who starts", name=name),
        "set aids": tr("{name} changed the aids", name=name),
        "set timer": tr("{name} set the turn timer", name=name),
        "added bot": tr("{name} added a bot: {bot}", name=name, bot=bot),
        "set level": tr("{name} chose another bot: {bot}", name=name, bot=bot),
        "dropped seat": tr("{name} took a seat away", name=name),
        "started": tr("{name} started the game", name=name),
        "rematch": tr("{name} would like a rematch", name=name),
        "next game": tr("{name} has gone on to the next game", name=name),
        "came": tr("{name} has joined", name=name),
        "left": tr("{name} has left", name=name),
        "removed": tr("{name} has been removed", name=name),
        "moved": tr("{name} has moved to another screen", name=name),
        "sits out": tr("{name} has no seat for now, and stays in the room", name=name),
        "no seat": tr("The players said no, so {name} goes on watching", name=name),
        "no undo": tr("{name} said no, so the move stands", name=name),
        "undo dropped": tr("The take-back is off, and the move stands"),
    }
    return news.get(post.topic) or tr("{name}: {text}", name=name, text=said(post))


def of_handover(change: Handover) -> Text:
    before, after = change.before, change.after
    if after.is_bot and after.person and not before.is_bot:
        return tr("A bot now plays for {name}", name=name_of(after))
    if after.name != before.name:
        return tr("{name} takes over from {other}", name=name_of(after), other=name_of(before))
    if after.is_bot:
        return tr("{name} now plays at another level", name=name_of(after))
    return tr("{name} has the seat back", name=name_of(after))


def of_removal(room: Room, device: str) -> tuple[Text, Text]:
    """The question, and what a yes would mean. A computer's phones go with it."""
    gone = {each.id for each in room.devices if device in (each.id, each.computer)}
    names = tuple(person_called(room, each.id) for each in room.people if each.device in gone)
    return tr("Remove {name}?", name=names), tr("{name} will leave this table, and cannot come back to it.", name=names)


def of_pause(room: Room) -> Text:
    if not room.person(room.paused_by or ""):
        return tr("The game is paused")
    return tr("{name} has paused the game", name=person_called(room, room.paused_by or ""))


def of_timer(timer: Timer) -> Text:
    if not timer.seconds:
        return tr("There is no turn timer")
    if timer.plays:
        return tr("Turn timer: a nudge after {time}, and then a bot moves", time=duration(timer.seconds))
    return tr("Turn timer: a nudge after {time}", time=duration(timer.seconds))


def duration(seconds: int) -> Text:
    return (
        trn("{n} second", "{n} seconds", seconds) if seconds % 60 else trn("{n} minute", "{n} minutes", seconds // 60)
    )
