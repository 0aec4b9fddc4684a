"""Text in more than one colour. There is no markup, so a player's text is never interpreted."""

from collections.abc import Sequence
from typing import NamedTuple

from integer_spell.ui.base.theme import Colour


class Span(NamedTuple):
    text: str
    colour: Colour


Text = str | Sequence[str | Span]


def plain(text: Text) -> str:
    if isinstance(text, str):
        return text
    return "".join(part if isinstance(part, str) else part.text for part in text)


def colours(text: Text, default: Colour) -> list[Colour]:
    """One colour for each character."""
    result: list[Colour] = []
    for part in [text] if isinstance(text, str) else text:
        result += [default] * len(part) if isinstance(part, str) else [part.colour] * len(part.text)
    return result
