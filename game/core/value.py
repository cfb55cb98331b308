"""The base of immutable values that travel and are stored, and the limits that msgspec checks as it decodes them."""

from typing import Annotated, Any, Self

import msgspec

Id = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Words = Annotated[str, msgspec.Meta(max_length=200)]


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)
