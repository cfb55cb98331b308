"""Knocks at other peers' ports, and remembers what came of it."""

from collections.abc import Callable, Iterable
from math import inf

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.address import Address
from net.protocol.channel import Channel
from net.protocol.environment import Loss, Network
from net.protocol.messages import Greeting, Message, NonsenseError, Stranger


class Prober:
    def __init__(
        self, network: Network, clock: Callable[[], float], met: Callable[[Address, Channel, Greeting], None]
    ) -> None:
        """`met` may keep the channel, by giving it another handler."""
        self.outcomes: dict[Address, Greeting | Stranger | Loss] = {}
        self._network = network
        self._clock = clock
        self._met = met
        self._probes: dict[Channel, Address] = {}
        self._knocked: dict[Address, float] = {}
        self._greeted: dict[Address, float] = {}

    def visit(self, addresses: Iterable[Address]) -> None:
        """Call it on every tick. Probes overlap, so that a link that comes back is noticed within a second."""
        now = self._clock()
        for channel in [each for each in self._probes if now - each.born > limits.PROBE]:
            channel.lost(Loss.DROPPED)
        for address in addresses:
            if now - self._knocked.get(address, -inf) >= limits.PROBE_EVERY:
                self._knocked[address] = now
                channel = Channel(self, self._clock, m.Knock(m.PROTOCOL, m.VERSION, m.RELEASE, m.ABILITIES))
                self._probes[channel] = address
                self._network.dial(address, channel)

    def greetings(self, table: str) -> list[Greeting]:
        return [each for each in self.outcomes.values() if isinstance(each, Greeting) and each.table == table]

    def close(self) -> None:
        for channel in self._probes:
            channel.close(flush=False)
        self._probes.clear()

    def on_message(self, channel: Channel, message: Message) -> None:
        if not isinstance(message, Greeting | Stranger):
            raise NonsenseError("no greeting")
        address = self._probes.pop(channel)
        self.outcomes[address], self._greeted[address] = message, self._clock()
        if isinstance(message, Greeting):
            channel.abilities = message.abilities
            self._met(address, channel, message)
        if channel.handler is self:
            channel.close()
        self._network.wake(0)

    def on_loss(self, channel: Channel, why: Loss) -> None:
        address = self._probes.pop(channel, None)
        if address is not None and self._greeted.get(address, -inf) < channel.born:
            self.outcomes[address] = why
        self._network.wake(0)
