"""Why a table has closed, in the player's words."""

from game.core.cleaning import clean, quoted
from game.core.text import Text, tr
from net.protocol.address import Address
from net.protocol.messages import PROTOCOL, RELEASE, Farewell, Stranger

FAREWELLS: dict[Farewell, Text] = {
    "full": tr("The table is full. You can still come and watch."),
    "kept": tr(
        "The table is full. An absent player's seat is kept for their own computer, unless the host frees it. "
        "You can still come and watch."
    ),
    "code": tr("That is the wrong code for this table."),
    "tries": tr("Too many wrong codes were tried. Wait a moment, then try again."),
    "far": tr("This computer is on another network, so the table needs a code. Ask the host to open it with one."),
    "key": tr("That seat is kept for another computer."),
    "busy": tr("Too many are asking to be let in. Wait a moment, then try again."),
    "refused": tr("The table did not let you in."),
    "removed": tr("You have been removed from this table."),
    "closed": tr("The host has closed the table."),
}
NO_CODE = tr("This table needs its code. Ask the host for it.")
NO_LOCK = tr("That table has no code, so it may not be the one that you mean. If it is, join without a code.")
IMPOSTOR = tr("What answers there is not the computer that you played with, though it says so.")
NO_ROOM = tr("The table is full, and has no room for more spectators.")
KNOCKING = tr("Waiting for somebody at the table to let you in…")
LEFT = tr("You have left the table.")
HOST_GONE = tr("The host has gone, and the game had not started.")
NOT_HOSTED = tr("Nobody is hosting this game just now.")
BAD_HOST = tr("The host keeps sending things that make no sense, so you have left the table.")


def nobody_there(address: Address) -> Text:
    return tr("Nobody is hosting a table at {address}.", address=str(address))


def unknown_name(address: Address) -> Text:
    return tr("No computer called {name} was found on this network.", name=quoted(address.host))


def not_a_table(address: Address) -> Text:
    return tr("What answers at {address} is not a Menagerie table.", address=str(address))


def other_version(stranger: Stranger) -> Text:
    theirs = clean(stranger.release or stranger.version)
    advice = tr("Update Menagerie on this computer.")
    if stranger.protocol < PROTOCOL:
        advice = tr("Update Menagerie on the host's computer.")
    return tr(
        "That table runs version {theirs} of Menagerie, and this is version {ours}. "
        "They cannot play together. {advice}",
        theirs=theirs,
        ours=RELEASE,
        advice=advice,
    )


def unknown_game(game: str) -> Text:
    return tr("That table plays {game}, which this copy of Menagerie does not have.", game=quoted(game))


def forged(host: str, reason: Text) -> Text:
    return tr(
        "{name}, the host, sent a forged draw: {reason}. The game is saved as it stood before.",
        name=host,
        reason=reason,
    )
