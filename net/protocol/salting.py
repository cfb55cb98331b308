"""Both sides of agreeing on a chain of draws: the host names its end, the guests commit to salts, then reveal them."""

from collections.abc import Callable, Iterable

from game.core.text import tr
from game.tables.chain import LINKS, ForgedDrawError, commitment, links_from
from game.tables.dealer import Dealer
from net.protocol import limits
from net.protocol.channel import Channel
from net.protocol.environment import Loss
from net.protocol.history import History
from net.protocol.messages import Chained, Commit, Commitments, NonsenseError, Salt, SaltCall


class SaltCollector:
    """The host's side."""

    def __init__(self, dealer: Dealer, clock: Callable[[], float], epoch: int) -> None:
        self.dealer = dealer
        self._clock = clock
        self._links = links_from(dealer.seed)
        self.end = self._links[0].hex()
        self._round = epoch * 1000  # so that a late answer to an earlier epoch's call does not fit
        self._began = 0.0
        self._called: list[Channel] | None = None
        self._commitments: dict[Channel, str] = {}
        self._salts: dict[Channel, str] = {}

    def next_link(self, history: History) -> bytes | None:
        """None unless the chain in force is this one."""
        audit = history.audit
        return self._links[audit.used + 1] if audit.end == self._links[0] and audit.used < LINKS else None

    def is_spent(self, history: History) -> bool:
        return self.next_link(history) is None and any(line.get("chain") == self.end for line in history.log.lines)

    def salts(self, players: Iterable[Channel]) -> tuple[str, ...] | None:
        """Call it on every tick until it gives them. Whoever holds one back is dropped, and the rest begin again."""
        if self._called is None:
            self._call(list(players))
        assert self._called is not None
        if self._clock() - self._began > limits.SALT:
            answered = self._salts if self._all_committed() else self._commitments
            for channel in [each for each in self._called if each not in answered]:
                channel.lost(Loss.DROPPED)
        if any(channel.closed and channel not in self._salts for channel in self._called):
            self._call([channel for channel in self._called if not channel.closed])
        if len(self._salts) < len(self._called):
            return None
        salts = tuple(self._salts[channel] for channel in self._called)
        self.call_off()
        return salts

    def call_off(self) -> None:
        self._called = None

    def hear(self, channel: Channel, answer: Commit | Salt) -> None:
        if answer.round != self._round or self._called is None or channel not in self._called:
            return
        if isinstance(answer, Salt):
            if not self._all_committed() or commitment(self.end, answer.salt) != self._commitments[channel]:
                raise NonsenseError("a salt that was not committed to")
            self._salts[channel] = answer.salt
        elif channel not in self._commitments:
            self._commitments[channel] = answer.commitment
            if self._all_committed():
                self._began = self._clock()
                for each in self._called:
                    each.send(Commitments(self._round, tuple(self._commitments[one] for one in self._called)))

    def _all_committed(self) -> bool:
        return self._called is not None and len(self._commitments) == len(self._called)

    def _call(self, players: list[Channel]) -> None:
        self._round += 1
        self._called, self._began, self._commitments, self._salts = players, self._clock(), {}, {}
        for channel in players:
            channel.send(SaltCall(self._round, self.end))


class SaltGiver:
    """A guest's side."""

    def __init__(self, random: Callable[[int], bytes]) -> None:
        self._random = random
        self._call: SaltCall | None = None
        self._salt = ""
        self._commitments: tuple[str, ...] | None = None

    def commit(self, call: SaltCall) -> Commit:
        self._call, self._salt, self._commitments = call, self._random(32).hex(), None
        return Commit(call.round, commitment(call.end, self._salt))

    def reveal(self, message: Commitments) -> Salt:
        call = self._call
        if call is None or call.round != message.round or self._commitments not in (None, message.commitments):
            raise NonsenseError("commitments out of turn")
        if commitment(call.end, self._salt) not in message.commitments:
            raise NonsenseError("commitments without ours")
        self._commitments = message.commitments
        return Salt(call.round, self._salt)

    def check(self, chained: Chained, entitled: bool) -> None:
        """`entitled` is whether this guest must have had a part in the chain. Raises ForgedDrawError."""
        call, self._call = self._call, None
        if call is None and not entitled:
            return
        given = tuple(commitment(chained.end, salt) for salt in chained.salts)
        if call is None or call.end != chained.end or given != self._commitments:
            raise ForgedDrawError(tr("the chain of draws is not the one that was agreed"))
