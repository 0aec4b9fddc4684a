"""The theorems that the pair hold, and those that a lectern offers."""

from msgspec import Struct


class Theorem(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    # Its row in the theorems table.
    id: str
    # The number that was rolled for its condition.
    number: int = 0
    # How often it has fired, for one that grows.
    uses: int = 0
    # The hundredths by which it also makes a spell larger: from study at camp, or a legacy's whole size.
    boost: int = 0
    # The master whom a legacy is named for.
    author: str = ""


class Offer(Struct, frozen=True, omit_defaults=True):
    theorems: tuple[Theorem, ...]
    redraws: int = 0
    # What a nemesis held cannot be drawn anew. This is whom it was taken from.
    won_back_from: str = ""
