"""Which phones have joined, and which seats they hold."""

from collections.abc import Container, Sequence

import msgspec

from net.phones import limits
from net.phones.place import Chair, Holder


class Claim(msgspec.Struct, frozen=True):
    """A seat by its name and colour, since its number changes with a rematch or another order of play."""

    name: str
    colour: str
    holder: Holder


class Seating(msgspec.Struct):
    members: dict[str, str] = {}  # names by id
    claims: list[Claim] = []

    def holders(self, chairs: Sequence[Chair]) -> dict[int, Holder]:
        claimed = {(claim.name, claim.colour): claim.holder for claim in self.claims}
        return {seat: claimed[chair[:2]] for seat, chair in enumerate(chairs) if chair[:2] in claimed and chair.here}

    def follow(self, chairs: Sequence[Chair], before: Sequence[Chair]) -> None:
        """Finds each claim's seat among new chairs. With none `before` it is another table, where only names count.

        A claim on an open seat of a LAN table lasts until the host has answered.
        """
        given_up = {chair.colour for chair in before if not chair.open}
        free = [chair for chair in chairs if chair.here or (chair.open and chair.colour not in given_up)]
        lost, self.claims = self.claims, []
        for by_name, by_colour in ((True, True), (True, False), (False, True))[: 3 if before else 2]:
            for claim in list(lost):
                for chair in free:
                    same_name = chair.name == claim.name and (chair.name or by_colour)  # Open seats have none.
                    if (same_name or not by_name) and (chair.colour == claim.colour or not by_colour):
                        self.claims.append(Claim(chair.name, chair.colour, claim.holder))
                        lost.remove(claim)
                        free.remove(chair)
                        break

    def holder_of(self, chair: Chair) -> Holder | None:
        return next((claim.holder for claim in self.claims if claim.colour == chair.colour), None)

    def give(self, chair: Chair, holder: Holder | None) -> None:
        """With None, back to the computer."""
        self.claims = [claim for claim in self.claims if claim.colour != chair.colour]
        if holder is not None:
            self.claims.append(Claim(chair.name, chair.colour, holder))

    def withdraw_offers(self) -> None:
        self.claims = [claim for claim in self.claims if claim.holder.member]

    def join(self, member: str, name: str, present: Container[str]) -> None:
        self.members[member] = name
        if len(self.members) > limits.MEMBERS:
            seated = {claim.holder.member for claim in self.claims}
            self.remove(next(each for each in self.members if each not in present and each not in seated))

    def remove(self, member: str) -> None:
        self.members.pop(member, None)
        self.claims = [
            Claim(claim.name, claim.colour, Holder()) if claim.holder.member == member else claim
            for claim in self.claims
        ]
