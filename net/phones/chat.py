"""Talk among phones. At a LAN table it goes through the table's own chat, which knows only computers."""

from collections.abc import Mapping

from game.core.cleaning import clean
from game.tables.lan import MAX_CHAT, PHRASES, ChatLine, LanTable
from net.phones import limits
from net.phones import messages as m


def said(lines: tuple[ChatLine, ...], name: str, colour: str, say: m.Say, lan: LanTable | None) -> tuple[ChatLine, ...]:
    """The phones' own lines afterwards."""
    if not (text := clean(say.text, MAX_CHAT)):
        return lines
    if lan:
        lan.say(f"{name}: {text}")
        return lines
    number = lines[-1].number + 1 if lines else 1
    line = ChatLine(number, name, text, colour, phrase=say.phrase if say.phrase in PHRASES else "")
    return (*lines, line)[-limits.CHAT_LINES :]


def from_lan(lines: tuple[ChatLine, ...], colours: Mapping[str, str]) -> tuple[ChatLine, ...]:
    """What this computer said for one of its phones is that phone's again. `colours` has every phone's name."""

    def own(line: ChatLine) -> ChatLine:
        name, _, text = line.text.partition(": ")
        return (
            line._replace(name=name, text=text, colour=colours[name])
            if line.mine and text and name in colours
            else line
        )

    return tuple(map(own, lines[-limits.CHAT_LINES :]))
