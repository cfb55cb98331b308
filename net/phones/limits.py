"""How much a phone may ask of the computer. docs/phones.md lists these."""

from net.protocol.limits import Rate

MESSAGE_BYTES = 4096
REQUEST_BYTES = 16_384
UNSENT_BYTES = 1_000_000
MESSAGES = Rate(60, 240)
COSTLY = 20  # messages' worth, for one that has a table drawn afresh or reaches other people
CONNECTIONS = 200
CONNECTIONS_AN_ADDRESS = 64
PHONES = 40  # connected at once
MOST_FACES = 12  # offered to a newcomer
MEMBERS = 64  # remembered; absent spectators make room
GREETING_SECONDS = 5.0  # to send a request, and then to say hello
SILENT_SECONDS = 10.0
LOST_SECONDS = 20.0  # of a phone's silence, before another may claim its seat with nobody to say yes
STRANGERS = 256  # whose tokens are remembered though they have not joined
CHAT = Rate(1, 8)  # lines and changes of name from one address
GUESSES = Rate(0.5, 5)  # wrong secrets from one address
SHOWING_SECONDS = 5.0  # for which bots wait while a phone plays out a move
