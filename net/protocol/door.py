"""A peer's listening port. Anyone may knock and learn who lives here; only a host lets anyone in."""

from collections.abc import Callable

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.channel import Channel
from net.protocol.messages import Greeting, Hello, Knock, Message, NonsenseError
from net.protocol.world import Loss, Network
from net.system.address import Address


class Door:
    def __init__(
        self,
        network: Network,
        clock: Callable[[], float],
        greeting: Callable[[], Greeting],
        admit: Callable[[Channel, Hello], None],
    ) -> None:
        self.address: Address | None = None
        self._network = network
        self._clock = clock
        self._greeting = greeting
        self._admit = admit
        self._strangers: dict[Channel, bool] = {}  # and whether each has knocked

    def open(self, host: str, *ports: int) -> None:
        """On the first of the ports that is free. Raises OSError."""
        for tried, port in enumerate(ports, 1):
            try:
                self.address = self._network.listen(Address(host, port), self._accept)
                return
            except OSError:
                if tried == len(ports):
                    raise

    def tick(self) -> None:
        for channel in [each for each in self._strangers if self._clock() - each.born > limits.HELLO]:
            channel.lost(Loss.DROPPED)

    def close(self) -> None:
        for channel in list(self._strangers):
            channel.lost(Loss.DROPPED)
        self._network.shut()

    def on_message(self, channel: Channel, message: Message) -> None:
        knocked = self._strangers[channel]
        if isinstance(message, Knock) and not knocked:
            if m.can_play_with(message):
                self._strangers[channel], channel.abilities = True, message.abilities
                channel.send(self._greeting())
            else:
                del self._strangers[channel]
                channel.close(m.Stranger(m.PROTOCOL, m.VERSION, m.RELEASE))
        elif isinstance(message, Hello) and knocked:
            del self._strangers[channel]
            self._admit(channel, message)
        else:
            raise NonsenseError("no knock and hello")

    def on_loss(self, channel: Channel, why: Loss) -> None:
        self._strangers.pop(channel, None)

    def _accept(self) -> Channel:
        # Turning the newest away instead would let a few silent connections lock the door.
        if len(self._strangers) >= limits.STRANGERS:
            min(self._strangers, key=self._strangers.__getitem__).lost(Loss.DROPPED)
        channel = Channel(self, self._clock)
        self._strangers[channel] = False
        return channel
