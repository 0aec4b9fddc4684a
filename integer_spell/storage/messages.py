"""The message history of the living run, as the player last read it."""

from typing import Annotated

from msgspec import Meta, Struct

from integer_spell.storage.envelope import Format, later_saved
from integer_spell.storage.migrations import unchanged

MOST_MESSAGES = 300
_Channel = Annotated[int, Meta(ge=0, le=255)]
Said = tuple[str, tuple[_Channel, _Channel, _Channel, _Channel]]  # The words, and their colour.


class Messages(Struct):
    run: str
    lines: Annotated[list[Said], Meta(max_length=MOST_MESSAGES)]
    # Counts the saves, over all runs, so that of two copies the newer can be told.
    saves: int = 0


MESSAGES_NAME = "messages.json"
MESSAGES = Format("messages", Messages, 2, {1: unchanged}, merge=later_saved)
