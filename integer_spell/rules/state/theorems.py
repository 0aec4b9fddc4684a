"""The theorems that the pair hold, and those that a lectern offers."""

from msgspec import Struct


class Theorem(Struct, frozen=True, omit_defaults=True):
    # Its row in the theorems table.
    id: str
    # The number that was rolled for its condition.
    number: int = 0
    # How often it has fired, for one that grows.
    uses: int = 0


class Offer(Struct, frozen=True, omit_defaults=True):
    theorems: tuple[Theorem, ...]
    redraws: int = 0
