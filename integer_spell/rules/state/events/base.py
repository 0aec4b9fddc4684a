"""The root of all events."""

from msgspec import Struct


class Event(Struct, frozen=True, tag=True):
    """Something that a command made happen."""
