"""What a card says about something on the floor."""

from typing import NamedTuple

from integer_spell.ui.base import theme


class Fact(NamedTuple):
    text: str
    colour: theme.Colour = theme.TEXT
    icon: str = ""


class Description(NamedTuple):
    title: str
    picture: str
    facts: tuple[Fact, ...]
    parchment: bool = False
