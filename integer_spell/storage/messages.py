"""The message history of the living run, as the player last read it."""

from typing import Annotated

from msgspec import Meta, Struct

from integer_spell.storage.envelope import Format

MOST_MESSAGES = 300
_Channel = Annotated[int, Meta(ge=0, le=255)]
Said = tuple[str, tuple[_Channel, _Channel, _Channel, _Channel]]  # The words, and their colour.


class Messages(Struct):
    run: str
    lines: Annotated[list[Said], Meta(max_length=MOST_MESSAGES)]


MESSAGES_NAME = "messages.json"
MESSAGES = Format("messages", Messages)
