"""The page's own words. It fills in `{name}` and `{n}` itself."""

from msgspec import json

from game.bots.levels import LEVEL_NAMES, face_of
from game.core.catalogue import LANGUAGES, speaking
from game.core.people import NAMED_FACES
from game.core.strategy import RUNGS
from game.core.text import tr, trc
from game.ui.house_rules import ABOUT_HEAD_STARTS
from game.ui.room.words import PHRASES, REACTIONS
from net.phones.views.encoding import plain

WORDS = {
    "yourName": tr("Your name"),
    "who": tr("Who are you?"),
    "same": tr("{name} is already here. Is that you?", name="{name}"),
    "itIsMe": tr("Yes, that is me"),
    "notMe": tr("No, I am another {name}", name="{name}"),
    "rename": tr("Name and face"),
    "done": tr("Done"),
    "noSeat": tr("Without a seat"),
    "another": tr("Who else plays on this phone?"),
    "share": tr("Two on this phone?"),
    "takeSeat": tr("Take a seat"),
    "watch": tr("Watch"),
    "join": tr("Join"),
    "seats": tr("Seats"),
    "bot": tr("Bot"),
    "away": tr("Away"),
    "onTurn": tr("On turn"),
    "noGame": tr("You are in. Choose a game on the computer."),
    "notStarted": tr("Waiting for the game to start…"),
    "options": tr("Options"),
    "headStarts": tr("Head starts"),
    "aboutHeadStarts": ABOUT_HEAD_STARTS,
    "putAhead": tr("Put a player ahead"),  # Not "Head starts": scripts find the button "Start" by its name.
    "whoStarts": tr("Who starts"),
    "timer": tr("Turn timer"),
    "level": tr("Choose an opponent"),
    "plainBot": tr("Or a plain bot:"),
    "sure": tr("Are you sure?"),
    "knocking": tr("You have knocked. Wait for somebody at the table to let you in."),
    "keptOut": tr("Those at the table have not let this phone in."),
    "askedForSeat": tr("The players have been asked. One yes gives you the seat."),
    "closed": tr("The table has closed. The game is saved on the computer."),
    "connecting": tr("Looking for the computer…"),
    "checkWifi": tr("Is this phone on the same Wi-Fi as the computer, and is the game still open there?"),
    "wrongSecret": tr("This address is old or mistyped. Scan the code on the computer again."),
    "tooManyGuesses": tr("Too many wrong addresses. Wait a moment, and try again."),
    "full": tr("The table has no room for another phone."),
    "removed": tr("This phone has been removed from the table."),
    "elsewhere": tr("The game is open in another tab."),
    "tryAgain": tr("Try again"),
    "playHere": tr("Play here"),
    "menu": trc("on a phone", "Menu"),
    "close": tr("Close"),
    "cancel": tr("Cancel"),
    "hint": tr("Hint"),
    "undo": tr("Undo"),
    "chat": tr("Chat"),
    "typeMessage": tr("Type a message"),
    "send": tr("Send"),
    "sayHello": tr("Say hello to the table"),
    "said": tr("{name}: {text}", name="{name}", text="{text}"),
    "rulebook": tr("Rulebook"),
    "log": tr("Move log"),
    "review": tr("Review"),
    "moments": tr("Key moments"),
    "graph": tr("Chance to win"),
    "learn": tr("Learn"),
    "journeys": tr("Journeys"),
    "map": tr("The map"),
    "stage": tr("Journey"),
    "deal": tr("Deal"),
    "copyCode": tr("Copy deal code"),
    "copied": tr("The code is copied"),
    "stars": tr("{count} of {all} stars", count="{n}", all=3),
    "met": tr("Goal met"),
    "notMet": tr("Goal not met"),
    "puzzles": tr("Puzzles"),
    "statistics": tr("Statistics"),
    "counting": tr("Reading games…"),
    "leave": tr("Back to the table"),
    "bag": tr("Tiles in the bag"),
    "language": tr("Language"),
    "sound": tr("Sound"),
    "follow": tr("Follow the turn"),
    "advice": tr("Touch and hold anything to learn what it is or would do. Swipe a board to see the others."),
    "players": tr("Players"),
    "middle": tr("The middle of the table"),
    "boardOf": tr("{name}'s board", name="{name}"),
    "points": tr("Score: {n}", n="{n}"),
    "lastRound": tr("Last round!"),
    "total": tr("Total"),
    "scores": tr("Scores"),
    "seeTable": tr("See the table"),
    "hints": tr("Hints"),
    "largeText": tr("Large text"),
    "tally": tr("The tally of the evening"),
    "won": trc("statistics", "Won"),
    "totalPoints": tr("Points"),
    "eveningWins": tr("Wins this evening"),
}


def words_in(code: str) -> bytes:
    catalogue = {
        "languages": LANGUAGES,
        "words": WORDS,
        "phrases": PHRASES,
        "reactions": [(phrase, picture, text) for phrase, (picture, text) in REACTIONS.items()],
        "faces": {face: {"picture": picture, "name": name} for face, (name, picture) in NAMED_FACES.items()},
        "levels": [
            {"level": level, "name": name, "picture": face_of(level) if level in RUNGS else None}
            for level, name in LEVEL_NAMES.items()
        ],
    }
    with speaking(code):
        return json.encode(plain(catalogue))
