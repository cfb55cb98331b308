"""A peer's listening port. Anyone may knock and learn who is here; only a host lets anyone in."""

from collections.abc import Callable

from game.core.errors import InputError
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss, Network


class Listener:
    def __init__(
        self,
        network: Network,
        clock: Callable[[], float],
        greeting: Callable[[], m.Greeting],
        hand_over: Callable[[Channel, m.Hello | m.Unlock | m.Caller], None],
    ) -> None:
        self.address: Address | None = None
        self._network = network
        self._clock = clock
        self._greeting = greeting
        self._hand_over = hand_over
        self._unknown: dict[Channel, bool] = {}  # and whether each has knocked

    @property
    def port(self) -> int:
        return self.address.port if self.address else 0

    def open(self, host: str, *ports: int) -> None:
        """On the first of the ports that is free. Raises InputError."""
        for tried, port in enumerate(ports, 1):
            try:
                self.address = self._network.listen(Address(host, port), self._accept)
                return
            except InputError:
                if tried == len(ports):
                    raise

    def tick(self) -> None:
        for channel in [each for each in self._unknown if self._clock() - each.born > limits.HELLO]:
            self._drop(channel)

    def close(self) -> None:
        for channel in list(self._unknown):
            self._drop(channel)
        self._network.shut()

    def on_message(self, channel: Channel, message: m.Message) -> None:
        knocked = self._unknown[channel]
        if isinstance(message, m.Knock) and not knocked:
            if message.protocol == m.PROTOCOL and channel.wire.key:
                self._unknown[channel] = True
                channel.send(self._greeting())
            else:
                del self._unknown[channel]
                channel.close(m.Stranger(m.PROTOCOL, m.RELEASE))
        elif isinstance(message, m.Hello | m.Caller) and knocked:
            del self._unknown[channel]
            self._hand_over(channel, message)
        elif isinstance(message, m.Unlock) and knocked and not channel.awaited_proof:
            self._hand_over(channel, message)
        else:
            raise m.NonsenseError("no knock and hello")

    def on_loss(self, channel: Channel, why: Loss) -> None:
        self._unknown.pop(channel, None)

    def _drop(self, channel: Channel) -> None:
        del self._unknown[channel]
        channel.close(flush=False)

    def _accept(self) -> Channel:
        # Turning the newest away instead would let a few silent connections shut everyone out.
        if len(self._unknown) >= limits.STRANGERS:
            self._drop(min(self._unknown, key=self._unknown.__getitem__))
        channel = Channel(self, self._clock)
        self._unknown[channel] = False
        return channel
